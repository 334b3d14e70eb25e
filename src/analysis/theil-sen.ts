// The Theil–Sen line, with Sen's (1968) interval and the Mann–Kendall test. Both are widened for serial correlation by
// the effective sample size of a first-order autoregression (Yue and Wang 2004).
import { mean, median, quantileSorted, rank, sum } from 'd3';
import { clamp } from '../core/clamp';
import { NORMAL_95, normalTail } from '../learn/distributions';

export interface SlopeFit {
  slope: number;
  intercept: number;
  /** The 95% interval of the slope. */
  low: number;
  high: number;
  /** The chance of so steady a rise or fall where there is no trend. */
  p: number;
}

/** Nearer to 1, the widening grows without bound on an estimate that is itself uncertain. */
const MOST_CORRELATION = 0.9;

/** How many correlated values are worth one independent one. Ranks keep an episode from deciding it. */
function varianceInflation(residuals: number[]): number {
  const ranks = Array.from(rank(residuals));
  const [middle, count] = [mean(ranks)!, ranks.length];
  const together = sum(ranks, (own, i) => (i ? (own - middle) * (ranks[i - 1] - middle) : 0));
  const seen = together / sum(ranks, (own) => (own - middle) ** 2) || 0;
  // Taking out a line takes this much correlation with it.
  const correlation = clamp(seen + (2 + 4 * seen) / count, 0, MOST_CORRELATION);
  return (1 + correlation) / (1 - correlation);
}

/** `x` must rise strictly. `spent` counts the constants that have already been fitted to `y`. */
export function theilSen(x: readonly number[], y: readonly number[], spent = 0): SlopeFit {
  const count = x.length;
  const slopes = new Float64Array((count * (count - 1)) / 2);
  let [pairs, score] = [0, 0];
  for (let j = 1; j < count; j++) {
    for (let i = 0; i < j; i++) score += Math.sign((slopes[pairs++] = (y[j] - y[i]) / (x[j] - x[i])));
  }
  slopes.sort();
  const slopeAt = (share: number): number => quantileSorted(slopes as never, clamp(share, 0, 1))!;
  const slope = slopeAt(0.5);
  const residuals = y.map((value, i) => value - slope * x[i]);
  const inflation = (varianceInflation(residuals) * count) / (count - spent);
  const deviation = Math.sqrt((inflation * count * (count - 1) * (2 * count + 5)) / 18);
  const reach = (NORMAL_95 * deviation + 1) / (2 * pairs);
  return {
    slope,
    intercept: median(residuals)!,
    low: slopeAt(0.5 - reach),
    high: slopeAt(0.5 + reach),
    p: Math.min(1, 2 * normalTail((Math.abs(score) - 1) / deviation)),
  };
}
