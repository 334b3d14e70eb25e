import { median } from 'd3';
import { metresBetween } from '../../core/geo';
import type { Trace, TraceTable } from '../../core/readings';
import { rowsWhere } from '../../core/rows';
import { MINUTE, SECOND } from '../../core/time';
import type { Finding } from './flags';
import { isCrowd } from './jumps';

// In metres a second.
const [RESTING, ON_FOOT, IMPOSSIBLE] = [0.3, 3, 10];

/** Pace is judged over this long, and a stray lasts no longer. */
const WINDOW = MINUTE;

/** No ride fits between two fixes this close together. */
const TOO_BRIEF_TO_RIDE = 10 * SECOND;

/** Under `IMPOSSIBLE` for each millisecond, anywhere. It spares nearly every row the trigonometry. */
const SLOW_DEGREES = 8e-8;

function driftIn({ time, lat, lon }: TraceTable, { start, end }: Trace): number[] {
  const fixes = rowsWhere(end - start, (at) => !Number.isNaN(lat[start + at])).map((at) => start + at);
  const apart = (a: number, b: number): number => Math.abs(time[fixes[b]] - time[fixes[a]]);
  const speed = (a: number, b: number): number =>
    (SECOND * metresBetween(lat[fixes[a]], lon[fixes[a]], lat[fixes[b]], lon[fixes[b]])) /
    Math.max(SECOND, apart(a, b));
  /** The first fix a window away in one direction, or the last there is. */
  const windowFrom = (fix: number, step: number): number => {
    let other = fix;
    while (fixes[other + step] !== undefined && apart(fix, other) < WINDOW) other += step;
    return other;
  };
  const walksOn = (fix: number, step: number): boolean => speed(fix, windowFrom(fix, step)) <= ON_FOOT;
  const isWalk = (): boolean => {
    const paces: number[] = [];
    for (let fix = 0, next; fix < fixes.length - 1; fix = next)
      paces.push(speed(fix, (next = windowFrom(fix, 1))));
    return (median(paces.filter((pace) => pace > RESTING)) ?? 0) <= ON_FOOT;
  };
  /** The first good fix after a sudden step, if what follows shows that it was no ride. */
  const recovery = (anchor: number): number | undefined => {
    const last = windowFrom(anchor + 1, 1);
    for (let fix = anchor + 2; fix <= last; fix++) {
      const sudden = apart(anchor, fix) <= 2 * WINDOW || speed(fix - 1, fix) > IMPOSSIBLE;
      if (sudden && speed(anchor, fix) <= ON_FOOT) return walksOn(fix, 1) ? fix : undefined;
    }
    return apart(anchor, anchor + 1) <= TOO_BRIEF_TO_RIDE && walksOn(anchor + 1, 1) ? anchor + 2 : undefined;
  };

  const rows: number[] = [];
  let walked: boolean | undefined;
  for (let anchor = 0; anchor < fixes.length - 1 && walked !== false; anchor++) {
    const from = fixes[anchor];
    const to = fixes[anchor + 1];
    const degrees = Math.abs(lat[to] - lat[from]) + Math.abs(lon[to] - lon[from]);
    if (degrees < SLOW_DEGREES * (time[to] - time[from]) || speed(anchor, anchor + 1) <= IMPOSSIBLE) continue;
    const good = (walked ??= isWalk()) && walksOn(anchor, -1) && recovery(anchor);
    if (!good) continue;
    for (; anchor < good - 1; anchor++) rows.push(fixes[anchor + 1]);
  }
  return rows;
}

/** The fixes of a walk that would take more than 10 m/s to reach, between stretches at a walker's pace. */
export function findDrift(table: TraceTable): Finding[] {
  const rows = table.traces.flatMap((trace) => (isCrowd(table, trace) ? [] : driftIn(table, trace)));
  return [{ reason: 'drift', column: 'position', rows }];
}
