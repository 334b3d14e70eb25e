import { METRES_PER_DEGREE, RADIANS, type Position } from '../../core/geo';
import { MINUTE } from '../../core/time';
import { degreesEast, fixAt, type Fixes } from '../people/fixes';

/** The fixes from `first` to `last`, both included. */
export interface FixRange {
  first: number;
  last: number;
}

/** The fixes of one minute, as their median. Errors last about that long, so more fixes in it are no more evidence. */
export interface Sighting extends Position, FixRange {
  time: number;
  accuracy: number;
}

function medianOver({ first, last }: FixRange, valueAt: (fix: number) => number): number {
  const values = new Float64Array(last - first + 1);
  for (let i = 0; i < values.length; i++) values[i] = valueAt(first + i);
  values.sort();
  return (values[(values.length - 1) >> 1] + values[values.length >> 1]) / 2;
}

export function medianPosition({ lat, lon }: Fixes, range: FixRange): Position {
  const from = lon[range.first];
  return {
    lat: medianOver(range, (fix) => lat[fix]),
    lon: degreesEast(0, from + medianOver(range, (fix) => degreesEast(from, lon[fix]))),
  };
}

/** The middle of two fixes that are further apart than any error is a place where nobody was. */
export const LEAP_METRES = 1000;

export function sightingsOf(fixes: Fixes): Sighting[] {
  const { time } = fixes;
  const leapsAfter = (fix: number): boolean =>
    squareMetresApart(fixAt(fixes, fix), fixAt(fixes, fix + 1)) > LEAP_METRES ** 2;
  const sightings: Sighting[] = [];
  for (let first = 0, last = 0; first < time.length; first = ++last) {
    while (time[last + 1] - time[first] < MINUTE && !leapsAfter(last)) last++;
    const { lat, lon } = medianPosition(fixes, { first, last });
    const accuracy = medianOver({ first, last }, (fix) => fixes.accuracy[fix]);
    sightings.push({ lat, lon, first, last, time: (time[first] + time[last]) / 2, accuracy });
  }
  return sightings;
}

/** On a flat map, which is good enough for weighing and much quicker than the sphere. */
export function squareMetresApart(a: Position, b: Position): number {
  const [north, east] = [b.lat - a.lat, degreesEast(a.lon, b.lon) * Math.cos(a.lat * RADIANS)];
  return (north * north + east * east) * METRES_PER_DEGREE ** 2;
}
