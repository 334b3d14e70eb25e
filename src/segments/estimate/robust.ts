// Huber's (1964) pseudo-observations: values whose plain mean is a robust one, so that what follows can be linear.
import { mean } from 'd3';
import { clamp } from '../../core/clamp';
import { HUBER_LIMIT } from '../../learn/distributions';
import { medianOf } from '../../learn/quantile';
import type { Visit } from '../visits';

const NORMAL_MAD = 0.6745;
/** An occasion's scatter is drawn towards the campaign's as if by so many more visits. */
const PRIOR_VISITS = 20;

export interface Scatter {
  /** The median of all visits. */
  centre: number;
  /** For each occasion, the robust standard deviation of its visits. A smoky day scatters more than a clean one. */
  spread: number[];
}

/** The least spread is a share of the usual one, or an occasion on which a sensor hardly moved would outweigh all. */
const LEAST_SPREAD = 0.5;

export function scatterOf(visits: readonly Visit[][]): Scatter {
  const all = visits.flat();
  const centre = medianOf(all.map(({ value }) => value)) || 0;
  const distances: number[][] = [];
  for (const { occasion, value } of all) (distances[occasion] ??= []).push(Math.abs(value - centre));
  const pooled = distances.flat();
  const usual = medianOf(pooled) / NORMAL_MAD || mean(pooled) || 1;
  const spread = distances.map((own) => {
    const variance = own.length * (medianOf(own) / NORMAL_MAD) ** 2 + PRIOR_VISITS * usual ** 2;
    return Math.max(LEAST_SPREAD * usual, Math.sqrt(variance / (own.length + PRIOR_VISITS)));
  });
  return { centre, spread };
}

/** The median with one more vote for no difference, so that it takes two visits to vouch for a high value. */
function cautiousMedian(values: number[]): number {
  const sorted = new Float64Array([...values, 0]).sort();
  return clamp(0, sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]);
}

/** A segment's visits, measured from the campaign's centre, with their weighted mean. */
export interface Sample {
  visits: (Visit & { weight: number })[];
  weight: number;
  mean: number;
}

export function robustSamples(visits: readonly Visit[][], { centre, spread }: Scatter): Sample[] {
  const middles = visits.map((own) => cautiousMedian(own.map(({ value }) => value - centre)));
  const inside = mean(
    visits.flatMap((own, segment) =>
      own.map(({ occasion, value }) =>
        Number(Math.abs(value - centre - middles[segment]) <= HUBER_LIMIT * spread[occasion]),
      ),
    ),
  )!;
  return visits.map((own, segment) => {
    const middle = middles[segment];
    let [total, weights] = [0, 0];
    const cleaned = own.map(({ occasion, value }) => {
      const [limit, weight] = [HUBER_LIMIT * spread[occasion], spread[occasion] ** -2];
      const pseudo = middle + clamp(value - centre - middle, -limit, limit) / inside;
      total += weight * pseudo;
      weights += weight;
      return { occasion, value: pseudo, weight };
    });
    return { visits: cleaned, weight: weights, mean: total / weights };
  });
}
