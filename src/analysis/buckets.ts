import type { TimedMean } from '../air';
import type { Selection } from './filter';

export interface Bucket extends TimedMean {
  key: number;
  count: number;
  lowest: number;
  peak: number;
  /** The standard deviation. */
  spread: number;
}

type Total = Record<'count' | 'hours' | 'sum' | 'squares' | 'lowest' | 'peak', number>;

const fresh = (): Total => ({ count: 0, hours: 0, sum: 0, squares: 0, lowest: Infinity, peak: -Infinity });

/** For each of so many rows, the end of the run of rows that are alike from it on. */
export function runEnds(length: number, likeNext: (row: number) => boolean): Uint32Array {
  const ends = new Uint32Array(length).fill(length);
  for (let row = length - 2; row >= 0; row--) ends[row] = likeNext(row) ? ends[row + 1] : row + 1;
  return ends;
}

/**
 * Sums up a selection over time by a key of each row, in the keys' order. A row whose key is NaN is left out. Given runs
 * within which the key is steady, it asks for the key once a run, which is several times as fast.
 */
export function bucketBy(
  { values, hours: weights, rows }: Omit<Selection, 'frame'>,
  keyOf: (row: number) => number,
  steadyUntil?: Uint32Array,
): Bucket[] {
  const totals = new Map<number, Total>();
  let lastKey = NaN;
  let total = fresh();
  for (let next = 0; next < rows.length;) {
    const key = keyOf(rows[next]);
    const end = steadyUntil ? steadyUntil[rows[next]] : rows[next] + 1;
    if (key !== lastKey)
      total = Number.isNaN(key) ? fresh() : (totals.get(key) ?? totals.set(key, fresh()).get(key)!);
    lastKey = key;
    let { count, hours, sum, squares, lowest, peak } = total;
    for (; next < rows.length && rows[next] < end; next++) {
      const value = values[rows[next]];
      const weight = weights[rows[next]];
      count++;
      hours += weight;
      sum += weight * value;
      squares += weight * value * value;
      if (value < lowest) lowest = value;
      if (value > peak) peak = value;
    }
    total.count = count;
    total.hours = hours;
    total.sum = sum;
    total.squares = squares;
    total.lowest = lowest;
    total.peak = peak;
  }
  return Array.from(totals, ([key, { count, hours, sum, squares, lowest, peak }]) => {
    const spread = Math.sqrt((Math.max(0, squares / hours - (sum / hours) ** 2) * count) / (count - 1));
    return { key, count, hours, mean: sum / hours, lowest, peak, spread };
  }).sort((a, b) => a.key - b.key);
}
