import { METRES_PER_DEGREE, planeAt, type Position } from '../../core/geo';
import { MINUTE, SECOND } from '../../core/time';
import { degreesEast, type Fixes } from '../people/fixes';
import type { Circle } from './stay';

/** The fixes from `first` to `last`, both included. */
export interface FixRange {
  first: number;
  last: number;
}

export type Extent = Circle & FixRange;

/** By Chebyshev's inequality, at least 8/9 of any distribution lies within three deviations of its mean. */
const DEVIATIONS = 3;
const REFINEMENTS = 2;
const LEAST_RADIUS = 15;

/**
 * A phone reports often while it moves and seldom while it rests, so a fix counts for the time until the next
 * one, and for less where it is coarse.
 */
export function weightOf({ time, accuracy }: Fixes, fix: number): number {
  const held = fix + 1 < time.length ? Math.min(time[fix + 1] - time[fix], 10 * MINUTE) : 0;
  return (held + SECOND) / (1 + (accuracy[fix] / 30) ** 2);
}

function centreOf(fixes: Fixes, { first, last }: FixRange, weights: Float64Array): Position {
  let [total, lat, east] = [0, 0, 0];
  for (let fix = first; fix <= last; fix++) {
    const weight = weights[fix - first];
    total += weight;
    lat += weight * fixes.lat[fix];
    east += weight * degreesEast(fixes.lon[first], fixes.lon[fix]);
  }
  return { lat: lat / total, lon: degreesEast(0, fixes.lon[first] + east / total) };
}

/** The centre and radius of a run once the fixes past Chebyshev's bound are left out, and its ends inside it. */
export function extentOfFixes(fixes: Fixes, run: FixRange): Extent {
  const weights = new Float64Array(run.last - run.first + 1);
  const metres = new Float64Array(weights.length);
  for (let i = 0; i < weights.length; i++) weights[i] = weightOf(fixes, run.first + i);

  const bound = (): Circle => {
    const { lat, lon, metresPerLon } = planeAt(centreOf(fixes, run, weights));
    let [total, sum, squares, accuracy] = [0, 0, 0, 0];
    for (let i = 0; i < weights.length; i++) {
      const north = (fixes.lat[run.first + i] - lat) * METRES_PER_DEGREE;
      const east = degreesEast(lon, fixes.lon[run.first + i]) * metresPerLon;
      metres[i] = Math.sqrt(north * north + east * east);
      total += weights[i];
      sum += weights[i] * metres[i];
      accuracy += weights[i] * fixes.accuracy[run.first + i];
      squares += weights[i] * metres[i] * metres[i];
    }
    const deviation = Math.sqrt(Math.max(0, squares / total - (sum / total) ** 2));
    const radiusMetres = Math.max(LEAST_RADIUS, sum / total + DEVIATIONS * deviation);
    return { lat, lon, radiusMetres, doubtMetres: Math.max(radiusMetres, (DEVIATIONS * accuracy) / total) };
  };

  let refined = bound();
  // One wild fix widens the bound enough to shelter a lesser one, so it is drawn more than once.
  for (let round = 0; round < REFINEMENTS; round++) {
    for (let i = 0; i < weights.length; i++) if (metres[i] > refined.radiusMetres) weights[i] = 0;
    refined = bound();
  }
  const inside = (away: number): boolean => away <= refined.radiusMetres;
  return {
    ...refined,
    first: run.first + metres.findIndex(inside),
    last: run.first + metres.findLastIndex(inside),
  };
}
