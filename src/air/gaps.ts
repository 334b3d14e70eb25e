import type { TraceTable } from '../core/readings';
import type { StreetContext } from '../core/streets';
import { HOUR, MINUTE, SECOND } from '../core/time';
import { bridgeGaps, fitMemory } from '../learn/gap-bridging';
import { NORMAL_90, type AirEstimates } from './estimate';
import type { AirModel } from './fit';
import { predictAir } from './predict';

/** How long a model's error lasts along a walk: a passing vehicle, a street, a district, a sensor's bias. */
const FADE_TIMES = [15 * SECOND, 90 * SECOND, 10 * MINUTE, 6 * HOUR];

/**
 * An estimate for every row of `traces`. Where a value is missing, the model's errors at the same walk's
 * readings on either side are carried across the gap.
 */
export function fillGaps(model: AirModel, traces: TraceTable, streets?: StreetContext): AirEstimates {
  const { time, lat, lon } = traces;
  const estimates = predictAir(model, { time, lat, lon, streets });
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
