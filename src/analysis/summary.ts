import { bisectRight, cumsum } from 'd3';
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
 * Exact quantiles, interpolated as d3's are. A histogram finds the few values near each one and only those are
 * sorted, which for a million values is several times as fast as selecting by comparisons.
 */
function quantiles(values: Float32Array, [low, high]: number[], shares: number[]): number[] {
  const binsPerUnit = high > low ? (BINS - 1) / (high - low) : 0;
  const counts = new Uint32Array(BINS);
  for (let i = 0; i < values.length; i++) counts[((values[i] - low) * binsPerUnit) | 0]++;
  const ends = cumsum(counts);
  return shares.map((share) => {
    const position = (values.length - 1) * share;
    const [first, last] = [Math.floor(position), Math.ceil(position)].map((rank) => bisectRight(ends, rank));
    const before = ends[first] - counts[first];
    const near = new Float32Array(ends[last] - before);
    for (let i = 0, found = 0; i < values.length; i++) {
      const bin = ((values[i] - low) * binsPerUnit) | 0;
      // One unsigned comparison, since two would be mispredicted half the time at the median.
      if ((bin - first) >>> 0 <= last - first) near[found++] = values[i];
    }
    near.sort();
    const below = near[Math.floor(position) - before];
    return below + (near[Math.ceil(position) - before] - below) * (position % 1);
  });
}

export function summarise({ frame, values, rows }: Selection): Summary {
  if (!rows.length) return { count: 0, hours: 0, mean: NaN, median: NaN, high: NaN, peak: NaN };
  const chosen = new Float32Array(rows.length);
  let sum = 0;
  let hours = 0;
  let lowest = Infinity;
  let peak = -Infinity;
  for (let i = 0; i < rows.length; i++) {
    const value = (chosen[i] = values[rows[i]]);
    sum += value;
    hours += frame.hours[rows[i]];
    if (value < lowest) lowest = value;
    if (value > peak) peak = value;
  }
  const [median, high] = quantiles(chosen, [lowest, peak], [0.5, 0.95]);
  return { count: rows.length, hours, mean: sum / rows.length, median, high, peak };
}
