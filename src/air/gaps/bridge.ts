// A walk's own readings carried across its gaps on the log scale, with the model's estimate as a drift.
import { deviation as standardDeviation } from 'd3';
import type { Pollutant } from '../../core/pollutants';
import type { TraceTable } from '../../core/readings';
import { HOUR, MINUTE, SECOND } from '../../core/time';
import { bridgeGaps, type Bridged } from '../../learn/gap-bridging';
import { fitVariogram, semivariance } from '../../learn/variogram';
import type { AirData } from '../data';
import type { AirEstimates } from '../estimate';
import type { AirModel } from '../fit';
import { sensorColumn } from '../learner/gains';
import { predictAir } from '../predict';

/** How long a departure lasts along a walk: a passing vehicle, a street, a district, the weather. */
const RANGES = [15 * SECOND, 90 * SECOND, 10 * MINUTE, HOUR];

/** Walks are compared by their changes over this many readings. */
const ROUGHNESS_STEP = 30;

/** A walk's roughness counts as much as the campaign's once it has this many separate changes. */
const PRIOR_CHANGES = 5;

export interface LogScale {
  to: (value: number) => number;
  from: (log: number) => number;
}

/** Noise grows with the level, but is never finer than the instrument's last digit. */
export function logScaleOf(model: AirModel, pollutant: Pollutant): LogScale {
  const { resolution } = model.network.pollutants[pollutant]!.field;
  return {
    to: (value) => Math.log(Math.max(0, value) + resolution),
    from: (log) => Math.max(0, Math.exp(log) - resolution),
  };
}

export function predictAlong(model: AirModel, { streetContext }: AirData, traces: TraceTable): AirEstimates {
  const { time, lat, lon } = traces;
  return predictAir(model, {
    time,
    lat,
    lon,
    streets: streetContext?.(lat, lon),
    sensors: sensorColumn(traces),
  });
}

/** Kriges what `drift` leaves of `logs`, and adds it back. A calm walk gets a smaller deviation than a gusty one. */
export function bridge(
  { traces: runs, time }: TraceTable,
  logs: Float32Array,
  drift: Float32Array,
  wanted: (row: number) => boolean,
): Bridged {
  const series = { runs, time, values: logs.map((log, row) => log - drift[row]) };
  const { level, deviation, distance } = bridgeGaps(series, fitVariogram(series, RANGES), wanted);
  const usual = semivariance(series, ROUGHNESS_STEP).variance;
  for (const run of runs) {
    const own = semivariance({ ...series, runs: [run] }, ROUGHNESS_STEP);
    const changes = own.count / ROUGHNESS_STEP;
    const roughness = Math.sqrt(
      (PRIOR_CHANGES + (changes * own.variance) / usual) / (PRIOR_CHANGES + changes),
    );
    const spread = standardDeviation(series.values.subarray(run.start, run.end)) ?? 0;
    for (let row = run.start; row < run.end; row++) {
      level[row] += drift[row];
      // However gusty a walk is, its own mean would miss by no more than its spread.
      deviation[row] = Math.min(deviation[row] * (roughness || 1), Math.max(deviation[row], spread));
    }
  }
  return { level, deviation, distance };
}
