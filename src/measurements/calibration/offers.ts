import { extent, mean } from 'd3';
import type { Calibration, Edit, Measurements } from '../../core/measurements';
import { memoise } from '../../core/memo';
import type { Pollutant } from '../../core/pollutants';
import { dayNumber, wallClock } from '../../core/time';
import { readingsOf } from '../readings';
import { hasValue } from '../../core/rows';
import { calibrator } from './apply';
import { covariateColumns } from './covariates';
import { fitEquation } from './fit';
import { hourlyMeans, pairedHours, type PairedHour } from './pairs';

export interface CalibrationRequest {
  sensor: string;
  pollutant: Pollutant;
  /** The station that the sensor stood beside while it logged no position, where the study has several. */
  station?: string;
  typed?: Pick<Calibration, 'slope' | 'intercept'>;
}

export interface CalibrationOffer {
  calibration: Calibration;
  /** The names of the stations that it is judged against. */
  stations: string[];
  /** Hourly means; empty where the sensor never met a station. */
  hours: { time: Float64Array; reference: Float32Array; before: Float32Array; after: Float32Array };
}

/** The US EPA's correction of a PurpleAir's `cf_1` channels (Barkjohn et al. 2021): 0.524 × PM2.5 − 0.0862 × RH + 5.75. */
const PURPLE_AIR: Calibration = {
  method: 'published',
  slope: 0.524,
  intercept: 5.75 - 0.0862 * 50,
  covariates: [{ column: 'humidity', slope: -0.0862, centre: 50, range: [0, 100] }],
};

/** One or two hours would calibrate a sensor to whatever happened to pass it. */
const FEWEST_HOURS = 3;

const withoutCalibrations = memoise((edits: Edit[]) =>
  edits.some(({ kind }) => kind === 'calibrate') ? edits.filter(({ kind }) => kind !== 'calibrate') : edits,
);

const rootMeanSquare = (errors: Float32Array): number => Math.sqrt(mean(errors, (error) => error * error)!);

/** The ways in which a sensor's readings of a pollutant can be calibrated, the best founded first. */
export function calibrationOffers(
  measurements: Measurements,
  request: CalibrationRequest,
): CalibrationOffer[] {
  const { sensor, pollutant, station, typed } = request;
  const readings = readingsOf({ ...measurements, edits: withoutCalibrations(measurements.edits) });
  const values = covariateColumns(readings.traces);
  const { traces, pollutants } = readings.sensors.find(({ id }) => id === sensor) ?? {};
  if (!traces || !pollutants?.includes(pollutant)) return [];
  const [colocated, passed] = [true, false].map((beside) =>
    pairedHours(readings, { traces, pollutant, station }, beside),
  );
  const daysOf = (hours: PairedHour[]): number[] =>
    hours.map(({ time }) => dayNumber(wallClock(readings.zone)(time)));

  const offerOf = (
    calibration: Calibration,
    hours: PairedHour[],
    heldOut?: Float32Array,
  ): CalibrationOffer => {
    const reference = Float32Array.from(hours, (hour) => hour.reference);
    const before = hourlyMeans(hours, (row) => values[pollutant]![row]);
    const after = hourlyMeans(hours, calibrator(readings.traces, pollutant, calibration));
    const errorsOf = (column: Float32Array): Float32Array => column.map((value, at) => value - reference[at]);
    const fit = {
      hours: hours.length,
      days: new Set(daysOf(hours)).size,
      range: extent(reference) as [number, number],
      rmseBefore: rootMeanSquare(errorsOf(before)),
      rmseAfter: rootMeanSquare(heldOut ?? errorsOf(after)),
      heldOut: !!heldOut,
    };
    return {
      calibration: hours.length ? { ...calibration, fit } : calibration,
      stations: [...new Set(hours.map(({ site }) => readings.stations.sites[site].name))],
      hours: { time: Float64Array.from(hours, ({ time }) => time), reference, before, after },
    };
  };
  const fitted = (method: 'colocation' | 'passes', hours: PairedHour[]): CalibrationOffer[] => {
    // A few minutes in a street against an hour on a roof scatter too much to fix more than a gain.
    const fit =
      hours.length >= FEWEST_HOURS &&
      fitEquation({ values, pollutant, hours, days: daysOf(hours) }, { gainOnly: method === 'passes' });
    return fit ? [offerOf({ method, ...fit.equation }, hours, fit.heldOut)] : [];
  };
  const judging = colocated.length >= FEWEST_HOURS ? colocated : passed;
  const hasHumidity = traces.some((trace) => hasValue(values.humidity, trace));
  return [
    ...fitted('colocation', colocated),
    ...(passed.length > colocated.length ? fitted('passes', passed) : []),
    ...(pollutant === 'pm25' && hasHumidity ? [offerOf(PURPLE_AIR, judging)] : []),
    ...(typed ? [offerOf({ method: 'factor', ...typed, covariates: [] }, judging)] : []),
  ];
}
