import type { Sight } from '../../analysis';
import { centreOf, RADIANS } from '../../core/geo';
import type { Viewport } from './store';

const METRES_PER_PIXEL_AT_ZOOM_0 = 78_271.5;

/** A little more than the map shows, so that a short drag bares no edge. */
export function sightOf({ bounds, zoom }: Viewport): Sight {
  const [west, south, east, north] = bounds;
  const [lon, lat] = [(east - west) / 8, (north - south) / 8];
  return {
    bounds: [west - lon, Math.max(-85, south - lat), east + lon, Math.min(85, north + lat)],
    metresPerPixel: (METRES_PER_PIXEL_AT_ZOOM_0 * Math.cos(centreOf(bounds).lat * RADIANS)) / 2 ** zoom,
  };
}
