import { mean, median, sum } from 'd3';
import { metresBetween } from '../../core/geo';
import { POLLUTANTS, type Pollutant } from '../../core/pollutants';
import type { Station, TraceTable } from '../../core/readings';
import { dayNumber, MINUTE, SECOND, wallClock } from '../../core/time';
import { rowsWhere, takeRows } from '../../learn/rows';
import type { AirData } from '../data';
import { gridOf, hourAt, slotOf } from '../field/grid';
import { fitPollutantField, type StationNetwork } from '../field/network';
import { describe } from '../inputs/describe';
import { roadShares } from '../street/fall-off';
import { GOLDEN_RATIO, thinned, type Examples } from './examples';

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

/** Where stations miss most of the walks' hours, the walks' hourly mean becomes one more station in those hours. */
export function withWalksAsStation(network: StationNetwork, { stations, traces }: AirData): StationNetwork {
  const { frame } = network;
  const pollutants = { ...network.pollutants };
  for (const pollutant of POLLUTANTS) {
    const [column, grid] = [traces.values[pollutant], pollutants[pollutant]?.field.grid];
    if (!column) continue;
    const known = rowsWhere(column.length, (row) => Number.isFinite(column[row] + traces.time[row]));
    const missed = known.filter((row) => !grid || slotOf(grid, hourAt(frame, traces.time[row])) < 0);
    if (missed.length <= known.length / 2) continue;
    const [lat, lon] = [traces.lat, traces.lon].map(
      (axis) => median(takeRows(axis, thinned(missed, 5000))) ?? NaN,
    );
    const walks: Station = { id: '', name: '', kind: 'general', lat, lon };
    const count = stations.time.length;
    const [time, value] = [
      new Float64Array(count + missed.length),
      new Float32Array(count + missed.length).fill(NaN),
    ];
    const site = new Uint32Array(time.length).fill(stations.sites.length);
    site.set(stations.site);
    time.set(stations.time);
    time.set(takeRows(traces.time, missed), count);
    value.set(stations.values[pollutant] ?? []);
    value.set(takeRows(column, missed), count);
    const joined = gridOf(frame, { sites: [...stations.sites, walks], site, time, value });
    if (joined) pollutants[pollutant] = { ...fitPollutantField(frame, joined), fromWalks: true };
  }
  return { ...network, pollutants };
}

interface WalkExamples {
  examples: Map<Pollutant, Examples>;
  /** The walks' mean share of the roadside excess, which stands in where a street is unknown. */
  usualRoadShare: number;
}

/** What the walkers measured, beside what the stations said at the time. */
export function walkExamples(network: StationNetwork, { traces, streetContext }: AirData): WalkExamples {
  const examples = new Map<Pollutant, Examples>();
  const rows = keptRows(traces);
  if (!rows.length) return { examples, usualRoadShare: 0 };
  const [time, lat, lon] = [traces.time, traces.lat, traces.lon].map((column) => takeRows(column, rows));
  const queries = { time, lat, lon, streets: streetContext?.(lat, lon) };
  const usualRoadShare = mean(roadShares(queries)) ?? 0;
  const traceOf = new Uint32Array(traces.time.length);
  traces.traces.forEach(({ start, end }, trace) => traceOf.fill(trace, start, end));
  const clock = wallClock(network.frame.zone);
  const days = new Float32Array(time.map((instant) => dayNumber(clock(instant))));
  const stretches = new Float32Array(time.map((instant) => Math.floor((instant - time[0]) / (10 * MINUTE))));
  const groupings = [days, new Float32Array(takeRows(traceOf, rows)), stretches];
  for (const [pollutant, description] of describe(network, queries, usualRoadShare)) {
    const column = traces.values[pollutant];
    if (!column) continue;
    const measured = takeRows(column, rows);
    const counts = groupings.map(
      (grouping) => new Set(grouping.filter((_, i) => !Number.isNaN(measured[i]))).size,
    );
    const batch = {
      ...description,
      measured,
      steadied: measured.map((_, i) => steadied(traces, column, rows[i], traceOf)),
      // Whole days are the honest thing to hold out, but a short campaign has too few.
      group: groupings.find((_, i) => counts[i] >= 3) ?? stretches,
    };
    examples.set(pollutant, { from: 'traces', batches: [batch], independent: counts[0] });
  }
  return { examples, usualRoadShare };
}
