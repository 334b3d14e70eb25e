import { bisectRight, median, pairs, quantile } from 'd3';
import { metresBetween } from '../core/geo';
import { rowsWhere, takeRows } from '../core/rows';
import { MINUTE } from '../core/time';
import type { Effort } from './dose';
import { durationsOf } from './exposure';

/** How hard a person breathes in each way of moving. */
export const GAIT_EFFORTS = {
  rest: 'sitting',
  stroll: 'strolling',
  walk: 'brisk',
  run: 'running',
  cycle: 'brisk',
  vehicle: 'sitting',
} as const satisfies Record<string, Effort>;

export type Gait = keyof typeof GAIT_EFFORTS;

/** In metres a minute: about 1, 3, 7.5, 12 and 30 km/h. */
const FASTEST = { rest: 18, stroll: 50, walk: 125, run: 200, cycle: 500 };
/** A shorter stop, as at a crossing, or a shorter loss of the signal, does not end a trip. */
const LONGEST_PAUSE = 3 * MINUTE;

/** Wheels show in the top speed, since traffic holds them up; feet in the usual one, which a dash does not change. */
function gaitOf(paces: number[]): Gait {
  const [usual, top] = [median(paces)!, quantile(paces, 0.8)!];
  if (top > FASTEST.run) return top > FASTEST.cycle ? 'vehicle' : 'cycle';
  return (['rest', 'stroll', 'walk'] as const).find((gait) => usual <= FASTEST[gait]) ?? 'run';
}

/** How one person was moving at any instant, by the pace of the trip that it is in. Without fixes, a walk is assumed. */
export function gaitsOf({
  time,
  lat,
  lon,
}: Record<'time' | 'lat' | 'lon', Float64Array>): (at: number) => Gait {
  // Over less than a minute, the wander of a receiver would pass for speed.
  let latest = NaN;
  const fixes = rowsWhere(time.length, (row) => {
    const minute = Math.floor(time[row] / MINUTE);
    if (minute === latest || Number.isNaN(lat[row])) return false;
    latest = minute;
    return true;
  });
  const held = durationsOf(takeRows(time, fixes), fixes);
  const legs = pairs(fixes).map(([from, to], leg) => {
    const length = time[to] - time[from];
    const pace = metresBetween(lat[from], lon[from], lat[to], lon[to]) / (length / MINUTE);
    const unseen = length - held[leg] > LONGEST_PAUSE;
    return { start: time[from] + (unseen ? held[leg] : 0), end: time[to], pace, unseen };
  });

  const starts: number[] = [];
  const gaits: Gait[] = [];
  for (let first = 0, last = 0; first < legs.length; first = ++last) {
    const { start, pace, unseen } = legs[first];
    if (!unseen && pace > FASTEST.rest) {
      for (let next = first + 1; next < legs.length && !legs[next].unseen; next++) {
        if (legs[next].start - legs[last].end > LONGEST_PAUSE) break;
        if (legs[next].pace > FASTEST.rest) last = next;
      }
    }
    starts.push(start);
    // Faster than a walk and without fixes is a ride underground.
    const paces = legs.slice(first, last + 1).map((leg) => leg.pace);
    gaits.push(unseen && pace > FASTEST.walk ? 'vehicle' : gaitOf(paces));
  }
  return (at) => gaits[Math.max(0, bisectRight(starts, at) - 1)] ?? 'walk';
}
