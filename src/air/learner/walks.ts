import { mean, sum } from 'd3';
import { metresBetween } from '../../core/geo';
import { POLLUTANTS, type Pollutant } from '../../core/pollutants';
import type { Trace, TraceTable } from '../../core/readings';
import { rowsWhere, takeRows } from '../../core/rows';
import { dayNumber, MINUTE, SECOND, wallClock } from '../../core/time';
import type { AirData } from '../data';
import type { StationNetwork } from '../field/network';
import { featuresAt } from '../inputs/features';
import { roadShares } from '../street/share';
import { GOLDEN_RATIO, thinned, type TrainingBatch } from './training-set';

const MOST_ROWS = 40_000;

/** A campaign is thinned in time towards this many rows, but to no less than one a minute. */
const AIMED_ROWS = 10_000;

/** A vehicle covers ground quickly, so distance also earns a row. */
const STEP_METRES = 150;
const STEADYING_TIME = 12 * SECOND;

/** A few rows a minute of each trace, so that a dense sensor neither slows training nor outvotes the rest. */
function keptRows({ traces, time, lat, lon, values }: TraceTable): Uint32Array {
  const columns = POLLUTANTS.flatMap((pollutant) => values[pollutant] ?? []);
  const duration = sum(traces, ({ start, end }) => time[end - 1] - time[start]);
  const step = Math.min(MINUTE, Math.max(20 * SECOND, duration / AIMED_ROWS));
  const kept = new Uint8Array(time.length);
  // A device may write its pollutants on different rows, so each keeps its own pace.
  for (const column of columns) {
    traces.forEach(({ start, end }, trace) => {
      // Walks along one route are sampled out of step, so that together they cover all of it.
      const beatOf = (row: number): number =>
        Math.floor((time[row] - time[start]) / step + trace * GOLDEN_RATIO);
      for (let row = start, last = -1; row < end; row++) {
        if (!Number.isFinite(column[row] + time[row] + lat[row] + lon[row])) continue;
        const due =
          kept[row] ||
          last < 0 ||
          beatOf(row) > beatOf(last) ||
          (Math.abs(lat[row] - lat[last]) + Math.abs(lon[row] - lon[last]) > 1e-3 &&
            metresBetween(lat[row], lon[row], lat[last], lon[last]) >= STEP_METRES);
        if (due) kept[(last = row)] = 1;
      }
    });
  }
  return thinned(
    rowsWhere(time.length, (row) => kept[row] === 1),
    MOST_ROWS,
  );
}

function steadied(
  { time, lat, lon }: TraceTable,
  column: Float32Array,
  row: number,
  trace: Uint32Array,
): number {
  let [total, count] = [column[row], 1];
  for (const step of [-1, 1]) {
    for (let other = row + step; trace[other] === trace[row]; other += step) {
      const apart = Math.abs(time[other] - time[row]);
      if (!(apart > 0 && apart <= STEADYING_TIME)) break;
      if (Number.isNaN(column[other]) || metresBetween(lat[row], lon[row], lat[other], lon[other]) > 50)
        continue;
      total += column[other];
      count++;
    }
  }
  return total / count;
}

/** Walkers' readings, with who took each. */
export interface WalkBatch extends TrainingBatch {
  /** Each row's index into `traces`. */
  trace: Uint32Array;
  traces: readonly Trace[];
  /** How many days the rows come from. */
  days: number;
}

interface WalkTraining {
  batches: Map<Pollutant, WalkBatch>;
  /** The walks' mean share of the roadside excess, which stands in where a street is unknown. */
  usualRoadShare: number;
}

/** What the walkers measured, beside what the stations said at the time. */
export function walkTraining(network: StationNetwork, { traces, streetContext }: AirData): WalkTraining {
  const batches = new Map<Pollutant, WalkBatch>();
  const rows = keptRows(traces);
  if (!rows.length) return { batches, usualRoadShare: 0 };
  const [time, lat, lon] = [traces.time, traces.lat, traces.lon].map((column) => takeRows(column, rows));
  const queries = { time, lat, lon, streets: streetContext?.(lat, lon) };
  const usualRoadShare = mean(roadShares(queries)) ?? 0;
  const traceOf = new Uint32Array(traces.time.length);
  traces.traces.forEach(({ start, end }, at) => traceOf.fill(at, start, end));
  const trace = takeRows(traceOf, rows);
  const clock = wallClock(network.frame.zone);
  const days = new Float32Array(time.map((instant) => dayNumber(clock(instant))));
  const stretches = new Float32Array(time.map((instant) => Math.floor((instant - time[0]) / (10 * MINUTE))));
  const groupings = [days, new Float32Array(trace), stretches];
  for (const [pollutant, features] of featuresAt(network, queries, usualRoadShare)) {
    const column = traces.values[pollutant];
    if (!column) continue;
    const measured = takeRows(column, rows);
    const counts = groupings.map(
      (grouping) => new Set(grouping.filter((_, i) => !Number.isNaN(measured[i]))).size,
    );
    batches.set(pollutant, {
      ...features,
      measured,
      steadied: measured.map((_, i) => steadied(traces, column, rows[i], traceOf)),
      // Whole days are the honest thing to hold out, but a short campaign has too few.
      group: groupings.find((_, i) => counts[i] >= 3) ?? stretches,
      trace,
      traces: traces.traces,
      days: counts[0],
    });
  }
  return { batches, usualRoadShare };
}
