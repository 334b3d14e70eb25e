import FlatQueue from 'flatqueue';
import { memoise } from '../../core/memo';
import type { Rung } from './climb';
import { boundTowards } from './landmarks';
import type { Network } from './network';
import type { Price } from './price';

/** An extra cost for arriving at each of some core junctions. */
export type Tolls = ReadonlyMap<number, number>;

interface CoreTrip {
  entrances: Rung[];
  exits: Rung[];
  /** Only a way that costs less than this is of interest. */
  bound: number;
  tolls: Tolls;
}

export interface Crossing {
  entrance: Rung;
  links: number[];
  exit: Rung;
  cost: number;
}

const ENTERED = -1;

/** Reused from search to search. A label counts only if its stamp is current, so nothing is ever cleared. */
const labelsOf = memoise(({ core }: Network) => ({
  cost: new Float64Array(core),
  estimate: new Float64Array(core),
  before: new Int32Array(core),
  via: new Int32Array(core),
  stamp: new Uint32Array(core),
  toll: new Float64Array(core),
  /** The cost from an exit to the end of the trip, and Infinity elsewhere. */
  beyond: new Float64Array(core).fill(Infinity),
  frontier: new FlatQueue<number>(),
  clock: 0,
}));

/** A*. It returns the exit of the cheapest way, or −1 if none beats the bound. */
function explore(
  network: Network,
  { perSlot, landmarks }: Price,
  { entrances, exits, bound }: CoreTrip,
): number {
  const { start, head } = network;
  const labels = labelsOf(network);
  const { cost, estimate, before, via, stamp, toll, beyond, frontier } = labels;
  const now = ++labels.clock;
  const atLeast = boundTowards(landmarks, exits);
  let best = -1;

  frontier.clear();
  for (const entrance of entrances) {
    const { junction } = entrance;
    stamp[junction] = now;
    before[junction] = ENTERED;
    cost[junction] = entrance.cost + toll[junction];
    estimate[junction] = atLeast(junction);
    frontier.push(junction, cost[junction] + estimate[junction]);
  }
  while (frontier.length > 0 && frontier.values[0] < bound) {
    const key = frontier.values[0];
    const junction = frontier.pop() as number;
    const soFar = cost[junction];
    if (key > soFar + estimate[junction]) continue;
    if (soFar + beyond[junction] < bound) {
      bound = soFar + beyond[junction];
      best = junction;
    }
    for (let slot = start[junction], end = start[junction + 1]; slot < end; slot++) {
      const next = head[slot];
      const total = soFar + perSlot[slot] + toll[next];
      if (stamp[next] !== now) {
        stamp[next] = now;
        estimate[next] = atLeast(next);
      } else if (total >= cost[next]) continue;
      cost[next] = total;
      before[next] = junction;
      via[next] = slot;
      if (total + estimate[next] < bound) frontier.push(next, total + estimate[next]);
    }
  }
  return best;
}

/** The cheapest way through the core from any entrance to any exit. */
export function crossCore(network: Network, price: Price, trip: CoreTrip): Crossing | undefined {
  const { cost, before, via, toll, beyond } = labelsOf(network);
  for (const [junction, extra] of trip.tolls) toll[junction] = extra;
  for (const exit of trip.exits) beyond[exit.junction] = exit.cost;
  const last = explore(network, price, trip);
  for (const junction of trip.tolls.keys()) toll[junction] = 0;
  for (const exit of trip.exits) beyond[exit.junction] = Infinity;

  const exit = trip.exits.find(({ junction }) => junction === last);
  if (!exit) return undefined;
  const links: number[] = [];
  let first = last;
  for (; before[first] !== ENTERED; first = before[first]) links.push(network.link[via[first]]);
  const entrance = trip.entrances.find(({ junction }) => junction === first) as Rung;
  return { entrance, links: links.reverse(), exit, cost: cost[last] + exit.cost };
}
