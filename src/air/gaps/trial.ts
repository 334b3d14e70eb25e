// Trial gaps, cut where the answer is known, say how far to follow the model and how wide intervals must be
// (split conformal prediction, Lei et al. 2018).
import { range, sum } from 'd3';
import { clamp } from '../../core/clamp';
import type { Pollutant } from '../../core/pollutants';
import type { TraceTable } from '../../core/readings';
import { mapValues } from '../../core/records';
import { rowsAt, rowsOfTraces, rowsWhere, takeRows } from '../../core/rows';
import { MINUTE } from '../../core/time';
import { traceTable } from '../../measurements';
import type { AirData } from '../data';
import { NORMAL_90 } from '../estimate';
import { fitAirModel, type AirModel } from '../fit';
import { quantilesOf } from '../learner/ranges';
import { GOLDEN_RATIO, thinned } from '../learner/training-set';
import { bridge, logScaleOf, predictAlong } from './bridge';

export interface GapRule {
  /** From 0 to 1: how much of the model's rise and fall is followed. */
  follow: number;
  /** The interval's ends, in kriging's deviations. */
  low: number;
  high: number;
}

export const UNTRIED: GapRule = { follow: 1, low: -NORMAL_90, high: NORMAL_90 };

const LONGEST_GAP = 10 * MINUTE;
const HIDDEN_SHARE = 1 / 4;
const MOST_ROWS = 100_000;

/** A twentieth of fewer errors than this is no quantile. */
const FEWEST_ROWS = 60;

/** Each row's trial gap, counted from 1, or 0 outside them. Walks are cut out of step, so no street goes unseen. */
function trialGaps({ traces, time }: TraceTable): Uint32Array {
  const gaps = new Uint32Array(time.length);
  const chosen = thinned(Uint32Array.from(traces.keys()), (traces.length * MOST_ROWS) / time.length);
  let count = 0;
  for (const trace of chosen) {
    const { start, end } = traces[trace];
    const period = Math.min(LONGEST_GAP / HIDDEN_SHARE, time[end - 1] - time[start]);
    for (let row = start; row < end; row++) {
      if (!(((time[row] - time[start]) / period + trace * GOLDEN_RATIO) % 1 < HIDDEN_SHARE)) continue;
      gaps[row] = (row > start && gaps[row - 1]) || ++count;
    }
  }
  return gaps;
}

/** The model is fitted again without the trial gaps, or it would be judged on readings that it has learnt. */
export function tryGaps(model: AirModel, data: AirData): Partial<Record<Pollutant, GapRule>> {
  const gaps = trialGaps(data.traces);
  const values = mapValues(data.traces.values, (column) =>
    column.map((value, row) => (gaps[row] ? NaN : value)),
  );
  const all = rowsOfTraces({ ...data.traces, values });
  const cut = new Set(all.series.filter((_, row) => gaps[row]));
  const rows = rowsWhere(gaps.length, (row) => cut.has(all.series[row]));
  if (sum(gaps, Math.sign) < FEWEST_ROWS) return {};

  const { settings, asSensor, pollutants: only } = model;
  const blind = fitAirModel({ ...data, traces: { ...data.traces, values } }, { ...settings, asSensor, only });
  const table = traceTable(rowsAt(all, rows), data.traces.traces);
  const estimates = predictAlong(blind, data, table);
  const rules: Partial<Record<Pollutant, GapRule>> = {};
  for (const pollutant of blind.pollutants) {
    if (!table.values[pollutant]) continue;
    const { to } = logScaleOf(model, pollutant);
    const logs = table.values[pollutant].map(to);
    const truth = takeRows(data.traces.values[pollutant]!, rows).map(to);
    const bridged = (follow: number): ReturnType<typeof bridge> =>
      bridge(
        table,
        logs,
        estimates[pollutant]!.value.map((value) => follow * to(value)),
        (row) => !Number.isNaN(truth[row]),
      );
    const [without, within] = range(2).map((follow) => bridged(follow).level);
    const tried = rowsWhere(rows.length, (row) => Number.isFinite(without[row] + within[row] + truth[row]));
    if (tried.length < FEWEST_ROWS) continue;

    const change = (row: number): number => within[row] - without[row];
    const slope =
      sum(tried, (row) => change(row) * (truth[row] - without[row])) / sum(tried, (row) => change(row) ** 2);
    const follow = clamp(slope || 0, 0, 1);
    const { level, deviation } = bridged(follow);
    const errors = Float32Array.from(tried, (row) => (truth[row] - level[row]) / deviation[row]);
    const [low, high] = quantilesOf(errors, 0.05, 0.95);
    // A new gap can be worse than the few that were tried.
    const margin = Math.sqrt(1 + 1 / new Set(tried.map((row) => gaps[rows[row]])).size);
    rules[pollutant] = { follow, low: margin * Math.min(0, low), high: margin * Math.max(0, high) };
  }
  return rules;
}
