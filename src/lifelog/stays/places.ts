import Flatbush from 'flatbush';
import { metresApart, widen } from '../../core/geo';
import { MINUTE } from '../../core/time';
import type { PlacedStay, StayPoint, StaySettings } from './stay';

/** Two stays are at one place if the circles that the settings allow them overlap. */
export const placeMetres = ({ metres }: StaySettings): number => 2 * metres;

const lengthOf = ({ start, end }: StayPoint): number => end - start;

/** The longest stays found the places and gather those round them, so that places cannot chain along a street. */
export function placed(points: readonly StayPoint[], settings: StaySettings): PlacedStay[] {
  const reach = placeMetres(settings);
  if (!points.length) return [];
  const index = new Flatbush(points.length);
  for (const { lon, lat } of points) index.add(lon, lat);
  index.finish();

  const founders = new Map<StayPoint, StayPoint>();
  for (const founder of points.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
    if (founders.has(founder)) continue;
    const around = widen([founder.lon, founder.lat, founder.lon, founder.lat], reach);
    for (const point of index.search(...around).map((at) => points[at])) {
      const near = metresApart(founder, point) <= reach;
      if (near && !founders.has(point)) founders.set(point, founder);
    }
  }
  const numbers = new Map([...new Set(points.map((point) => founders.get(point)))].map((at, n) => [at, n]));
  return points.map((point) => ({ ...point, place: numbers.get(founders.get(point))! }));
}

/** Makes one stay of neighbours in time that pass a test. The longer gives the position. */
export function joined<Own extends StayPoint>(
  stays: readonly Own[],
  areOne: (earlier: Own, later: Own) => boolean,
): Own[] {
  const whole: Own[] = [];
  for (const stay of stays) {
    const last = whole.at(-1);
    if (!last || !areOne(last, stay)) whole.push(stay);
    else
      whole[whole.length - 1] = {
        ...(lengthOf(last) > lengthOf(stay) ? last : stay),
        start: last.start,
        end: stay.end,
      };
  }
  return whole;
}

/** Two stays at one place are one, unless the time between them is as long as a stay. */
export function withoutBreaks(stays: readonly PlacedStay[], { minutes }: StaySettings): PlacedStay[] {
  return joined(
    stays,
    (earlier, later) => earlier.place === later.place && later.start - earlier.end <= minutes * MINUTE,
  );
}
