import { bisectLeft } from 'd3';
import { clamp } from '../../core/clamp';
import type { Calibration, Covariate, ZeroDrift } from '../../core/measurements';
import { POLLUTANTS, type Pollutant } from '../../core/pollutants';
import type { TraceTable } from '../../core/readings';
import type { Sensor } from '../sensors';
import { covariateColumns } from './covariates';

/** What a covariate's slope multiplies. */
export function termOf(covariate: Omit<Covariate, 'slope'>, value: number, reading: number): number {
  const { centre, range, scalesReading } = covariate;
  const departure = clamp(value, range[0], range[1]) - centre || 0;
  return scalesReading ? departure * reading : departure;
}

function driftAt({ times, offsets, memory }: ZeroDrift, time: number): number {
  const next = bisectLeft(times, time);
  if (next === 0 || next === times.length) {
    const end = next && next - 1;
    return offsets[end] * Math.exp(-Math.abs(time - times[end]) / memory);
  }
  const share = (time - times[next - 1]) / (times[next] - times[next - 1]);
  return offsets[next - 1] + share * (offsets[next] - offsets[next - 1]);
}

/** Gives a row's calibrated value. Cross-sensitivity is to the other channels as they were read. */
export function calibrator(
  table: TraceTable,
  pollutant: Pollutant,
  calibration: Calibration,
): (row: number) => number {
  const [time, values] = [table.time, covariateColumns(table)];
  const { slope, intercept, covariates, drift } = calibration;
  const readings = values[pollutant]!;
  const columns = covariates.map(({ column }) => values[column]);
  return (row) => {
    let air = slope * readings[row] + intercept + (drift ? driftAt(drift, time[row]) : 0);
    for (let i = 0; i < covariates.length; i++)
      air += covariates[i].slope * termOf(covariates[i], columns[i]?.[row] ?? NaN, readings[row]);
    return Math.max(0, air);
  };
}

export function withCalibrations(table: TraceTable, sensors: readonly Sensor[]): TraceTable {
  const values = { ...table.values };
  const calibrated = new Map<string | undefined, Pollutant[]>();
  for (const { id, traces, calibrations, pollutants } of sensors) {
    for (const pollutant of pollutants) {
      const calibration = calibrations[pollutant];
      if (!calibration) continue;
      if (values[pollutant] === table.values[pollutant]) values[pollutant] = values[pollutant]!.slice();
      const [column, airAt] = [values[pollutant]!, calibrator(table, pollutant, calibration)];
      for (const { start, end } of traces) for (let row = start; row < end; row++) column[row] = airAt(row);
      calibrated.set(id, [...(calibrated.get(id) ?? []), pollutant]);
    }
  }
  const traces = table.traces.map((trace) => {
    const own = [...(trace.calibrated ?? []), ...(calibrated.get(trace.sensor) ?? [])];
    return own.length ? { ...trace, calibrated: POLLUTANTS.filter((name) => own.includes(name)) } : trace;
  });
  return calibrated.size ? { ...table, traces, values } : table;
}
