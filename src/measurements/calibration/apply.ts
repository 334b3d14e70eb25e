import { clamp } from '../../core/clamp';
import type { Calibration, Covariate } from '../../core/measurements';
import { POLLUTANTS, type Pollutant } from '../../core/pollutants';
import type { Columns, TraceTable } from '../../core/readings';
import type { Span } from '../rows';
import type { Sensor } from '../sensors';

/** What a covariate's slope multiplies. */
export function termOf(covariate: Omit<Covariate, 'slope'>, value: number, reading: number): number {
  const { centre, range, scalesReading } = covariate;
  const departure = clamp(value, range[0], range[1]) - centre || 0;
  return scalesReading ? departure * reading : departure;
}

/** Writes the calibrated values of some rows. Cross-sensitivity is to the other channels as they were read. */
export function writeCalibrated(
  into: Float32Array,
  { values, pollutant, calibration }: { values: Columns; pollutant: Pollutant; calibration: Calibration },
  { start, end }: Span,
): void {
  const { slope, intercept, covariates } = calibration;
  const readings = values[pollutant]!;
  const columns = covariates.map(({ column }) => values[column]);
  for (let row = start; row < end; row++) {
    let air = slope * readings[row] + intercept;
    for (let i = 0; i < covariates.length; i++)
      air += covariates[i].slope * termOf(covariates[i], columns[i]?.[row] ?? NaN, readings[row]);
    into[row] = Math.max(0, air);
  }
}

export function withCalibrations(table: TraceTable, sensors: readonly Sensor[]): TraceTable {
  const values = { ...table.values };
  const calibrated = new Map<string | undefined, Pollutant[]>();
  for (const { id, traces, calibrations, pollutants } of sensors) {
    for (const pollutant of pollutants) {
      const calibration = calibrations[pollutant];
      if (!calibration) continue;
      if (values[pollutant] === table.values[pollutant]) values[pollutant] = values[pollutant]!.slice();
      for (const trace of traces)
        writeCalibrated(values[pollutant]!, { values: table.values, pollutant, calibration }, trace);
      calibrated.set(id, [...(calibrated.get(id) ?? []), pollutant]);
    }
  }
  const traces = table.traces.map((trace) => {
    const own = [...(trace.calibrated ?? []), ...(calibrated.get(trace.sensor) ?? [])];
    return own.length ? { ...trace, calibrated: POLLUTANTS.filter((name) => own.includes(name)) } : trace;
  });
  return calibrated.size ? { ...table, traces, values } : table;
}
