import { hazardFactor, type Closures } from '../hazards/closures';
import { shareOf, type Leg } from './leg';
import type { Network } from './network';

/** What a search minimises. */
export interface Price {
  /** Infinity where the edge is closed. */
  perEdge: Float32Array;
  /** No edge costs less for each metre of its chord, so this times a distance never overestimates. */
  leastPerMetre: number;
  /** A trip may start on the dry part of a closed edge, so part of an edge is not simply a share of its cost. */
  ofLeg: (leg: Leg) => number;
}

export function priceOf({ chord }: Network, costs: Float32Array, closures: Closures): Price {
  const perEdge = closures.size ? costs.slice() : costs;
  const ofLeg = (leg: Leg): number => {
    const factor = hazardFactor(closures, leg);
    return factor === Infinity ? factor : costs[leg.edge] * shareOf(leg) * factor;
  };
  for (const edge of closures.keys()) perEdge[edge] = ofLeg({ edge, from: 0, to: 1 });
  let leastPerMetre = Infinity;
  for (let edge = 0; edge < costs.length; edge++) {
    if (costs[edge] < leastPerMetre * chord[edge]) leastPerMetre = costs[edge] / chord[edge];
  }
  return {
    perEdge,
    leastPerMetre: Number.isFinite(leastPerMetre) ? leastPerMetre : 0,
    ofLeg,
  };
}

/** The same price with the edges of some paths made dearer, which nudges a search off them. */
export function surcharged(price: Price, paths: readonly Leg[][], factor: number): Price {
  const perEdge = price.perEdge.slice();
  for (const legs of paths) for (const { edge } of legs) perEdge[edge] = price.perEdge[edge] * factor;
  return { ...price, perEdge };
}
