// The variogram in time of a series with gaps and spikes.
import { sum } from 'd3';
import { nonNegativeFit } from './non-negative';
import { medianOf, quantileOf } from './quantile';

/** Readings in time order from each run's `start` up to its `end`. NaN is missing. */
export interface GappedSeries {
  runs: readonly { start: number; end: number }[];
  time: Float64Array;
  values: Float32Array;
}

/** A nugget, and the sills of exponential structures with these ranges in time. */
export interface Variogram {
  ranges: readonly number[];
  nugget: number;
  sills: Float64Array;
}

/** Lags in readings, each stretch between them three times as long as the last. */
export const STEPS = [1, 4, 13, 40, 121, 364, 1093];

export function rowsWithValue(values: Float32Array, start: number, end: number): number[] {
  const rows: number[] = [];
  for (let row = start; row < end; row++) if (!Number.isNaN(values[row])) rows.push(row);
  return rows;
}

const MOST_PAIRS = 20_000;

/** The square of the size that nine in ten standard normal errors stay under. */
const NORMAL_SQUARE = 2.706;

/**
 * From the ninth decile of the changes (Armstrong and Delfiner 1980). Spikes would inflate their mean square, and a
 * coarse last digit makes their median zero.
 */
export function semivariance(
  { runs, time, values }: GappedSeries,
  step: number,
): { apart: number; variance: number; count: number } {
  const stride = Math.ceil(sum(runs, ({ start, end }) => end - start) / MOST_PAIRS);
  const [squares, times]: number[][] = [[], []];
  for (const { start, end } of runs) {
    // Steps count readings, since a logger may write this column on some of its rows only.
    const known = rowsWithValue(values, start, end);
    for (let i = step; i < known.length; i += stride) {
      squares.push((values[known[i]] - values[known[i - step]]) ** 2);
      times.push(time[known[i]] - time[known[i - step]]);
    }
  }
  const variance = (quantileOf(squares, 0.9) || 0) / (2 * NORMAL_SQUARE);
  return { apart: medianOf(times), variance, count: squares.length * stride };
}

export function fitVariogram(series: GappedSeries, ranges: readonly number[]): Variogram {
  const lags = STEPS.map((step) => semivariance(series, step))
    .filter(({ count }) => count)
    .map(({ apart, variance }) => ({ apart, variance: variance + 1e-6 }));
  // Dividing by each lag's variance makes the short lags, which matter most, count as much as the long.
  const structures = ranges.map((time) =>
    Float64Array.from(lags, (lag) => (1 - Math.exp(-lag.apart / time)) / lag.variance),
  );
  const [nugget, ...sills] = nonNegativeFit(
    [Float64Array.from(lags, (lag) => 1 / lag.variance), ...structures],
    new Float64Array(lags.length).fill(1),
  );
  return { ranges, nugget: Math.max(nugget, 0.01 * sum(sills), 1e-6), sills: Float64Array.from(sills) };
}
