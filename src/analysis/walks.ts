import { bisectLeft, extent, max, sum } from 'd3';
import { GAIT_EFFORTS, gaitsOf, inhaledDose, meanOverTime, measuredMinutes, type TimedMean } from '../air';
import { metresBetween, type Position } from '../core/geo';
import type { Pollutant } from '../core/pollutants';
import type { Trace, TraceTable } from '../core/readings';
import { MINUTE } from '../core/time';

export interface WalkPoint extends Position {
  time: number;
  value: number;
  /** The extremes of the readings that it stands for, those without a position included. */
  lowest: number;
  peak: number;
  /** From the start of the walk. */
  metres: number;
  /** The row at its middle. */
  row: number;
}

interface Exposure extends TimedMean {
  peak: number;
  /** In the pollutant's `doseUnit`; NaN for what has none. */
  dose: number;
}

/** The part of a trace that falls in one day. */
export interface DayWalk extends Trace {
  exposure: Exposure;
  /** False for a table of many sensors at once, which has no line to follow and no dose. */
  track: boolean;
  /** Whether most of it was at a walking pace. */
  onFoot: boolean;
  /** Runs of readings averaged until there are few enough to draw. */
  points: WalkPoint[];
}

/** Readings further apart than this are not averaged into one point, nor taken for where somebody is in between. */
export const POINT_REACH = 5 * MINUTE;

const MOST_POINTS_IN_DAY = 12_000;
const MOST_POINTS_IN_WALK = 400;
const FEWEST_POINTS_IN_WALK = 8;

/** Whether a trace follows one sensor through time, rather than listing many at each instant. */
export function isTrack({ time }: Pick<TraceTable, 'time'>, { start, end }: Trace): boolean {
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
  let first = walk.start;
  const close = (end: number): void => {
    const row = run[run.length >> 1];
    const pooled = walk.track ? run : [row];
    const known = pooled.filter((member) => !Number.isNaN(values[member]));
    const average = (column: ArrayLike<number>, rows: number[]): number =>
      rows.reduce((sum, member) => sum + column[member], 0) / rows.length;
    const at = { lat: average(lat, pooled), lon: average(lon, pooled) };
    const before = points.at(-1);
    const metres = before ? before.metres + metresBetween(before.lat, before.lon, at.lat, at.lon) : 0;
    const [lowest = NaN, peak = NaN] = extent(values.subarray(first, end));
    points.push({ ...at, time: time[row], value: average(values, known), lowest, peak, metres, row });
    [run, first] = [[], end];
  };
  for (let row = walk.start; row < walk.end; row++) {
    if (Number.isNaN(lat[row])) continue;
    if (run.length === stride || time[row] - time[run[run.length - 1]] > POINT_REACH) close(row);
    run.push(row);
  }
  if (run.length) close(walk.end);
  return points;
}

/** Every trace's part from one instant up to another. The dose is that of the pollutant, if the values are one's. */
export function walksBetween(
  traces: TraceTable,
  values: Float32Array,
  span: readonly number[],
  pollutant?: Pollutant,
): DayWalk[] {
  const parts = traces.traces.flatMap((trace) => {
    const [start, end] = span.map((time) => bisectLeft(traces.time, time, trace.start, trace.end));
    return end > start ? { trace, start, end } : [];
  });
  const share = Math.max(FEWEST_POINTS_IN_WALK, MOST_POINTS_IN_DAY / parts.length);
  return parts.map(({ trace, start, end }) => {
    const part = { ...trace, start, end, track: isTrack(traces, { ...trace, start, end }) };
    const stride = Math.ceil((end - start) / (part.track ? Math.min(share, MOST_POINTS_IN_WALK) : share));
    const points = thin(traces, values, part, stride);
    const [time, lat, lon] = [traces.time, traces.lat, traces.lon].map((column) =>
      column.subarray(trace.start, trace.end),
    );
    const gaitAt = gaitsOf({ time, lat, lon });
    const walking = points.filter((point) => ['stroll', 'walk'].includes(gaitAt(point.time)));
    const minutes = measuredMinutes(traces.time, values, [trace], span);
    const dose =
      pollutant && part.track && minutes.size
        ? sum(minutes, ([at, { mean, hours }]) =>
            inhaledDose(pollutant, mean, hours, GAIT_EFFORTS[gaitAt(at)]),
          )
        : NaN;
    const exposure = {
      ...meanOverTime(minutes.values()),
      peak: max(values.subarray(start, end)) ?? NaN,
      dose,
    };
    return { ...part, points, exposure, onFoot: part.track && 2 * walking.length > points.length };
  });
}
