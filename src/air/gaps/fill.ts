import type { TraceTable } from '../../core/readings';
import { concatRows, rowsAt, rowsOfTraces, rowsWhere, takeRows } from '../../core/rows';
import { HOUR } from '../../core/time';
import { traceTable } from '../../measurements';
import type { AirData } from '../data';
import type { AirEstimates, AirQueries } from '../estimate';
import type { AirModel } from '../fit';
import { predictAir } from '../predict';
import { bridge, logScaleOf, predictAlong } from './bridge';
import { tryGaps, UNTRIED } from './trial';

/** About this long after its last reading, a walk says no more than the model does. */
const FORGETTING_TIME = 6 * HOUR;

/** An estimate for every row of `traces`, by a model of `data`. Those of `rows` that are missing draw on their own walk's readings. */
export function fillGaps(
  model: AirModel,
  data: AirData,
  rows: Iterable<number>,
  traces: TraceTable = data.traces,
): AirEstimates {
  const wanted = new Set(rows);
  const estimates = predictAlong(model, data, traces);
  const rules = tryGaps(model, data);
  for (const pollutant of model.pollutants) {
    const measured = traces.values[pollutant];
    if (!measured) continue;
    const { follow, ...ends } = rules[pollutant] ?? UNTRIED;
    const { to, from } = logScaleOf(model, pollutant);
    const estimate = estimates[pollutant]!;
    const drift = estimate.value.map((value) => follow * to(value));
    const { level, deviation, distance } = bridge(traces, measured.map(to), drift, (row) => wanted.has(row));
    for (const part of ['low', 'value', 'high'] as const) {
      const [column, reach] = [estimate[part], part === 'value' ? 0 : ends[part]];
      for (let row = 0; row < level.length; row++) {
        if (Number.isNaN(level[row])) continue;
        const kept = Math.exp(-((distance[row] / FORGETTING_TIME) ** 2));
        column[row] += kept * (from(level[row] + reach * deviation[row]) - column[row]);
      }
    }
  }
  return estimates;
}

/** Estimates for queries that each name the trace whose gap they are in. A name that no trace has is a new walk. */
export function predictInTraces(
  model: AirModel,
  data: AirData,
  queries: AirQueries,
  names: readonly string[],
): AirEstimates {
  const { traces } = data;
  const estimates = predictAir(model, queries);
  const numbers = new Map(traces.traces.map(({ id }, number) => [id, number]));
  const asked = rowsWhere(names.length, (row) => numbers.has(names[row]));
  if (!asked.length) return estimates;
  const [time, lat, lon] = [queries.time, queries.lat, queries.lon].map((column) => takeRows(column, asked));
  const series = asked.map((row) => numbers.get(names[row])!);
  const gaps = { series, time, lat, lon, values: {} };
  const own = new Set(series);
  const held = rowsOfTraces(traces);
  const readings = rowsAt(
    held,
    rowsWhere(held.time.length, (row) => own.has(held.series[row])),
  );
  const all = concatRows([gaps, readings]);
  const order = Uint32Array.from(all.time.keys()).sort(
    (a, b) => all.series[a] - all.series[b] || all.time[a] - all.time[b],
  );
  const table = traceTable(rowsAt(all, order), traces.traces);
  const filled = fillGaps(
    model,
    data,
    rowsWhere(order.length, (row) => order[row] < asked.length),
    table,
  );
  for (const pollutant of model.pollutants) {
    for (const part of ['value', 'low', 'high', 'cautions'] as const) {
      order.forEach((from, row) => {
        if (from < asked.length) estimates[pollutant]![part][asked[from]] = filled[pollutant]![part][row];
      });
    }
  }
  return estimates;
}
