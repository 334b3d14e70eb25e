import type { Selection } from './filter';

export interface Bucket {
  key: number;
  count: number;
  mean: number;
  lowest: number;
  peak: number;
  /** The standard deviation. */
  spread: number;
}

type Total = Record<'count' | 'sum' | 'squares' | 'lowest' | 'peak', number>;

const fresh = (): Total => ({ count: 0, sum: 0, squares: 0, lowest: Infinity, peak: -Infinity });

/** Sums up a selection by a key of each row, in the keys' order. A row whose key is NaN is left out. */
export function bucketBy(
  { values, rows }: Pick<Selection, 'values' | 'rows'>,
  keyOf: (row: number) => number,
): Bucket[] {
  const totals = new Map<number, Total>();
  // Rows come in runs with the same key, so most of them need no look-up.
  let lastKey = NaN;
  let total = fresh();
  for (let i = 0; i < rows.length; i++) {
    const key = keyOf(rows[i]);
    if (Number.isNaN(key)) continue;
    if (key !== lastKey) total = totals.get(key) ?? totals.set(key, fresh()).get(key)!;
    lastKey = key;
    const value = values[rows[i]];
    total.count++;
    total.sum += value;
    total.squares += value * value;
    if (value < total.lowest) total.lowest = value;
    if (value > total.peak) total.peak = value;
  }
  return Array.from(totals, ([key, { count, sum, squares, lowest, peak }]) => {
    const spread = Math.sqrt(Math.max(0, squares - (sum * sum) / count) / (count - 1));
    return { key, count, mean: sum / count, lowest, peak, spread };
  }).sort((a, b) => a.key - b.key);
}
