import type { Map as MapLibreMap } from 'maplibre-gl';

/** A WebGL canvas can be read only just after it is drawn, so a plain copy stands in for it in a picture. */
export function stillOf(map: MapLibreMap): HTMLCanvasElement {
  const live = map.getCanvas();
  const still = document.createElement('canvas');
  map.redraw();
  Object.assign(still, { width: live.width, height: live.height, className: live.className });
  Object.assign(still.style, { width: live.style.width, height: live.style.height });
  still.getContext('2d')!.drawImage(live, 0, 0);
  return still;
}
