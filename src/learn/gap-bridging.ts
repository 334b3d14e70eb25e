// Block kriging in time (Cressie 1993) from the medians of ever longer stretches on either side of a gap.
import { median, quantile, range, sum } from 'd3';
import { factorise, solve } from './cholesky';
import { dot } from './linear';
import { nonNegativeFit } from './non-negative';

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

/** Blocks end this many readings from a gap. The nearest reading stands alone, and the far ones outvote a plume. */
const STEPS = [1, 4, 13, 40, 121, 364, 1093];

function knownRows(values: Float32Array, start: number, end: number): number[] {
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
    const known = knownRows(values, start, end);
    for (let i = step; i < known.length; i += stride) {
      squares.push((values[known[i]] - values[known[i - step]]) ** 2);
      times.push(time[known[i]] - time[known[i - step]]);
    }
  }
  const variance = (quantile(squares, 0.9) ?? 0) / (2 * NORMAL_SQUARE);
  return { apart: median(times) ?? NaN, variance, count: squares.length * stride };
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

interface Block {
  from: number;
  to: number;
  count: number;
}

/** The mean of exp(-t) over t from 0 to `length`. */
const meanDecay = (length: number): number => (length > 1e-6 ? -Math.expm1(-length) / length : 1);

/** Between the means of two blocks that are the same or do not overlap. */
function covariance({ ranges, nugget, sills }: Variogram, a: Block, b: Block): number {
  let total = a === b ? nugget / a.count : 0;
  for (let i = 0; i < sills.length; i++) {
    if (!sills[i]) continue;
    const [first, second] = [(a.to - a.from) / ranges[i], (b.to - b.from) / ranges[i]];
    const apart = Math.max(a.from - b.to, b.from - a.to) / ranges[i];
    if (a !== b) total += sills[i] * meanDecay(first) * meanDecay(second) * Math.exp(-apart);
    else total += sills[i] * (first > 1e-3 ? (2 * (1 - meanDecay(first))) / first : 1);
  }
  return total;
}

/** Each column is NaN at a reading, and in a run without any. */
export interface Bridged {
  level: Float32Array;
  deviation: Float32Array;
  /** The time to the nearest reading. */
  distance: Float32Array;
}

/** Ordinary kriging of each missing value from its own run. */
export function bridgeGaps({ runs, time, values }: GappedSeries, variogram: Variogram): Bridged {
  const [level, deviation, distance] = range(3).map(() => new Float32Array(values.length).fill(NaN));
  const sill = variogram.nugget + sum(variogram.sills);
  for (const { start, end } of runs) {
    const known = knownRows(values, start, end);
    for (let next = 0; known.length && next <= known.length; next++) {
      const [first, stop] = [next ? known[next - 1] + 1 : start, known[next] ?? end];
      if (first === stop) continue;
      const stretches = STEPS.flatMap((far, i) => {
        const near = STEPS[i - 1] ?? 0;
        return [
          known.slice(Math.max(0, next - far), Math.max(0, next - near)),
          known.slice(next + near, next + far),
        ];
      }).filter((rows) => rows.length);
      const blocks = stretches.map((rows) => ({
        from: time[rows[0]],
        to: time[rows.at(-1)!],
        count: rows.length,
      }));
      const medians = Float64Array.from(stretches, (rows) => median(rows, (row) => values[row])!);
      const [before, after] = [time[known[next - 1]] ?? -Infinity, time[known[next]] ?? Infinity];
      const size = blocks.length;
      const factor = new Float64Array(size * size);
      for (let i = 0; i < size; i++)
        for (let j = 0; j <= i; j++) factor[i * size + j] = covariance(variogram, blocks[i], blocks[j]);
      factorise(factor, size);
      const forMean = solve(factor, new Float64Array(size).fill(1));
      const precision = sum(forMean);
      const runMean = dot(forMean, medians) / precision;
      for (let row = first; row < stop; row++) {
        const point = { from: time[row], to: time[row], count: 1 };
        const links = Float64Array.from(blocks, (block) => covariance(variogram, point, block));
        const weights = solve(factor, links.slice());
        distance[row] = Math.min(time[row] - before, after - time[row]);
        const rest = 1 - sum(weights);
        level[row] = dot(weights, medians) + rest * runMean;
        deviation[row] = Math.sqrt(
          Math.max(variogram.nugget, sill - dot(weights, links) + rest ** 2 / precision),
        );
      }
    }
  }
  return { level, deviation, distance };
}
