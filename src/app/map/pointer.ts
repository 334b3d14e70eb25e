import type { MapGeoJSONFeature, Map as MapLibreMap, MapMouseEvent } from 'maplibre-gl';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import type { Position } from '../../core/geo';
import { useMap, useMapStore, useStyledMap } from './store';

/** What a feature's `properties` come back as. */
export type Properties = MapGeoJSONFeature['properties'];

export interface PointerHandlers<Found = Properties> {
  onClick?: (found: Found, at: Position) => void;
  /** Called with undefined when the pointer leaves the layer. */
  onHover?: (found: Found | undefined, at: Position) => void;
  tooltip?: (found: Found, at: Position) => ReactNode;
}

/** By the id of a `MapLayer` or a `DeckLayer`. */
const pointerHandlers = new Map<string, PointerHandlers>();
const groundHandlers = new Set<(at: Position) => void>();
/** The tool that began last takes the taps. */
const captors: ((at: Position) => void)[] = [];

// A finger is wider than a line.
const REACH_PIXELS = 7;

interface Hit {
  owner: string;
  found: Properties;
}

/** The topmost thing under the pointer, whichever library drew it. */
function hitAt(map: MapLibreMap, { point: { x, y } }: MapMouseEvent): Hit | undefined {
  const { styled, deck } = useMapStore.getState();
  if (!styled) return undefined;
  const order = map.getLayersOrder();
  const layers = order.filter((id) => pointerHandlers.has(map.getLayer(id)?.source ?? ''));
  const within = (reach: number): MapGeoJSONFeature | undefined =>
    map.queryRenderedFeatures(
      [
        [x - reach, y - reach],
        [x + reach, y + reach],
      ],
      { layers },
    )[0];
  const feature = layers.length ? (within(1) ?? within(REACH_PIXELS)) : undefined;
  const drawn = deck?.pick(x, y, REACH_PIXELS);
  if (drawn && (!feature || order.indexOf(drawn.below) > order.indexOf(feature.layer.id)))
    return { owner: drawn.owner, found: drawn.picked };
  return feature && { owner: feature.source, found: feature.properties };
}

const positionOf = ({ lngLat }: MapMouseEvent): Position => ({ lat: lngLat.lat, lon: lngLat.wrap().lng });

function showTooltip(event: MapMouseEvent, hit: Hit | undefined): void {
  const content = hit && pointerHandlers.get(hit.owner)?.tooltip?.(hit.found, positionOf(event));
  useMapStore.setState({ tooltip: content ? { x: event.point.x, y: event.point.y, content } : undefined });
}

const hideTooltip = (): void => useMapStore.setState({ tooltip: undefined });

/** Gives each pointer event to the topmost layer that wants it. */
export function routePointer(map: MapLibreMap): void {
  let hovered: string | undefined;
  let latest: MapMouseEvent;
  const hover = (event: MapMouseEvent, hit?: Hit): void => {
    const at = positionOf(event);
    if (hovered && hovered !== hit?.owner) pointerHandlers.get(hovered)?.onHover?.(undefined, at);
    [hovered, latest] = [hit?.owner, event];
    const handlers = pointerHandlers.get(hovered ?? '');
    handlers?.onHover?.(hit?.found, at);
    showTooltip(event, hit);
    map.getCanvas().style.cursor = captors.length ? 'crosshair' : handlers?.onClick ? 'pointer' : '';
  };
  map.on('mousemove', (event) => hover(event, map.isMoving() ? undefined : hitAt(map, event)));
  map.on('mouseout', (event) => hover(event));
  map.on('movestart', hideTooltip);
  // What is drawn under a resting pointer changes with the clock.
  map.on('idle', () => useMapStore.getState().tooltip && showTooltip(latest, hitAt(map, latest)));
  map.on('dblclick', (event) => captors.length > 0 && event.preventDefault());
  map.on('click', (event) => {
    if (event.originalEvent.target !== map.getCanvas()) return;
    if (captors.length) return captors.at(-1)!(positionOf(event));
    const hit = hitAt(map, event);
    const onClick = hit && pointerHandlers.get(hit.owner)?.onClick;
    if (onClick) onClick(hit.found, positionOf(event));
    else for (const handler of groundHandlers) handler(positionOf(event));
  });
}

/** Gives a layer's handlers the pointer while the layer is on the map. */
export function usePointer<Found>(id: string, handlers: PointerHandlers<Found>): void {
  const styled = useStyledMap();
  useEffect(() => {
    if (!styled || !Object.values(handlers).some(Boolean)) return undefined;
    pointerHandlers.set(id, handlers as PointerHandlers);
    return () => void pointerHandlers.delete(id);
  });
  useEffect(() => styled && hideTooltip, [styled]);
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
  const clicked = useEffectEvent((at: Position) => onClick?.(at));
  const wanted = onClick !== undefined;
  useEffect(() => {
    if (!map || !wanted) return undefined;
    const captor = (at: Position): void => clicked(at);
    captors.push(captor);
    return () => void captors.splice(captors.indexOf(captor), 1);
  }, [map, wanted]);
}
