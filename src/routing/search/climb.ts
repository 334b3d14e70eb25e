import FlatQueue from 'flatqueue';
import { mayTravel } from '../../streets';
import { arcOf, shareOf, type Leg } from './leg';
import { junctionAt, type Network } from './network';
import type { Price } from './price';

/** Two points, each some share of the way along an edge. */
export type Ends = Record<'from' | 'to', { edge: number; share: number }>;

/** The cheapest way known between an end of a trip and a junction. */
export interface Rung {
  junction: number;
  cost: number;
  /** The leg to the end itself, or else the link, in the direction of travel, to the rung below. */
  by: Leg | { link: number; below: Rung };
}

export function legCost({ graph, access }: Network, price: Price, leg: Leg): number {
  return shareOf(leg) === 0 || mayTravel(graph.edges, arcOf(leg), access) ? price.ofLeg(leg) : Infinity;
}

/** Every junction on the way up from one end of a trip to the core. */
export function climb(network: Network, price: Price, ends: Ends, end: keyof Ends): Map<number, Rung> {
  const { start, link, head, core } = network;
  const rungs = new Map<number, Rung>();
  // Links lead to lower numbers, so a junction is final once every higher one has been left.
  const waiting = new FlatQueue<number>();
  const reach = (junction: number, cost: number, by: Rung['by']): void => {
    const known = rungs.get(junction);
    if (cost >= (known?.cost ?? Infinity)) return;
    if (!known && junction >= core) waiting.push(junction, -junction);
    rungs.set(junction, { junction, cost, by });
  };
  const { edge, share } = ends[end];
  for (const side of [0, 1]) {
    const leg = end === 'from' ? { edge, from: share, to: side } : { edge, from: side, to: share };
    reach(junctionAt(network, edge, side), legCost(network, price, leg), leg);
  }
  while (waiting.length > 0) {
    const below = rungs.get(waiting.pop() as number) as Rung;
    for (let slot = start[below.junction]; slot < start[below.junction + 1]; slot++) {
      const taken = end === 'from' ? link[slot] : link[slot] ^ 1;
      reach(head[slot], below.cost + price.perLink[taken], { link: taken, below });
    }
  }
  return rungs;
}
