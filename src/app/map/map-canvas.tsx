import { Map as MapLibreMap, NavigationControl, ScaleControl, setWorkerUrl } from 'maplibre-gl';
import workerUrl from 'maplibre-gl/dist/maplibre-gl-worker.mjs?worker&url';
import 'maplibre-gl/dist/maplibre-gl.css';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { useText, type Translate } from '../state/preferences';
import { linkCamera } from './camera';
import { addLevels } from './levels';
import './map.css';
import { PictureButton } from './picture-button';
import { routePointer } from './pointer';
import { useMapStore } from './store';
import { mapText } from './text';

setWorkerUrl(workerUrl);

const TOKYO: [number, number] = [139.745, 35.683];

/** A graphics driver that keeps failing is left alone after this many fresh starts. */
const MOST_RESTARTS = 3;

function createMap(container: HTMLElement, t: Translate): MapLibreMap {
  const map = new MapLibreMap({
    container,
    center: TOKYO,
    zoom: 12,
    maxPitch: 0,
    dragRotate: false,
    // Labels fade in over several frames, which is motion too.
    ...(matchMedia('(prefers-reduced-motion: reduce)').matches && { fadeDuration: 0 }),
    attributionControl: { compact: false },
    locale: {
      'Map.Title': t(mapText.map),
      'NavigationControl.ZoomIn': t(mapText.zoomIn),
      'NavigationControl.ZoomOut': t(mapText.zoomOut),
    },
  });
  map.touchZoomRotate.disableRotation();
  map.keyboard.disableRotation();
  map.addControl(new NavigationControl({ showCompass: false }), 'top-right');
  map.addControl(new ScaleControl(), 'bottom-right');
  map.on('style.load', () => {
    addLevels(map);
    useMapStore.setState({ styled: { map } });
  });
  // Lets a test or a screenshot wait until all is drawn.
  map.on('render', () => delete container.dataset.idle);
  map.on('dataloading', () => delete container.dataset.idle);
  map.on('idle', () => (container.dataset.idle = ''));
  routePointer(map);
  return map;
}

/** The one map, which lives as long as the page. Views hand it layers. */
export function MapCanvas(): ReactNode {
  const t = useText();
  const container = useRef<HTMLDivElement>(null);
  const restarts = useMapStore((state) => state.restarts);
  const create = useEffectEvent(() => {
    try {
      return createMap(container.current!, t);
    } catch {
      useMapStore.setState({ restarts: Infinity });
      return undefined;
    }
  });

  useEffect(() => {
    const map = restarts <= MOST_RESTARTS ? create() : undefined;
    if (!map) return undefined;
    const withdraw = (): void => useMapStore.setState({ map: undefined, styled: undefined, deck: undefined });
    map.on('webglcontextlost', () => {
      withdraw();
      useMapStore.setState({ restarts: restarts + 1 });
    });
    const unlink = linkCamera(map);
    useMapStore.setState({ map });
    return () => {
      unlink();
      withdraw();
      map.remove();
    };
  }, [restarts]);

  return (
    <div className="map">
      <div ref={container} className="map-canvas" />
      {restarts > MOST_RESTARTS && <p className="map-failure">{t(mapText.unavailable)}</p>}
      <PictureButton />
      <Tooltip />
    </div>
  );
}

function Tooltip(): ReactNode {
  const tooltip = useMapStore((state) => state.tooltip);
  if (!tooltip) return null;
  const flipped = tooltip.x > innerWidth - 260;
  return (
    <div
      className="map-tooltip"
      data-flipped={flipped || undefined}
      style={{ left: tooltip.x, top: tooltip.y }}
    >
      {tooltip.content}
    </div>
  );
}
