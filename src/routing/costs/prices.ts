import { sum } from 'd3';
import type { Closures } from '../hazards/closures';
import type { Network } from '../search/network';
import { priceOf, type Price } from '../search/price';
import type { Conditions } from './conditions';

/** Shares of what a search minimises. Time has the rest. */
export interface Aim {
  risk?: number;
  no2?: number;
  congestion?: number;
}

export type Prices = (aim: Aim) => Price;

/** Each aim's price for the whole city, worked out when first asked for. */
export function pricesOf(network: Network, conditions: Conditions, closures: Closures): Prices {
  const { seconds, congestion, exposures } = conditions;
  const known = new Map<string, Price>();

  function costsOf(aim: Aim): Float32Array {
    const { risk = 0, no2 = 0, congestion: crowding = 0 } = aim;
    const rate = new Float32Array(seconds.length).fill(1 - risk - no2 - crowding);
    const add = (level: Float32Array | undefined, weight: number): void => {
      if (level && weight) for (let edge = 0; edge < rate.length; edge++) rate[edge] += weight * level[edge];
    };
    // Against the city's mean, so that a share means the same in clean air and in smog.
    for (const dose of ['risk', 'no2'] as const) {
      const level = exposures[dose]?.level;
      if (level && aim[dose]) add(level, (aim[dose] * level.length) / (sum(level) || 1));
    }
    add(congestion, crowding);
    for (let edge = 0; edge < rate.length; edge++) rate[edge] *= seconds[edge];
    return rate;
  }

  return (aim) => {
    const key = JSON.stringify(aim);
    const price = known.get(key) ?? priceOf(network, costsOf(aim), closures);
    known.set(key, price);
    return price;
  };
}
