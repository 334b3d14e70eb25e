// Robust block kriging in time (Hawkins and Cressie 1984), from the medians of ever longer stretches on either side of a gap.
import { range, sum } from 'd3';
import { clamp } from '../core/clamp';
import { factorise, solve } from './cholesky';
import { HUBER_LIMIT } from './distributions';
import { dot } from './linear';
import { medianOf } from './quantile';
import { rowsWithValue, STEPS, type GappedSeries, type Variogram } from './variogram';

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

function ordinaryKriging(
  variogram: Variogram,
  blocks: readonly Block[],
): (time: number) => { weights: Float64Array; variance: number } {
  const size = blocks.length;
  const factor = new Float64Array(size * size);
  for (let i = 0; i < size; i++)
    for (let j = 0; j <= i; j++) factor[i * size + j] = covariance(variogram, blocks[i], blocks[j]);
  factorise(factor, size);
  const forMean = solve(factor, new Float64Array(size).fill(1));
  const [precision, sill] = [sum(forMean), variogram.nugget + sum(variogram.sills)];
  return (time) => {
    const point = { from: time, to: time, count: 1 };
    const links = Float64Array.from(blocks, (block) => covariance(variogram, point, block));
    const simple = solve(factor, links.slice());
    const rest = 1 - sum(simple);
    return {
      weights: simple.map((weight, i) => weight + (rest * forMean[i]) / precision),
      variance: Math.max(variogram.nugget, sill - dot(simple, links) + rest ** 2 / precision),
    };
  };
}

/** One step from the weighted median of values in ascending order, so that a plume at a gap's edge does not fill it. */
function huberMean(values: readonly number[], weights: Float64Array, deviation: number): number {
  let [middle, left] = [0, sum(weights, (weight) => Math.max(0, weight)) / 2];
  while (middle < values.length - 1 && (left -= Math.max(0, weights[middle])) > 0) middle++;
  const limit = HUBER_LIMIT * deviation;
  return (
    values[middle] + sum(values, (value, i) => weights[i] * clamp(value - values[middle], -limit, limit))
  );
}

/** Each column is NaN at a reading, and in a run without any. */
export interface Bridged {
  level: Float32Array;
  deviation: Float32Array;
  /** The time to the nearest reading. */
  distance: Float32Array;
}

/** Ordinary kriging of missing values from their own run. A gap that holds no `wanted` row is left as NaN. */
export function bridgeGaps(
  { runs, time, values }: GappedSeries,
  variogram: Variogram,
  wanted: (row: number) => boolean = () => true,
): Bridged {
  const [level, deviation, distance] = range(3).map(() => new Float32Array(values.length).fill(NaN));
  for (const { start, end } of runs) {
    const known = rowsWithValue(values, start, end);
    for (let next = 0; known.length && next <= known.length; next++) {
      const [first, stop] = [next ? known[next - 1] + 1 : start, known[next] ?? end];
      if (first === stop || !range(first, stop).some(wanted)) continue;
      const blocks = STEPS.flatMap((far, i) => {
        const near = STEPS[i - 1] ?? 0;
        return [
          known.slice(Math.max(0, next - far), Math.max(0, next - near)),
          known.slice(next + near, next + far),
        ];
      })
        .filter((rows) => rows.length)
        .map((rows) => ({
          from: time[rows[0]],
          to: time[rows.at(-1)!],
          count: rows.length,
          median: medianOf(rows.map((row) => values[row])),
        }))
        .sort((a, b) => a.median - b.median);
      const medians = blocks.map((block) => block.median);
      const weightsAt = ordinaryKriging(variogram, blocks);
      const [before, after] = [time[known[next - 1]] ?? -Infinity, time[known[next]] ?? Infinity];
      for (let row = first; row < stop; row++) {
        const { weights, variance } = weightsAt(time[row]);
        deviation[row] = Math.sqrt(variance);
        level[row] = huberMean(medians, weights, deviation[row]);
        distance[row] = Math.min(time[row] - before, after - time[row]);
      }
    }
  }
  return { level, deviation, distance };
}
