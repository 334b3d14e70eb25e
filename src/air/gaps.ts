import type { TraceTable } from '../core/readings';
import { concatRows, rowsAt, rowsOfTraces, rowsWhere, takeRows } from '../core/rows';
import type { StreetContext } from '../core/streets';
import { HOUR, MINUTE, SECOND } from '../core/time';
import { bridgeGaps, fitMemory } from '../learn/gap-bridging';
import { traceTable } from '../measurements';
import type { AirData } from './data';
import { NORMAL_90, type AirEstimates, type AirQueries } from './estimate';
import type { AirModel } from './fit';
import { sensorColumn } from './learner/gains';
import { predictAir } from './predict';

/** How long a model's error lasts along a walk: a passing vehicle, a street, a district, a sensor's bias. */
const FADE_TIMES = [15 * SECOND, 90 * SECOND, 10 * MINUTE, 6 * HOUR];

/**
 * An estimate for every row of `traces`. Where a value is missing, the model's errors at the same walk's
 * readings on either side are carried across the gap.
 */
export function fillGaps(model: AirModel, traces: TraceTable, streets?: StreetContext): AirEstimates {
  const { time, lat, lon } = traces;
  const estimates = predictAir(model, { time, lat, lon, streets, sensors: sensorColumn(traces) });
  for (const pollutant of model.pollutants) {
    const measured = traces.values[pollutant];
    if (!measured) continue;
    const { value, low, high } = estimates[pollutant]!;
    const scales = high.map((top, row) => top - low[row] + 1e-3);
    const errors = measured.map((reading, row) => (reading - value[row]) / scales[row]);
    const series = { runs: traces.traces, time, values: errors };
    const { mean, deviation } = bridgeGaps(series, fitMemory(series, FADE_TIMES));
    for (let row = 0; row < time.length; row++) {
      if (Number.isNaN(mean[row])) continue;
      const reach = NORMAL_90 * deviation[row] * scales[row];
      value[row] = Math.max(0, value[row] + mean[row] * scales[row]);
      low[row] = Math.max(0, value[row] - reach);
      high[row] = value[row] + reach;
    }
  }
  return estimates;
}

/** Estimates for queries that each name the trace whose gap they are in. A name that no trace has is a new walk. */
export function predictInTraces(
  model: AirModel,
  { traces, streetContext }: AirData,
  queries: AirQueries,
  names: readonly string[],
): AirEstimates {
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
  const filled = fillGaps(model, table, streetContext?.(table.lat, table.lon));
  for (const pollutant of model.pollutants) {
    for (const part of ['value', 'low', 'high', 'cautions'] as const) {
      order.forEach((from, row) => {
        if (from < asked.length) estimates[pollutant]![part][asked[from]] = filled[pollutant]![part][row];
      });
    }
  }
  return estimates;
}
