import type { Map as MapLibreMap, PaddingOptions } from 'maplibre-gl';
import { useEffect, useRef } from 'react';
import type { Bounds } from '../../core/geo';
import { getParam, setParam, useParams } from '../state/params';
import { cameraParam } from '../state/selection';
import { useMap, useMapStore } from './store';

const MARGIN_SHARE = 0.06;
const LEAST_CLEAR_PIXELS = 100;
const CLOSEST_ZOOM = 16;
const EASE_MS = 600;

/** What the panels hide: the shell marks the part of the map that they leave clear. */
function padding(map: MapLibreMap): PaddingOptions {
  const whole = map.getContainer().getBoundingClientRect();
  const clear = document.querySelector('[data-map-clear]')?.getBoundingClientRect();
  if (!clear || Math.min(clear.width, clear.height) < LEAST_CLEAR_PIXELS)
    return { top: 0, right: 0, bottom: 0, left: 0 };
  const margin = MARGIN_SHARE * Math.min(clear.width, clear.height);
  return {
    top: clear.top - whole.top + margin,
    right: whole.right - clear.right + margin,
    bottom: whole.bottom - clear.bottom + margin,
    left: clear.left - whole.left + margin,
  };
}

export function fitMap(bounds: Bounds): void {
  const { map } = useMapStore.getState();
  if (!map) return;
  setParam(cameraParam, undefined);
  // A flight across the world would only be a blur.
  const near = map.getZoom() > 8 && map.getBounds().intersects(bounds);
  map.fitBounds(bounds, {
    padding: padding(map),
    maxZoom: CLOSEST_ZOOM,
    linear: true,
    duration: near ? EASE_MS : 0,
  });
}

/** Frames these bounds whenever they change, except where a link has just said where the camera is. */
export function useFitMap(bounds: Bounds | undefined): void {
  const map = useMap();
  const restores = useParams((state) => state.restores);
  const framed = useRef<{ map: MapLibreMap; restores: number }>(undefined);
  const key = bounds?.join();
  useEffect(() => {
    if (!map || !key) return;
    const first = framed.current?.map !== map || framed.current.restores !== restores;
    framed.current = { map, restores };
    if (!(first && getParam(cameraParam))) fitMap(key.split(',').map(Number) as Bounds);
  }, [map, key, restores]);
}

/** Writes the user's moves into the link and follows a restored one. Gives the function that stops it. */
export function linkCamera(map: MapLibreMap): () => void {
  const follow = (duration: number): void => {
    const [lat, lon, zoom] = getParam(cameraParam) ?? [NaN];
    if (Math.abs(lat) <= 90) map.easeTo({ center: [lon, lat], zoom, duration });
  };
  const publish = (): void => {
    const bounds = map.getBounds().toArray().flat() as Bounds;
    useMapStore.setState({ viewport: { bounds, zoom: map.getZoom() } });
  };
  // A zoom by a single notch of the wheel ends without saying what began it.
  let wheeled = false;
  map.on('wheel', () => (wheeled = true));
  map.on('moveend', ({ originalEvent }) => {
    publish();
    if (originalEvent || wheeled)
      setParam(cameraParam, [map.getCenter().lat, map.getCenter().lng, map.getZoom()]);
    wheeled = false;
  });
  follow(0);
  publish();
  return useParams.subscribe((now, before) => now.restores !== before.restores && follow(EASE_MS));
}
