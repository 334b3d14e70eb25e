import { bisectRight, deviation, sum } from 'd3';
import { clamp } from '../../core/clamp';
import type { Pollutant } from '../../core/pollutants';
import type { Trace, TraceTable, WordColumn } from '../../core/readings';
import { foldOfRows } from '../../learn/folds';
import { usableRows } from './training-set';
import type { WalkBatch } from './walks';

/** How many times higher than the stations' estimate the sensors read. */
export interface Gains {
  bySensor: Map<string, number>;
  /** Of all sensors together. */
  pooled: number;
  /** How much one sensor differs from the next, as a share of that. */
  spread: number;
}

const FOLDS = 4;

/** One hour says as much about the stations' error as about the sensor, so its gain goes halfway to the pool's. */
const PRIOR_HOURS = 1;

/** Further out than this, a reading is no multiple of the air. */
const [LEAST_GAIN, MOST_GAIN] = [0.1, 10];

export const gainOf = ({ bySensor, pooled }: Gains, sensor = ''): number => bySensor.get(sensor) ?? pooled;

export const isCalibrated = ({ calibrated }: Trace, pollutant: Pollutant): boolean =>
  !!calibrated?.includes(pollutant);

/** The sensor of each row of the traces, or of some. */
export function sensorColumn({ traces, time }: TraceTable, rows?: Uint32Array): WordColumn {
  const words = [...new Set(['', ...traces.map(({ sensor = '' }) => sensor)])];
  const [ends, numbers] = [
    traces.map(({ end }) => end),
    traces.map(({ sensor = '' }) => words.indexOf(sensor)),
  ];
  return {
    words,
    index: (rows ?? Uint32Array.from(time.keys())).map((row) => numbers[bisectRight(ends, row)]),
  };
}

interface Totals {
  measured: number;
  expected: number;
  hours: Set<number>;
}

/** Ratios of sums, shrunk towards the pool. `heldOut` is each row's gain as the other folds see its sensor. */
export function fitGains(batch: WalkBatch): { gains: Gains; heldOut: Float32Array } {
  const { table, measured, trace, traces, group } = batch;
  const [rows, fold] = [usableRows(batch), foldOfRows(group, FOLDS)];
  const sensorAt = (row: number): string => traces[trace[row]].sensor ?? '';
  const gainsWithout = (left: number): Gains => {
    const totals = new Map<string, Totals>();
    const ofTrace: Totals[] = [];
    const totalsOf = (row: number): Totals => {
      if (!totals.has(sensorAt(row)))
        totals.set(sensorAt(row), { measured: 0, expected: 0, hours: new Set() });
      return totals.get(sensorAt(row))!;
    };
    rows.forEach((row) => {
      if (fold[row] === left) return;
      const own = (ofTrace[trace[row]] ??= totalsOf(row));
      own.measured += measured[row];
      own.expected += table.general[row] + table.increment[row];
      own.hours.add(table.hour[row]);
    });
    const ratioOf = (some: Totals[]): number =>
      clamp(sum(some, (own) => own.measured) / sum(some, (own) => own.expected) || 1, LEAST_GAIN, MOST_GAIN);
    const pooled = ratioOf([...totals.values()]);
    const shrunk = (own: Totals): number =>
      pooled + (ratioOf([own]) - pooled) / (1 + PRIOR_HOURS / own.hours.size);
    const bySensor = new Map(Array.from(totals, ([sensor, own]) => [sensor, shrunk(own)]));
    return { bySensor, pooled, spread: (deviation(bySensor.values()) ?? 0) / pooled };
  };
  const gains = gainsWithout(-1);
  const folds = Array.from({ length: FOLDS }, (_, left) => gainsWithout(left));
  const heldOut = measured.map(
    (_, row) => (gains.pooled * gainOf(folds[fold[row]], sensorAt(row))) / folds[fold[row]].pooled,
  );
  return { gains, heldOut };
}
