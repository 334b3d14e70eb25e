import { median, rollup, sum, variance as varianceOf } from 'd3';
import type { Visit } from '../visits';
import { covarianceAt, fitCovariance, structuresOf, type Covariance } from './covariance';
import { krige } from './krige';
import type { Layout } from './layout';
import { robustSamples, scatterOf, type Sample } from './robust';

/** A quantity's long-run typical value on each segment. */
export interface Field {
  value: Float64Array;
  /** Of the estimate's error. NaN where too few places were visited twice; `value` is then what was measured. */
  variance: Float64Array;
  /** What the segment's own visits say without its neighbours, and the variance of that. */
  alone: (segment: number) => { value: number; variance: number };
  /** Of one more visit's noise. */
  visitVariance: number;
  /** How alike the errors at two segments are, at most. */
  correlation: (a: number, b: number) => number;
}

/** The level that all segments are drawn towards is itself known only from so many occasions. */
function centreVariance(visits: readonly Visit[][]): number {
  const levels = rollup(
    visits.flat(),
    (own) => median(own, ({ value }) => value),
    ({ occasion }) => occasion,
  );
  return (varianceOf(levels.values()) ?? 0) / levels.size;
}

/** What not knowing the sill, and so how far to shrink, adds to an estimate's variance (Prasad and Rao 1990). */
function shrinkageVariance({ signal, noise, signalError }: Covariance, { weight }: Sample): number {
  const own = sum(noise) / weight;
  return (signalError * own) ** 2 / (sum(signal) + own) ** 3 || 0;
}

export function estimateField(layout: Layout, visits: readonly Visit[][]): Field {
  const scatter = scatterOf(visits);
  const { centre } = scatter;
  const samples = robustSamples(visits, scatter);
  const covariance = fitCovariance(layout, samples);
  const noise = covariance ? sum(covariance.noise) : NaN;
  const shared = {
    alone: (segment: number) => ({
      value: centre + samples[segment].mean,
      variance: noise / samples[segment].weight,
    }),
    visitVariance: noise * median(scatter.spread)! ** 2,
  };
  if (!covariance) {
    const value = Float64Array.from(visits, (own) => median(own, (visit) => visit.value) ?? centre);
    return { ...shared, value, variance: value.map(() => NaN), correlation: () => 1 };
  }
  const kriged = krige(layout, samples, covariance);
  const common = centreVariance(visits);
  const parts = [covariance.signal, covariance.noise].map((sills) =>
    sills.map((sill) => sill / sum(sills) || 0),
  );
  return {
    ...shared,
    value: kriged.value.map((value) => centre + value),
    variance: kriged.variance.map(
      (variance, segment) => variance + common + shrinkageVariance(covariance, samples[segment]),
    ),
    correlation(a, b) {
      const structures = structuresOf(layout, a, b);
      return Math.max(covarianceAt(parts[0], structures), covarianceAt(parts[1], structures));
    },
  };
}
