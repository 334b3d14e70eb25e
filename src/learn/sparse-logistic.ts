// Logistic regression by dual coordinate ascent (Shalev-Shwartz and Zhang 2013).
import { range, shuffler } from 'd3';
import { seededRandom } from '../core/random';
import { sigmoid } from './sigmoid';

/** The entries of a row that are not zero. */
export interface SparseRow {
  columns: Int32Array;
  values: Float32Array;
}

export interface SparseExample {
  row: SparseRow;
  /** 0 or 1. */
  label: number;
  /** The log-odds before any learning, which the slopes correct. */
  offset: number;
}

const MOST_PASSES = 50;
/** The mean change of the examples' probabilities in a pass at which the fit has settled. */
const TOLERANCE = 2e-3;

export function sparseDot({ columns, values }: SparseRow, slopes: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < columns.length; i++) sum += values[i] * slopes[columns[i]];
  return sum;
}

/** Solves `logOdds + reach × sigmoid(logOdds) = total`. From 0, Newton's steps on this curve never overshoot. */
function settle(total: number, reach: number): number {
  let [logOdds, probability] = [0, 0.5];
  for (let step = Infinity; Math.abs(step) > 0.01; probability = sigmoid(logOdds)) {
    step = (total - logOdds - reach * probability) / (1 + reach * probability * (1 - probability));
    logOdds += step;
  }
  return probability;
}

/**
 * The slopes of an L2 logistic regression, where `penalty` is scikit-learn's 1 / C. It ascends the dual one
 * example at a time, so its cost is that of the entries and not of the `width`. For an intercept, add a column.
 */
export function fitSparseLogistic(
  examples: readonly SparseExample[],
  { width, penalty }: { width: number; penalty: number },
): Float32Array {
  const slopes = new Float32Array(width);
  const fitted = Float64Array.from(examples, ({ label }) => label);
  const reaches = examples.map(
    ({ row }) => row.values.reduce((sum, value) => sum + value * value, 0) / penalty,
  );
  const shuffle = shuffler(seededRandom(1).uniform);
  const order = range(examples.length);
  for (let pass = 0, moved = Infinity; pass < MOST_PASSES && moved > TOLERANCE * order.length; pass++) {
    moved = 0;
    for (const example of shuffle(order)) {
      const { row, offset } = examples[example];
      const total = offset + sparseDot(row, slopes) + reaches[example] * fitted[example];
      const change = fitted[example] - settle(total, reaches[example]);
      fitted[example] -= change;
      moved += Math.abs(change);
      const step = change / penalty;
      for (let i = 0; i < row.columns.length; i++) slopes[row.columns[i]] += step * row.values[i];
    }
  }
  return slopes;
}
