import { metresBetween } from '../../core/geo';
import type { Trace, TraceTable } from '../../core/readings';
import { SECOND } from '../../core/time';
import type { Finding } from './flags';

const SHORTEST_METRES = 100;
/** Nobody leaves their path at this many metres a second and comes back as fast. */
const SLOWEST = 25;
const MOST_FIXES = 5;
/** Less than `SHORTEST_METRES` in both directions, anywhere. It spares nearly every row the trigonometry. */
const SMALL_STEP_DEGREES = 0.0006;

/** Rows that often share a time but not a place come from many sensors, and are no path. */
export function isCrowd({ time, lat, lon }: TraceTable, { start, end }: Trace): boolean {
  let apart = 0;
  for (let row = start + 1; row < end; row++) {
    if (time[row] !== time[row - 1]) continue;
    if (Math.abs(lat[row] - lat[row - 1]) + Math.abs(lon[row] - lon[row - 1]) > SMALL_STEP_DEGREES) apart++;
  }
  return apart > 1 && apart > (end - start) / 20;
}

function jumpsIn({ time, lat, lon }: TraceTable, { start, end }: Trace): number[] {
  const metres = (a: number, b: number): number => metresBetween(lat[a], lon[a], lat[b], lon[b]);
  const speed = (a: number, b: number): number =>
    (metres(a, b) * SECOND) / Math.max(SECOND, Math.abs(time[b] - time[a]));
  /** The fixes of an excursion that starts at a row, if the track then goes on as though it had not happened. */
  const excursion = (anchor: number, first: number): number[] => {
    if (metres(anchor, first) < SHORTEST_METRES || speed(anchor, first) < SLOWEST) return [];
    const away = [first];
    for (let row = first + 1; row < end && away.length <= MOST_FIXES; row++) {
      if (Number.isNaN(lat[row])) continue;
      const back = speed(away[away.length - 1], row);
      if (back >= SLOWEST && Math.min(back, speed(anchor, first)) > 5 * speed(anchor, row)) return away;
      away.push(row);
    }
    return [];
  };
  /** A fix at either end has no way back, so it has to be far more clearly wrong. */
  const strayAtEnd = (from: number, step: number): number[] => {
    const fixes: number[] = [];
    for (let row = from; row >= start && row < end && fixes.length < 4; row += step)
      if (!Number.isNaN(lat[row])) fixes.push(row);
    const [outer, ...inner] = fixes.slice(1).map((row, at) => speed(fixes[at], row));
    return inner.length === 2 && outer > 4 * SLOWEST && outer > 10 * Math.max(...inner) ? [fixes[0]] : [];
  };
  const [jumps, last] = [strayAtEnd(start, 1), strayAtEnd(end - 1, -1)];
  let anchor = -1;
  for (let row = (jumps[0] ?? start - 1) + 1; row < end; row++) {
    if (Number.isNaN(lat[row])) continue;
    const far =
      anchor >= 0 && Math.abs(lat[row] - lat[anchor]) + Math.abs(lon[row] - lon[anchor]) > SMALL_STEP_DEGREES;
    const away = far ? excursion(anchor, row) : undefined;
    if (away?.length) {
      jumps.push(...away);
      row = away[away.length - 1];
    } else anchor = row;
  }
  jumps.push(...last);
  // Sensors that take turns to report look like one that jumps all the time.
  return jumps.length > 3 && jumps.length > (end - start) / 5 ? [] : jumps;
}

/** The rows whose fix leaves the track and returns faster than anybody travels. */
export function findJumps(table: TraceTable): Finding[] {
  const rows = table.traces.flatMap((trace) => (isCrowd(table, trace) ? [] : jumpsIn(table, trace)));
  return [{ reason: 'jump', column: 'position', rows }];
}
