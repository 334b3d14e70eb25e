import { bisectRight, cumsum } from 'd3';
import { clamp } from '../core/clamp';
import { bucketBy, type Bucket } from './buckets';
import type { Selection } from './filter';

export interface Summary {
  count: number;
  /** The time that the readings stand for. */
  hours: number;
  mean: number;
  median: number;
  /** The 95th percentile. */
  high: number;
  peak: number;
}

const BINS = 2048;

/**
 * Exact quantiles over time. Each is the mean of the sorted values over the time of an average reading, which for
 * equal intervals is d3's interpolation. A histogram finds the few values near each one and only those are sorted,
 * which for a million values is several times as fast as selecting by comparisons.
 */
function quantiles({ values, hours, rows }: Selection, whole: Bucket, shares: number[]): number[] {
  const { lowest, peak } = whole;
  const binsPerUnit = peak > lowest ? (BINS - 1) / (peak - lowest) : 0;
  const bins = new Uint16Array(rows.length);
  const binHours = new Float64Array(BINS);
  for (let i = 0; i < rows.length; i++)
    binHours[(bins[i] = ((values[rows[i]] - lowest) * binsPerUnit) | 0)] += hours[rows[i]];
  const ends = cumsum(binHours);
  const width = whole.hours / whole.count;
  return shares.map((share) => {
    const from = share * (whole.hours - width);
    const [first, last] = [from, from + width].map((position) => bisectRight(ends, position));
    const near = new Map<number, number>();
    for (let i = 0; i < rows.length; i++) {
      // One unsigned comparison, since two would be mispredicted half the time at the median.
      if ((bins[i] - first) >>> 0 > last - first) continue;
      near.set(values[rows[i]], (near.get(values[rows[i]]) ?? 0) + hours[rows[i]]);
    }
    let [passed, total] = [ends[first] - binHours[first] - from, 0];
    for (const value of Float32Array.from(near.keys()).sort()) {
      const before = clamp(passed, 0, width);
      passed += near.get(value)!;
      total += value * (clamp(passed, 0, width) - before);
    }
    return total / width;
  });
}

export function summarise(selection: Selection): Summary {
  const [whole] = bucketBy(selection, () => 0, selection.frame.hourEnd);
  if (!whole) return { count: 0, hours: 0, mean: NaN, median: NaN, high: NaN, peak: NaN };
  const [median, high] = quantiles(selection, whole, [0.5, 0.95]);
  return { count: whole.count, hours: whole.hours, mean: whole.mean, median, high, peak: whole.peak };
}
