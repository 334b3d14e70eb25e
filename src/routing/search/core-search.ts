// ALT, which is A* with landmarks and the triangle inequality (Goldberg and Harrelson, 2005), in the core.
import FlatQueue from 'flatqueue';
import type { UpwardLabel } from './upward-search';
import { boundTowards } from './landmarks';
import type { Hierarchy } from './hierarchy';
import type { Metric } from './metric';

/** An extra cost for arriving at each of some core junctions. */
export type Penalties = ReadonlyMap<number, number>;

interface CoreTrip {
  entrances: UpwardLabel[];
  exits: UpwardLabel[];
  /** Only a way that costs less than this is of interest. */
  bound: number;
  penalties: Penalties;
}

export interface Crossing {
  entrance: UpwardLabel;
  links: number[];
  exit: UpwardLabel;
  cost: number;
}

const ENTERED = -1;

/**
 * Measuring landmarks costs about as much as searching the whole core this many times. Until searches have spent
 * that, they go without, so that one trip at a new hour does not pay for a thousand.
 */
const BREAK_EVEN = 4;
const UNGUIDED = (): number => 0;

export interface CoreLabels extends Record<'cost' | 'potential' | 'penalty', Float64Array> {
  before: Int32Array;
  via: Int32Array;
  stamp: Uint32Array;
  /** The cost from an exit to the end of the trip, and Infinity elsewhere. */
  beyond: Float64Array;
  frontier: FlatQueue<number>;
  clock: number;
}

/** Reused from search to search. A label counts only if its stamp is current, so nothing is ever cleared. */
export const coreLabels = (core: number): CoreLabels => ({
  cost: new Float64Array(core),
  potential: new Float64Array(core),
  before: new Int32Array(core),
  via: new Int32Array(core),
  stamp: new Uint32Array(core),
  penalty: new Float64Array(core),
  beyond: new Float64Array(core).fill(Infinity),
  frontier: new FlatQueue<number>(),
  clock: 0,
});

/** Returns the exit of the cheapest way, or −1 if none beats the bound. */
function explore(hierarchy: Hierarchy, metric: Metric, { entrances, exits, bound }: CoreTrip): number {
  const { start, head, labels } = hierarchy;
  const { cost, potential, before, via, stamp, penalty, beyond, frontier } = labels;
  const now = ++labels.clock;
  const { perSlot } = metric;
  const atLeast =
    metric.settled > BREAK_EVEN * hierarchy.core ? boundTowards(metric.landmarks(), exits) : UNGUIDED;
  let best = -1;

  frontier.clear();
  for (const entrance of entrances) {
    const { junction } = entrance;
    stamp[junction] = now;
    before[junction] = ENTERED;
    cost[junction] = entrance.cost + penalty[junction];
    potential[junction] = atLeast(junction);
    frontier.push(junction, cost[junction] + potential[junction]);
  }
  while (frontier.length > 0 && frontier.values[0] < bound) {
    const key = frontier.values[0];
    const junction = frontier.pop() as number;
    const soFar = cost[junction];
    if (key > soFar + potential[junction]) continue;
    metric.settled++;
    if (soFar + beyond[junction] < bound) {
      bound = soFar + beyond[junction];
      best = junction;
    }
    for (let slot = start[junction], end = start[junction + 1]; slot < end; slot++) {
      const next = head[slot];
      const total = soFar + perSlot[slot] + penalty[next];
      if (stamp[next] !== now) {
        stamp[next] = now;
        potential[next] = atLeast(next);
      } else if (total >= cost[next]) continue;
      cost[next] = total;
      before[next] = junction;
      via[next] = slot;
      if (total + potential[next] < bound) frontier.push(next, total + potential[next]);
    }
  }
  return best;
}

/** The cheapest way through the core from any entrance to any exit. */
export function crossCore(hierarchy: Hierarchy, metric: Metric, trip: CoreTrip): Crossing | undefined {
  const { cost, before, via, penalty, beyond } = hierarchy.labels;
  for (const [junction, extra] of trip.penalties) penalty[junction] = extra;
  for (const exit of trip.exits) beyond[exit.junction] = exit.cost;
  const last = explore(hierarchy, metric, trip);
  for (const junction of trip.penalties.keys()) penalty[junction] = 0;
  for (const exit of trip.exits) beyond[exit.junction] = Infinity;

  const exit = trip.exits.find(({ junction }) => junction === last);
  if (!exit) return undefined;
  const links: number[] = [];
  let first = last;
  for (; before[first] !== ENTERED; first = before[first]) links.push(hierarchy.link[via[first]]);
  const entrance = trip.entrances.find(({ junction }) => junction === first) as UpwardLabel;
  return { entrance, links: links.reverse(), exit, cost: cost[last] + exit.cost };
}
