import type { TraceTable } from '../core/readings';
import type { StreetContext } from '../core/streets';
import { MINUTE } from '../core/time';
import type { AirEstimates } from './estimate';
import { predictAir, type AirModel } from './model';

/** An estimate for every row of `traces`, in which a missing value also leans on its own walk's readings. */
export function fillGaps(model: AirModel, traces: TraceTable, streets?: StreetContext): AirEstimates {
  const { time, lat, lon } = traces;
  const estimates = predictAir(model, { time, lat, lon, streets });
  for (const pollutant of model.pollutants) {
    const measured = traces.values[pollutant];
    if (!measured) continue;
    const { value, low, high } = estimates[pollutant]!;
    for (const { start, end } of traces.traces) {
      let [error, seen] = [0, -Infinity];
      for (let row = start; row < end; row++) {
        if (!Number.isNaN(measured[row])) [error, seen] = [measured[row] - value[row], time[row]];
        const shift = error * Math.exp((seen - time[row]) / (10 * MINUTE));
        for (const column of [value, low, high]) column[row] = Math.max(0, column[row] + shift);
      }
    }
  }
  return estimates;
}
