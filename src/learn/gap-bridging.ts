import { factorise, solve } from './cholesky';
import { dot } from './linear';
import { nonNegativeFit } from './non-negative';

/** Readings about zero, in time order from each run's `start` up to its `end`. NaN is missing. */
interface GappedSeries {
  runs: readonly { start: number; end: number }[];
  time: Float64Array;
  values: Float32Array;
}

/** The variances of white noise and of parts that are forgotten over each of `fadeTimes`. */
interface Memory {
  fadeTimes: readonly number[];
  noise: number;
  variances: Float64Array;
}

/** Readings this many rows to each side of a gap are consulted: all the nearest, and ever fewer further off. */
const STEPS = [1, 2, 3, 5, 8, 12, 19, 29, 45, 70, 108, 168];

/** Fitted to the variogram. Whatever is left of the mean square lasts a whole run. */
export function fitMemory({ runs, time, values }: GappedSeries, fadeTimes: readonly number[]): Memory {
  const lags = [0, ...STEPS].flatMap((step) => {
    let [count, apart, squares] = [0, 0, 0];
    for (const { start, end } of runs) {
      for (let row = start + step; row < end; row++) {
        const change = step ? values[row] - values[row - step] : Math.SQRT2 * values[row];
        if (Number.isNaN(change)) continue;
        count++;
        apart += time[row] - time[row - step];
        squares += (change * change) / 2;
      }
    }
    return count ? { apart: step ? apart / count : Infinity, variance: squares / count + 1e-6 } : [];
  });
  // Dividing by each lag's variance makes the short lags, which matter most, count as much as the long.
  const shapes = fadeTimes.map((fade) =>
    Float64Array.from(lags, (lag) => (1 - Math.exp(-lag.apart / fade)) / lag.variance),
  );
  const [noise, ...variances] = nonNegativeFit(
    [Float64Array.from(lags, (lag) => 1 / lag.variance), ...shapes],
    new Float64Array(lags.length).fill(1),
  );
  const total = variances.reduce((sum, variance) => sum + variance, noise);
  return { fadeTimes, noise: Math.max(noise, 0.01 * total, 1e-6), variances: Float64Array.from(variances) };
}

/** Kriges each missing value from its own run. Both columns are NaN at a reading, and in a run without any. */
export function bridgeGaps(
  series: GappedSeries,
  memory: Memory,
): { mean: Float32Array; deviation: Float32Array } {
  const { runs, time, values } = series;
  const { fadeTimes, noise, variances } = memory;
  const covariance = (apart: number): number => {
    let sum = 0;
    for (let i = 0; i < variances.length; i++)
      sum += variances[i] && variances[i] * Math.exp(-Math.abs(apart) / fadeTimes[i]);
    return sum;
  };
  const [mean, deviation] = [0, 1].map(() => new Float32Array(values.length).fill(NaN));
  for (const { start, end } of runs) {
    const known: number[] = [];
    for (let row = start; row < end; row++) if (!Number.isNaN(values[row])) known.push(row);
    for (let next = 0; known.length && next <= known.length; next++) {
      const [first, stop] = [next ? known[next - 1] + 1 : start, known[next] ?? end];
      if (first === stop) continue;
      const near = STEPS.flatMap((step) => [next - step, next + step - 1])
        .filter((index) => index >= 0 && index < known.length)
        .map((index) => known[index]);
      const size = near.length;
      const factor = new Float64Array(size * size);
      for (let i = 0; i < size; i++) {
        for (let j = 0; j <= i; j++)
          factor[i * size + j] = covariance(time[near[i]] - time[near[j]]) + (i === j ? noise : 0);
      }
      factorise(factor, size);
      const readings = Float64Array.from(near, (row) => values[row]);
      const [links, weights] = [new Float64Array(size), new Float64Array(size)];
      for (let row = first; row < stop; row++) {
        for (let i = 0; i < size; i++) weights[i] = links[i] = covariance(time[row] - time[near[i]]);
        mean[row] = dot(solve(factor, weights), readings);
        deviation[row] = Math.sqrt(Math.max(noise, covariance(0) + noise - dot(weights, links)));
      }
    }
  }
  return { mean, deviation };
}
