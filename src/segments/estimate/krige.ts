// Simple kriging of segments' means, whose errors are correlated wherever they were visited on the same occasions.
import { max, sum } from 'd3';
import { factorise, solve } from '../../learn/cholesky';
import { dot } from '../../learn/linear';
import { covarianceAt, overlapOf, structuresOf, type Covariance } from './covariance';
import type { Layout } from './layout';
import type { Sample } from './robust';

/** Keeps the system solvable where two segments share a middle, or readings have no noise at all. */
const JITTER = 1e-6;
/** Those further off are screened by the nearer ones. */
const MOST_NEIGHBOURS = 16;
/** The local sills have all but settled by then. */
const ROUNDS = 3;

export interface Kriged {
  value: Float64Array;
  variance: Float64Array;
}

/** A segment's visited neighbours, and the covariances among them, which no round changes. */
interface Neighbourhood {
  near: number[];
  /** The signal's, between the segment and each neighbour. */
  towards: Float64Array;
  /** For each entry of the lower triangle, its index among the pairs. */
  pairs: Uint32Array;
}

function neighbourhoodsOf(
  layout: Layout,
  samples: Sample[],
  sills: Covariance,
): { around: Neighbourhood[]; signal: number[]; noise: number[] } {
  const [signal, noise]: number[][] = [[], []];
  // Neighbourhoods overlap, so most pairs are met many times.
  const numbers = samples.map(() => new Map<number, number>());
  const pairOf = (a: number, b: number): number => {
    let pair = numbers[a].get(b);
    if (pair === undefined) {
      const structures = structuresOf(layout, a, b);
      noise.push(overlapOf(samples[a], samples[b]).shared * covarianceAt(sills.noise, structures));
      numbers[a].set(b, (pair = signal.push(covarianceAt(sills.signal, structures)) - 1));
    }
    return pair;
  };
  const around = layout.neighbours.map((all, segment) => {
    const near = all
      .filter((other) => samples[other].visits.length)
      .slice(0, MOST_NEIGHBOURS)
      .sort((a, b) => a - b);
    const pairs = new Uint32Array((near.length * (near.length + 1)) / 2);
    for (let i = 0, entry = 0; i < near.length; i++)
      for (let j = 0; j <= i; j++) pairs[entry++] = pairOf(near[i], near[j]);
    const towards = Float64Array.from(near, (other) =>
      covarianceAt(sills.signal, structuresOf(layout, segment, other)),
    );
    return { near, towards, pairs };
  });
  return { around, signal, noise };
}

/**
 * Most streets differ little and a few a great deal, so one sill for all would flatten the hot spots and leave noise
 * elsewhere. Each round scales the signal's sill by how much signal the last found nearby, over how much it was
 * expected to find: MacKay's (1992) update, with the campaign's own sill counting as one observation.
 */
export function krige(layout: Layout, samples: Sample[], covariance: Covariance): Kriged {
  const { around, signal, noise } = neighbourhoodsOf(layout, samples, covariance);
  const sill = sum(covariance.signal);
  const matrix = new Float64Array(max(around, ({ near }) => near.length)! ** 2);
  const [value, variance] = [0, 1].map(() => new Float64Array(samples.length));
  let plainVariance = variance;
  let scale = samples.map(() => 1);
  const rescaled = ({ near, towards }: Neighbourhood): number => {
    let found = 0;
    let expected = 0;
    for (let i = 0; i < near.length; i++) {
      found += (towards[i] * value[near[i]] ** 2) / sill || 0;
      expected += towards[i] * (1 - variance[near[i]] / (sill * scale[near[i]] ** 2)) || 0;
    }
    return Math.sqrt((sill + found) / (sill + expected));
  };
  const estimate = ({ near, towards, pairs }: Neighbourhood, segment: number): void => {
    const size = near.length;
    const scaled = new Float64Array(size);
    for (let i = 0, entry = 0; i < size; i++) {
      for (let j = 0; j <= i; j++, entry++)
        matrix[i * size + j] = scale[near[i]] * scale[near[j]] * signal[pairs[entry]] + noise[pairs[entry]];
      matrix[i * size + i] *= 1 + JITTER;
      scaled[i] = towards[i] * scale[segment] * scale[near[i]];
    }
    const weights = solve(factorise(matrix, size), scaled.slice());
    value[segment] = 0;
    for (let i = 0; i < size; i++) value[segment] += weights[i] * samples[near[i]].mean || 0;
    variance[segment] = Math.max(0, scale[segment] ** 2 * sill - dot(weights, scaled));
  };
  for (let round = 0; sill > 0 && round < ROUNDS; round++) {
    if (round) scale = around.map(rescaled);
    around.forEach(estimate);
    if (!round) plainVariance = variance.slice();
  }
  // A local sill is itself uncertain, so it may widen an interval but not narrow one.
  return { value, variance: variance.map((own, segment) => Math.max(own, plainVariance[segment])) };
}
