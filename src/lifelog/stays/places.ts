import Flatbush from 'flatbush';
import { metresApart, widen } from '../../core/geo';
import { MINUTE } from '../../core/time';
import type { Stay, StayPoint } from './stay';

/** Circles that overlap are one place, within these bounds on the distance between their centres. */
const [SURELY_ONE_PLACE, SURELY_TWO_PLACES] = [60, 200];

const lengthOf = ({ start, end }: StayPoint): number => end - start;

/** The longest stays found the places and gather those round them, so that places cannot chain along a street. */
export function placed(points: readonly StayPoint[]): Stay[] {
  if (!points.length) return [];
  const index = new Flatbush(points.length);
  for (const { lon, lat } of points) index.add(lon, lat);
  index.finish();

  const founders = new Map<StayPoint, StayPoint>();
  for (const founder of points.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
    if (founders.has(founder)) continue;
    const around = widen([founder.lon, founder.lat, founder.lon, founder.lat], SURELY_TWO_PLACES);
    for (const point of index.search(...around).map((at) => points[at])) {
      const touching = Math.max(SURELY_ONE_PLACE, founder.doubtMetres + point.doubtMetres);
      const near = metresApart(founder, point) <= Math.min(SURELY_TWO_PLACES, touching);
      if (near && !founders.has(point)) founders.set(point, founder);
    }
  }
  const numbers = new Map([...new Set(points.map((point) => founders.get(point)))].map((at, n) => [at, n]));
  return points.map((point) => ({ ...point, place: numbers.get(founders.get(point))! }));
}

/** Two stays at one place with hardly any time between them are one. */
export function withoutBreaks(stays: readonly Stay[]): Stay[] {
  const whole: Stay[] = [];
  for (const stay of stays) {
    const last = whole.at(-1);
    if (last?.place !== stay.place || stay.start - last.end > 5 * MINUTE) whole.push(stay);
    else {
      const longer = lengthOf(last) > lengthOf(stay) ? last : stay;
      whole[whole.length - 1] = { ...longer, start: last.start, end: stay.end };
    }
  }
  return whole;
}
