import { bisectLeft, median, pairs } from 'd3';
import { exposureOf, LONGEST_STEP, type Exposure } from '../air/dose';
import { metresBetween, type Position } from '../core/geo';
import type { Trace, TraceTable } from '../core/readings';

export interface WalkPoint extends Position {
  time: number;
  value: number;
  /** From the start of the walk. */
  metres: number;
  /** The row at its middle. */
  row: number;
}

/** The part of a trace that falls in one day. */
export interface Walk extends Trace {
  exposure: Exposure;
  /** False for a table of many sensors at once, which has no line to follow and no dose. */
  track: boolean;
  /** Runs of readings averaged until there are few enough to draw. */
  points: WalkPoint[];
}

const MOST_POINTS_IN_DAY = 12_000;
const MOST_POINTS_IN_WALK = 400;
const FEWEST_POINTS_IN_WALK = 8;

/** Whether a trace follows one sensor through time, rather than listing many at each instant. */
export function isTrack({ time }: TraceTable, { start, end }: Trace): boolean {
  let advancing = 0;
  for (let row = start + 1; row < end; row++) if (time[row] > time[row - 1]) advancing++;
  return advancing > (end - start - 1) / 2;
}

/** Averages runs of up to `stride` placed readings, never across a gap. */
function thin(
  { time, lat, lon }: TraceTable,
  values: Float32Array,
  walk: Trace & { track: boolean },
  stride: number,
): WalkPoint[] {
  const points: WalkPoint[] = [];
  let run: number[] = [];
  const close = (): void => {
    const row = run[run.length >> 1];
    const pooled = walk.track ? run : [row];
    const known = pooled.filter((member) => !Number.isNaN(values[member]));
    const average = (column: ArrayLike<number>, rows: number[]): number =>
      rows.reduce((sum, member) => sum + column[member], 0) / rows.length;
    const at = { lat: average(lat, pooled), lon: average(lon, pooled) };
    const before = points.at(-1);
    const metres = before ? before.metres + metresBetween(before.lat, before.lon, at.lat, at.lon) : 0;
    points.push({ ...at, time: time[row], value: average(values, known), metres, row });
    run = [];
  };
  for (let row = walk.start; row < walk.end; row++) {
    if (Number.isNaN(lat[row])) continue;
    if (run.length === stride || time[row] - time[run[run.length - 1]] > LONGEST_STEP) close();
    run.push(row);
  }
  if (run.length) close();
  return points;
}

/** Metres a second: slower is a sensor at rest, and faster a runner, a bicycle or a vehicle. */
const WALKING_PACE = [0.3, 2.3];

export function isOnFoot({ track, points }: Walk): boolean {
  const pace = median(
    pairs(points),
    ([from, to]) => (1000 * (to.metres - from.metres)) / (to.time - from.time),
  );
  return track && pace !== undefined && pace >= WALKING_PACE[0] && pace <= WALKING_PACE[1];
}

/** Every trace's part from one instant up to another. */
export function walksBetween(
  traces: TraceTable,
  values: Float32Array,
  [from, to]: readonly number[],
): Walk[] {
  const parts = traces.traces
    .map((trace) => ({
      ...trace,
      start: bisectLeft(traces.time, from, trace.start, trace.end),
      end: bisectLeft(traces.time, to, trace.start, trace.end),
    }))
    .filter(({ start, end }) => end > start);
  const share = Math.max(FEWEST_POINTS_IN_WALK, MOST_POINTS_IN_DAY / parts.length);
  return parts.map((part) => {
    const { start, end } = part;
    const track = isTrack(traces, part);
    const stride = Math.ceil((end - start) / (track ? Math.min(share, MOST_POINTS_IN_WALK) : share));
    const exposure = exposureOf(traces.time.subarray(start, end), values.subarray(start, end));
    return { ...part, track, exposure, points: thin(traces, values, { ...part, track }, stride) };
  });
}
