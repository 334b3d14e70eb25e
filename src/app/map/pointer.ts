import type { MapGeoJSONFeature, Map as MapLibreMap, MapMouseEvent } from 'maplibre-gl';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import type { Position } from '../../core/geo';
import { useMap, useMapStore } from './store';

/** What a feature's `properties` come back as. */
export type Properties = MapGeoJSONFeature['properties'];

export interface PointerHandlers {
  onClick?: (properties: Properties, at: Position) => void;
  /** Called with undefined when the pointer leaves the layer. */
  onHover?: (properties: Properties | undefined, at: Position) => void;
  tooltip?: (properties: Properties, at: Position) => ReactNode;
}

/** By source id. */
export const pointerHandlers = new Map<string, PointerHandlers>();
const groundHandlers = new Set<(at: Position) => void>();
let capturing: ((at: Position) => void) | undefined;

// A finger is wider than a line.
const REACH_PIXELS = 7;

function featureAt(map: MapLibreMap, { point }: MapMouseEvent): MapGeoJSONFeature | undefined {
  if (!useMapStore.getState().styled) return undefined;
  const layers = map.getLayersOrder().filter((id) => pointerHandlers.has(map.getLayer(id)?.source ?? ''));
  const within = (reach: number): MapGeoJSONFeature | undefined =>
    map.queryRenderedFeatures(
      [
        [point.x - reach, point.y - reach],
        [point.x + reach, point.y + reach],
      ],
      { layers },
    )[0];
  return layers.length ? (within(1) ?? within(REACH_PIXELS)) : undefined;
}

const positionOf = ({ lngLat }: MapMouseEvent): Position => ({ lat: lngLat.lat, lon: lngLat.wrap().lng });

/** Gives each pointer event to the topmost layer that wants it. */
export function routePointer(map: MapLibreMap): void {
  let hovered: string | undefined;
  const hover = (event: MapMouseEvent, feature?: MapGeoJSONFeature): void => {
    const at = positionOf(event);
    if (hovered && hovered !== feature?.source) pointerHandlers.get(hovered)?.onHover?.(undefined, at);
    hovered = feature?.source;
    const handlers = pointerHandlers.get(hovered ?? '');
    handlers?.onHover?.(feature?.properties, at);
    const content = feature && handlers?.tooltip?.(feature.properties, at);
    useMapStore.setState({ tooltip: content ? { x: event.point.x, y: event.point.y, content } : undefined });
    map.getCanvas().style.cursor = capturing ? 'crosshair' : handlers?.onClick ? 'pointer' : '';
  };
  map.on('mousemove', (event) => hover(event, map.isMoving() ? undefined : featureAt(map, event)));
  map.on('mouseout', (event) => hover(event));
  map.on('dblclick', (event) => capturing && event.preventDefault());
  map.on('click', (event) => {
    if (event.originalEvent.target !== map.getCanvas()) return;
    if (capturing) return capturing(positionOf(event));
    const feature = featureAt(map, event);
    const onClick = feature && pointerHandlers.get(feature.source)?.onClick;
    if (onClick) onClick(feature.properties, positionOf(event));
    else for (const handler of groundHandlers) handler(positionOf(event));
  });
}

/** Hears the taps on the map that no layer took. */
export function useMapClick(onClick: (at: Position) => void): void {
  const clicked = useEffectEvent(onClick);
  const map = useMap();
  useEffect(() => {
    if (!map) return undefined;
    const handler = (at: Position): void => clicked(at);
    groundHandlers.add(handler);
    return () => void groundHandlers.delete(handler);
  }, [map]);
}

/** Takes every tap on the map, ahead of layers and `useMapClick`, for as long as there is a handler. */
export function useMapCapture(onClick: ((at: Position) => void) | undefined): void {
  const map = useMap();
  useEffect(() => {
    if (!map || !onClick) return undefined;
    capturing = onClick;
    return () => (capturing = undefined);
  }, [map, onClick]);
}
