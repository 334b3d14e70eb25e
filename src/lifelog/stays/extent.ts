import type { Position } from '../../core/geo';
import { fixAt, type Fixes } from '../people/fixes';
import { LEAP_METRES, squareMetresApart, type FixRange } from './sightings';
import type { Circle } from './stay';

/** By Chebyshev's inequality, at least 8/9 of any distribution lies within three deviations of its mean. */
const DEVIATIONS = 3;
const ROUNDS = 3;
const LEAST_RADIUS = 15;

/** The radius of a run of fixes about its centre, once those past Chebyshev's bound are left out. */
export function circleAbout(centre: Position, fixes: Fixes, { first, last }: FixRange): Circle {
  const metres = new Float64Array(last - first + 1);
  for (let i = 0; i < metres.length; i++)
    metres[i] = Math.sqrt(squareMetresApart(centre, fixAt(fixes, first + i)));
  // Among a handful of fixes, none can be three deviations out.
  let radiusMetres = LEAP_METRES;
  // One wild fix widens the bound enough to shelter a lesser one, so it is drawn more than once.
  for (let round = 0; round < ROUNDS; round++) {
    let [count, sum, squares] = [0, 0, 0];
    for (const away of metres) {
      if (away > radiusMetres) continue;
      count++;
      sum += away;
      squares += away * away;
    }
    const deviation = Math.sqrt(Math.max(0, squares / count - (sum / count) ** 2));
    radiusMetres = Math.max(LEAST_RADIUS, sum / count + DEVIATIONS * deviation) || radiusMetres;
  }
  return { lat: centre.lat, lon: centre.lon, radiusMetres };
}
