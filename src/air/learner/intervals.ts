// Prediction intervals from normalised held-out errors, as in cross-conformal prediction (Vovk 2015).
import { mean } from 'd3';
import { memoise } from '../../core/memo';
import { predictLinear, type LinearModel } from '../../learn/linear';
import type { Range } from '../../learn/metrics';
import { fitRidge } from '../../learn/ridge';
import { NORMAL_90 } from '../estimate';
import type { Field } from '../field/field';
import type { InputTable } from '../inputs/table';
import { clip, plus, quantilesOf, rangeOf } from './ranges';

/** How large errors run under given conditions, and where the middle 90% of them fall. */
export interface IntervalModel {
  /** Predicts the logarithm of an error's size. Absent where nothing could be held out. */
  sizes?: { model: LinearModel; ranges: Range[] };
  /** The ends of the interval, as multiples of that size. */
  below: number;
  above: number;
  /** From 0 to 1: how far to fall back on the usual error of a station's estimate for another place. */
  doubt: number;
}

export const ASSUMED_INTERVALS: IntervalModel = { below: 0, above: 0, doubt: 1 };

/** A lone station or a coarse model misses a place in its city by about this share of the level. */
const USUAL_ERROR = 0.35;

/** Stations that agree more closely than this are copies of one source. */
const COPIES_ERROR = 0.005;

/** In resolutions. */
const LEAST_REACH = 0.1;

/** Estimates err more where neighbours disagree, the air is changing, stations are few, or traffic is near. */
const conditionsOf = memoise((table: InputTable) =>
  memoise(({ variability }: Field): Float32Array[] => {
    const [spread, change, sparseness] = [0, 1, 2].map(() => new Float32Array(table.x.length));
    for (let row = 0; row < spread.length; row++) {
      spread[row] = Math.log(table.nearSpread[row] + 0.1 * variability);
      change[row] = Math.log(
        Math.abs(table.hourBefore[row]) + Math.abs(table.hourAfter[row]) + 0.2 * variability,
      );
      sparseness[row] = Math.log(table.krigingVariance[row] + 1e-6);
    }
    return [spread, change, sparseness, table.roadShare];
  }),
);

function signsOfError(field: Field, table: InputTable, values: Float32Array): Float32Array[] {
  const level = new Float32Array(values.length);
  for (let row = 0; row < level.length; row++)
    level[row] = Math.log(Math.max(0, values[row]) + 0.3 * field.variability);
  return [level, ...conditionsOf(table)(field)];
}

interface HeldOut {
  field: Field;
  table: InputTable;
  measured: Float32Array;
  /** How many stations or days the rows come from. */
  independent: number;
}

/** `values` are estimates of `measured` that were made without its group. */
export function fitIntervals(
  { field, table, measured, independent }: HeldOut,
  values: Float32Array,
): IntervalModel {
  const errors = plus(measured, values, -1);
  const usual = mean(errors, Math.abs) ?? 0;
  if (usual <= COPIES_ERROR * field.mean) return ASSUMED_INTERVALS;
  const signs = signsOfError(field, table, values);
  const floor = 0.2 * usual;
  const logSizes = errors.map((error) => Math.log(Math.abs(error) + floor));
  const model = fitRidge(signs, logSizes, { penalty: 20 + (0.5 * errors.length) / independent });
  const sizes = predictLinear(model, signs);
  const [low, high] = quantilesOf(
    errors.map((error, row) => error / Math.exp(sizes[row])),
    0.05,
    0.95,
  );
  // A new station or day can be worse than the few that were seen.
  const margin = Math.sqrt(1 + 1 / independent);
  return {
    sizes: { model, ranges: signs.map(rangeOf) },
    below: margin * Math.max(0, -low),
    above: margin * Math.max(0, high),
    doubt: 1 / (1 + independent ** 3 / 4),
  };
}

/** How far each interval reaches below and above its value in ordinary conditions. */
export function reachesOf(
  { sizes, below, above, doubt }: IntervalModel,
  { field, table }: Pick<HeldOut, 'field' | 'table'>,
  values: Float32Array,
): { below: Float32Array; above: Float32Array } {
  const signs = sizes && signsOfError(field, table, values).map((sign, i) => clip(sign, sizes.ranges[i]));
  const logSizes = signs ? predictLinear(sizes.model, signs) : new Float32Array(values.length);
  const reaches = { below: new Float32Array(values.length), above: new Float32Array(values.length) };
  for (let row = 0; row < values.length; row++) {
    const seen = (1 - doubt) * Math.exp(2 * logSizes[row]);
    const assumed =
      doubt * (NORMAL_90 * (USUAL_ERROR * values[row] + field.resolution)) ** 2 +
      (LEAST_REACH * field.resolution) ** 2;
    reaches.below[row] = Math.sqrt(seen * below * below + assumed);
    reaches.above[row] = Math.sqrt(seen * above * above + assumed);
  }
  return reaches;
}
