import { memoise } from '../../core/memo';
import type { Closures } from '../hazards/closures';
import type { LandmarkTable } from '../search/landmarks';
import type { Hierarchy } from '../search/hierarchy';
import { customise, metricMemory, type Metric, type MetricMemory } from '../search/metric';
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

/** A plan takes about eight metrics at most, and a few more with hazards. */
const MOST_KEPT = 16;

interface Kept {
  conditions: Conditions;
  closures: Closures;
  key: string;
  metric: Metric;
}

/** Each hierarchy's metrics, the last used last. */
const keptOn = memoise<Hierarchy, Kept[]>(() => []);

/** Fresh memory is slower than the work done in it, so a metric takes that of one which is outdated. */
function memoryFor(hierarchy: Hierarchy, conditions: Conditions): MetricMemory {
  const kept = keptOn(hierarchy);
  const outdated = kept.length >= MOST_KEPT || (kept.length > 0 && kept[0].conditions !== conditions);
  return (outdated && kept.shift()?.metric) || metricMemory(hierarchy);
}

/** The metric for any weights, customised when first asked for. Ask again for each search, and keep none. */
export function metricsOf(hierarchy: Hierarchy, conditions: Conditions): Metrics {
  const kept = keptOn(hierarchy);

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
    const index = kept.findIndex(
      (own) => own.conditions === conditions && own.closures === closures && own.key === key,
    );
    const metric =
      index >= 0
        ? kept.splice(index, 1)[0].metric
        : customise(hierarchy, edgeCosts(conditions, weights), {
            closures,
            memory: memoryFor(hierarchy, conditions),
            landmarks: Object.values(weights).includes(1)
              ? undefined
              : () => borrowedLandmarks(weights, closures),
          });
    kept.push({ conditions, closures, key, metric });
    return metric;
  }
  return metrics;
}
