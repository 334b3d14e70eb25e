import { bisectLeft, bisectRight, sum } from 'd3';
import { metresBetween, type Position } from '../../core/geo';
import type { Trace, TraceTable } from '../../core/readings';
import { HOUR, MINUTE } from '../../core/time';

/** One person's known positions, in time order. */
export interface Fixes {
  time: Float64Array;
  lat: Float64Array;
  lon: Float64Array;
  /** In metres; 0 where the device does not say. */
  accuracy: Float32Array;
}

/** The rows of a person's traces that pass a test, in time order. */
export function rowsOf(
  table: TraceTable,
  traces: readonly Trace[],
  passes: (row: number) => boolean,
): Uint32Array {
  const rows = new Uint32Array(sum(traces, ({ start, end }) => end - start));
  let count = 0;
  let ordered = true;
  for (const { start, end } of traces) {
    if (count && table.time[start] < table.time[rows[count - 1]]) ordered = false;
    for (let row = start; row < end; row++) if (passes(row)) rows[count++] = row;
  }
  const kept = rows.subarray(0, count);
  return ordered ? kept : kept.sort((a, b) => table.time[a] - table.time[b]);
}

/** Two devices never quite agree, and taking turns would zigzag. So one is followed for as long as it keeps reporting. */
function ofOneDevice({ time }: TraceTable, traces: readonly Trace[], rows: Uint32Array): Uint32Array {
  const starts = traces.map(({ start }) => start).toSorted((a, b) => a - b);
  const ends = traces.map(({ end }) => end).toSorted((a, b) => a - b);
  let [start, end, last] = [0, 0, -Infinity];
  return rows.filter((row) => {
    if (row < start || row >= end) {
      if (time[row] - last <= MINUTE && time[end - 1] >= time[row]) return false;
      const trace = bisectRight(starts, row) - 1;
      [start, end] = [starts[trace], ends[trace]];
    }
    last = time[row];
    return true;
  });
}

export function fixesOf(table: TraceTable, traces: readonly Trace[], coarsestMetres = Infinity): Fixes {
  const { accuracy } = table.values;
  const usable = (row: number): boolean =>
    !Number.isNaN(table.lat[row] + table.lon[row]) && !(accuracy && accuracy[row] > coarsestMetres);
  const all = rowsOf(table, traces, usable);
  const rows = traces.length > 1 ? ofOneDevice(table, traces, all) : all;
  const [time, lat, lon] = [0, 1, 2].map(() => new Float64Array(rows.length));
  const fixes = { time, lat, lon, accuracy: new Float32Array(rows.length) };
  for (let fix = 0; fix < rows.length; fix++) {
    time[fix] = table.time[rows[fix]];
    lat[fix] = table.lat[rows[fix]];
    lon[fix] = table.lon[rows[fix]];
    if (accuracy) fixes.accuracy[fix] = accuracy[rows[fix]] || 0;
  }
  return fixes;
}

/** A coarser fix comes from a mast, and cannot tell one building from the next. */
const COARSEST_METRES = 100;

/** Leaves out the coarse fixes, unless the device gives little else. */
export function trustedFixes(table: TraceTable, traces: readonly Trace[]): Fixes {
  const fine = fixesOf(table, traces, COARSEST_METRES);
  return fine.time.length >= sum(traces, ({ start, end }) => end - start) / 10
    ? fine
    : fixesOf(table, traces);
}

export const fixAt = ({ lat, lon }: Fixes, fix: number): Position => ({ lat: lat[fix], lon: lon[fix] });

/** The shorter way round, so that a stay may lie across the date line. */
export const degreesEast = (from: number, to: number): number =>
  to - from - 360 * Math.round((to - from) / 360);

const LONGEST_MOVING_GAP = HOUR / 2;
const LONGEST_RESTING_GAP = 12 * HOUR;
const RESTING_METRES = 200;
const GRACE = 2 * MINUTE;

/** Where the person was, between the fixes on either side. Undefined in a gap during which they moved. */
export function positionAt({ time, lat, lon }: Fixes, when: number): Position | undefined {
  const next = bisectLeft(time, when);
  const last = next - 1;
  const gap = time[next] - time[last];
  const resting = metresBetween(lat[last], lon[last], lat[next], lon[next]) <= RESTING_METRES;
  if (gap <= (resting ? LONGEST_RESTING_GAP : LONGEST_MOVING_GAP)) {
    const share = (when - time[last]) / gap;
    return {
      lat: lat[last] + share * (lat[next] - lat[last]),
      lon: lon[last] + share * degreesEast(lon[last], lon[next]),
    };
  }
  const near = [last, next].find((fix) => Math.abs(time[fix] - when) <= GRACE);
  return near === undefined ? undefined : { lat: lat[near], lon: lon[near] };
}
