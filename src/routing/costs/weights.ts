import { memoise } from '../../core/memo';
import type { Closures } from '../hazards/closures';
import type { LandmarkTable } from '../search/landmarks';
import type { Hierarchy } from '../search/hierarchy';
import { customise, type Metric } from '../search/metric';
import type { Conditions } from './conditions';
import { OBJECTIVES, type Objective } from './exposure';

/** A search minimises a weighted sum of these. The weights add up to 1. */
export type CostWeights = Partial<Record<'time' | Objective | 'congestion', number>>;

export const FASTEST: CostWeights = { time: 1 };

export type Metrics = (weights: CostWeights, closures: Closures) => Metric;

function meanOf(level: Float32Array): number {
  let total = 0;
  for (let edge = 0; edge < level.length; edge++) total += level[edge];
  return total / level.length;
}

export function edgeCosts(
  { seconds, congestion, exposures }: Conditions,
  weights: CostWeights,
): Float32Array {
  const costs = new Float32Array(seconds.length).fill(weights.time ?? 0);
  for (const dose of OBJECTIVES) {
    const level = exposures[dose]?.level;
    // Against the city's mean, so that a weight means the same in clean air and in smog.
    if (level && weights[dose]) addTo(costs, level, weights[dose] / (meanOf(level) || 1));
  }
  if (weights.congestion) addTo(costs, congestion, weights.congestion);
  for (let edge = 0; edge < costs.length; edge++) costs[edge] *= seconds[edge];
  return costs;
}

function addTo(sum: Float32Array, values: Float32Array, weight: number): void {
  for (let i = 0; i < sum.length; i++) sum[i] += weight * values[i];
}

/** The metric for any weights, customised when first asked for. */
export function metricsOf(hierarchy: Hierarchy, conditions: Conditions): Metrics {
  const metricsUnder = memoise<Closures, Record<string, Metric>>(() => ({}));

  /** A blend borrows the landmarks of its parts. Congestion is near zero on most streets, so it bounds nothing. */
  function borrowedLandmarks(weights: CostWeights, closures: Closures): LandmarkTable {
    const table = new Float32Array(metrics(FASTEST, closures).landmarks().length);
    for (const part of ['time', ...OBJECTIVES] as const) {
      if (weights[part]) addTo(table, metrics({ [part]: 1 }, closures).landmarks(), weights[part]);
    }
    return table;
  }

  function metrics(weights: CostWeights, closures: Closures): Metric {
    const key = [weights.time, weights.risk, weights.fumes, weights.congestion]
      .map((weight) => weight ?? 0)
      .join();
    return (metricsUnder(closures)[key] ??= customise(hierarchy, edgeCosts(conditions, weights), {
      closures,
      landmarks: Object.values(weights).includes(1) ? undefined : () => borrowedLandmarks(weights, closures),
    }));
  }
  return metrics;
}
