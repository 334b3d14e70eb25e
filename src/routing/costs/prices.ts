import { memoise } from '../../core/memo';
import type { Closures } from '../hazards/closures';
import type { LandmarkTable } from '../search/landmarks';
import type { Network } from '../search/network';
import { priceOf, type Price } from '../search/price';
import type { Conditions } from './conditions';

/** The weights of what a search minimises. They add up to 1. */
export type Aim = Partial<Record<'time' | 'risk' | 'no2' | 'congestion', number>>;

export const FASTEST: Aim = { time: 1 };

export type Prices = (aim: Aim, closures: Closures) => Price;

function meanOf(level: Float32Array): number {
  let total = 0;
  for (let edge = 0; edge < level.length; edge++) total += level[edge];
  return total / level.length;
}

function edgeCosts({ seconds, congestion, exposures }: Conditions, aim: Aim): Float32Array {
  const costs = new Float32Array(seconds.length).fill(aim.time ?? 0);
  for (const dose of ['risk', 'no2'] as const) {
    const level = exposures[dose]?.level;
    // Against the city's mean, so that a weight means the same in clean air and in smog.
    if (level && aim[dose]) addTo(costs, level, aim[dose] / (meanOf(level) || 1));
  }
  if (aim.congestion) addTo(costs, congestion, aim.congestion);
  for (let edge = 0; edge < costs.length; edge++) costs[edge] *= seconds[edge];
  return costs;
}

function addTo(sum: Float32Array, values: Float32Array, weight: number): void {
  for (let i = 0; i < sum.length; i++) sum[i] += weight * values[i];
}

/** Each aim's price for the whole city, worked out when first asked for. */
export function pricesOf(network: Network, conditions: Conditions): Prices {
  const pricesUnder = memoise<Closures, Record<string, Price>>(() => ({}));

  /** A blend borrows the landmarks of its parts. Congestion is near zero on most streets, so it bounds nothing. */
  function borrowedLandmarks(aim: Aim, closures: Closures): LandmarkTable | undefined {
    if (Object.values(aim).includes(1)) return undefined;
    const table = new Float32Array(prices(FASTEST, closures).landmarks.length);
    for (const part of ['time', 'risk', 'no2'] as const) {
      if (aim[part]) addTo(table, prices({ [part]: 1 }, closures).landmarks, aim[part]);
    }
    return table;
  }

  function prices(aim: Aim, closures: Closures): Price {
    const key = [aim.time, aim.risk, aim.no2, aim.congestion].map((weight) => weight ?? 0).join();
    return (pricesUnder(closures)[key] ??= priceOf(network, edgeCosts(conditions, aim), {
      closures,
      landmarks: borrowedLandmarks(aim, closures),
    }));
  }
  return prices;
}
