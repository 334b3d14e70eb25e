import { pairs } from 'd3';
import Flatbush from 'flatbush';
import { toX, toY } from '../../core/geo';
import type { RoadClass, StreetLine } from '../../core/streets';
import type { Background } from './background';
import { CITY } from './calendar';

/** How much traffic a place is open to. The pavement of a long primary road has a `total` of about 1. */
export interface RoadExposure {
  total: number;
  /** The same sum with each part pointing from its road to the place, which is the way a wind must blow. */
  east: number;
  north: number;
}

/** Traffic relative to a primary road. An expressway carries more, but above the street. */
const TRAFFIC: Partial<Record<RoadClass, number>> = {
  motorway: 1,
  trunk: 1.25,
  primary: 1,
  secondary: 0.65,
  tertiary: 0.3,
  minor: 0.06,
};
/** Passing vehicles stir their exhaust over about this distance at once. */
const STIRRED_METRES = 22;
const REACH_METRES = 250;

/** Sums every stretch of road near a place as a line of small sources. */
export function roadExposures(lines: StreetLine[]): (x: number, y: number) => RoadExposure {
  const stretches = lines.flatMap(({ points, roadClass, structure }) => {
    const traffic = TRAFFIC[roadClass];
    if (!traffic || structure === 'tunnel') return [];
    const flat = points.map(([lon, lat]) => ({ x: toX(CITY, lon), y: toY(CITY, lat) }));
    return pairs(flat, (from, to) => ({ from, to, traffic }));
  });
  const index = new Flatbush(stretches.length);
  for (const { from, to } of stretches) {
    index.add(Math.min(from.x, to.x), Math.min(from.y, to.y), Math.max(from.x, to.x), Math.max(from.y, to.y));
  }
  index.finish();

  return (x, y) => {
    const exposure = { total: 0, east: 0, north: 0 };
    for (const found of index.search(
      x - REACH_METRES,
      y - REACH_METRES,
      x + REACH_METRES,
      y + REACH_METRES,
    )) {
      const { from, to, traffic } = stretches[found];
      const length = Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
      const [alongX, alongY] = [(to.x - from.x) / length, (to.y - from.y) / length];
      const along = (x - from.x) * alongX + (y - from.y) * alongY;
      const aside = (y - from.y) * alongX - (x - from.x) * alongY;
      const reach = Math.sqrt(aside * aside + STIRRED_METRES ** 2);
      // The integral of an inverse square along the stretch.
      const angle = Math.atan((length - along) / reach) + Math.atan(along / reach);
      const share = (traffic * angle * STIRRED_METRES) / (Math.PI * reach);
      exposure.total += share;
      exposure.east -= (share * alongY * aside) / reach;
      exposure.north += (share * alongX * aside) / reach;
    }
    return exposure;
  };
}

/** Ppb of NOx from nearby roads: more downwind of them, less upwind. */
export function exhaustAt({ total, east, north }: RoadExposure, air: Background): number {
  const breeze = Math.sqrt(air.windEast * air.windEast + air.windNorth * air.windNorth + 1);
  return air.exhaust * (total + (0.7 * (east * air.windEast + north * air.windNorth)) / breeze);
}
