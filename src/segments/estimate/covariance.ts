// Nested covariance structures, fitted by moments. What neighbours share within one occasion may be a passing
// plume; only what they share across occasions belongs to the place. So noise and signal each have their own.
import { mean, median, sum } from 'd3';
import { nonNegativeFit } from '../../learn/non-negative';
import type { Layout } from './layout';
import type { Sample } from './robust';

/** The ranges of the exponential structures: about a junction, and a few blocks. */
const [SHORT_METRES, LONG_METRES] = [60, 300];
/** Fewer repeated visits than this cannot tell a place from a moment. */
const FEWEST_REPEATS = 10;
/** About so many neighbouring segments hold one independent piece of evidence on the signal's size. */
const SEGMENTS_PER_PATCH = 8;
/** Beyond a few visits, a segment's worth in the fit is limited by the signal's own randomness. */
const AMPLE_VISITS = 4;

/** A nugget, the two ranges, and the long range again within one street, which shares its traffic. */
export function structuresOf({ x, y, street }: Layout, a: number, b: number): number[] {
  const metres = Math.sqrt((x[a] - x[b]) ** 2 + (y[a] - y[b]) ** 2);
  const long = Math.exp(-metres / LONG_METRES);
  return [Number(a === b), Math.exp(-metres / SHORT_METRES), long, street[a] === street[b] ? long : 0];
}

/** The sills of those structures. The noise's are for a visit of weight 1. */
export interface Covariance {
  signal: Float64Array;
  noise: Float64Array;
  /** The standard error of the signal's whole sill. */
  signalError: number;
}

export function covarianceAt(sills: Float64Array, structures: number[]): number {
  let total = 0;
  for (let i = 0; i < sills.length; i++) total += sills[i] * structures[i];
  return total;
}

interface Overlap {
  /** The covariance of the two means, for noise that is the same at both places. */
  shared: number;
  /** The weighted products of residuals on the occasions that visited both, and their degrees of freedom. */
  products: number;
  freedom: number;
}

export function overlapOf(a: Sample, b: Sample): Overlap {
  let count = 0;
  let weights = 0;
  let products = 0;
  for (let i = 0, j = 0; i < a.visits.length && j < b.visits.length;) {
    const order = a.visits[i].occasion - b.visits[j].occasion;
    if (!order) {
      const { weight, value } = a.visits[i];
      count++;
      weights += weight;
      products += weight * (value - a.mean) * (b.visits[j].value - b.mean);
    }
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  const shared = weights / (a.weight * b.weight);
  return { shared, products, freedom: count - weights / a.weight - weights / b.weight + weights * shared };
}

interface Moment {
  structures: number[];
  value: number;
  weight: number;
}

function fitSills(moments: Moment[]): Float64Array {
  const columns = moments[0].structures.map(() => new Float64Array(moments.length));
  const values = new Float64Array(moments.length);
  moments.forEach(({ structures, value, weight }, row) => {
    const root = Math.sqrt(weight);
    for (let index = 0; index < columns.length; index++) columns[index][row] = root * structures[index];
    values[row] = root * value;
  });
  return nonNegativeFit(columns, values);
}

/** The fit uses at most about so many segments, evenly spread. */
const MOST_FITTED = 3000;

/** Undefined where too few places were visited twice. */
export function fitCovariance(layout: Layout, samples: readonly Sample[]): Covariance | undefined {
  const visited = [...samples.keys()].filter((segment) => samples[segment].visits.length);
  const repeated = visited.filter((segment) => samples[segment].visits.length > 1);
  if (sum(repeated, (segment) => samples[segment].visits.length - 1) < FEWEST_REPEATS) return undefined;
  const stride = Math.ceil(repeated.length / MOST_FITTED);
  const pairs = repeated
    .filter((_, index) => index % stride === 0)
    .flatMap((a) =>
      layout.neighbours[a]
        .filter((b) => samples[b].visits.length)
        .map((b) => ({
          a: samples[a],
          b: samples[b],
          structures: structuresOf(layout, a, b),
          overlap: overlapOf(samples[a], samples[b]),
        })),
    );
  const noise = fitSills(
    pairs
      .filter(({ overlap }) => overlap.freedom > 1e-6)
      .map(({ structures, overlap: { products, freedom } }) => ({
        structures,
        value: products / freedom,
        weight: freedom,
      })),
  );
  const ample =
    AMPLE_VISITS * mean(visited, (segment) => samples[segment].weight / samples[segment].visits.length)!;
  const worth = ({ weight }: Sample): number => weight / (weight + ample);
  const signal = fitSills(
    pairs.map(({ a, b, structures, overlap: { shared } }) => ({
      structures,
      value: a.mean * b.mean - shared * covarianceAt(noise, structures),
      weight: (worth(a) * worth(b)) ** 2,
    })),
  );
  const meanNoise = sum(noise) * median(repeated, (segment) => 1 / samples[segment].weight)!;
  const relativeError = Math.sqrt(2 / Math.max(1, repeated.length / SEGMENTS_PER_PATCH));
  // A signal too faint to detect is not known to be absent, so it is taken to be at least its standard error.
  signal[1] += Math.max(0, relativeError * meanNoise - sum(signal));
  return { signal, noise, signalError: relativeError * (sum(signal) + meanNoise) };
}
