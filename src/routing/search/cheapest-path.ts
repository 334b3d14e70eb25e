import FlatQueue from 'flatqueue';
import { memoise } from '../../core/memo';
import { mayTravel, pointAlong } from '../../streets/graph';
import { arcOf, shareOf, type Leg } from './leg';
import type { Network } from './network';
import type { Price } from './price';

/** Two points, each some share of the way along an edge. */
export type Ends = Record<'from' | 'to', { edge: number; share: number }>;

export interface Path {
  legs: Leg[];
  cost: number;
}

/** A way between an end of the trip and a node of its edge. */
interface Door {
  node: number;
  leg: Leg;
  cost: number;
}

const NO_ARC = -1;

/** Reused from search to search. A label counts only if its stamp is current, so nothing is ever cleared. */
const labelsOf = memoise(({ start, arc }: Network) => ({
  cost: new Float64Array(start.length),
  via: new Int32Array(start.length),
  stamp: new Uint32Array(start.length),
  frontier: new FlatQueue(arc.length + 2),
  clock: 0,
}));

function legCost({ graph, access }: Network, price: Price, leg: Leg): number {
  return shareOf(leg) === 0 || mayTravel(graph.edges, arcOf(leg), access) ? price.ofLeg(leg) : Infinity;
}

function doorsOf(network: Network, price: Price, ends: Ends, end: keyof Ends): Door[] {
  const { edge, share } = ends[end];
  const { from, to } = network.graph.edges;
  return [from[edge], to[edge]].map((node, side) => {
    const leg = end === 'from' ? { edge, from: share, to: side } : { edge, from: side, to: share };
    return { node, leg, cost: legCost(network, price, leg) };
  });
}

function legsTo(network: Network, entrances: Door[], exit: Door): Leg[] {
  const { via } = labelsOf(network);
  const { from, to } = network.graph.edges;
  const legs = [exit.leg];
  let node = exit.node;
  for (let arc = via[node]; arc !== NO_ARC; arc = via[node]) {
    legs.push({ edge: arc >> 1, from: arc & 1, to: 1 - (arc & 1) });
    node = arc & 1 ? to[arc >> 1] : from[arc >> 1];
  }
  legs.push(entrances[node === entrances[0].node ? 0 : 1].leg);
  return legs.reverse().filter((leg) => shareOf(leg) > 0);
}

/** A* towards the exits. It returns the one that it reached most cheaply, unless none beats `bound`. */
function explore(
  network: Network,
  { perEdge, leastPerMetre }: Price,
  trip: { entrances: Door[]; exits: Door[]; goal: [x: number, y: number]; bound: number },
): Door | undefined {
  const { start, arc, head } = network;
  const { x, y } = network.graph.nodes;
  const labels = labelsOf(network);
  const { cost, via, stamp, frontier } = labels;
  const reached = ++labels.clock;
  const settled = ++labels.clock;
  const [goalX, goalY] = trip.goal;
  const atLeast = (node: number): number =>
    leastPerMetre * Math.sqrt((x[node] - goalX) * (x[node] - goalX) + (y[node] - goalY) * (y[node] - goalY));
  // Where the last leg is cheaper than the estimate of it, the search must run on by that much to be exact.
  const slack = Math.max(0, ...trip.exits.map((exit) => atLeast(exit.node) - exit.cost));
  const [{ node: firstExit }, { node: secondExit }] = trip.exits;
  let bound = trip.bound;
  let best: Door | undefined;

  frontier.clear();
  for (const entrance of trip.entrances) {
    cost[entrance.node] = entrance.cost;
    via[entrance.node] = NO_ARC;
    stamp[entrance.node] = reached;
    frontier.push(entrance.node, entrance.cost + atLeast(entrance.node));
  }
  while (frontier.length > 0 && frontier.values[0] < bound + slack) {
    const node = frontier.pop() as number;
    if (stamp[node] === settled) continue;
    stamp[node] = settled;
    const soFar = cost[node];
    if (node === firstExit || node === secondExit) {
      const exit = trip.exits[node === firstExit ? 0 : 1];
      if (soFar + exit.cost < bound) {
        bound = soFar + exit.cost;
        best = exit;
      }
    }
    for (let slot = start[node], end = start[node + 1]; slot < end; slot++) {
      const next = head[slot];
      if (stamp[next] === settled) continue;
      const total = soFar + perEdge[arc[slot] >> 1];
      if (total >= (stamp[next] === reached ? cost[next] : Infinity)) continue;
      cost[next] = total;
      via[next] = arc[slot];
      stamp[next] = reached;
      frontier.push(next, total + atLeast(next));
    }
  }
  return best;
}

/** Exactly the cheapest way between two ends; undefined when there is none. */
export function cheapestPath(network: Network, price: Price, ends: Ends): Path | undefined {
  const { from, to } = ends;
  const direct = { edge: from.edge, from: from.share, to: to.share };
  const bound = from.edge === to.edge ? legCost(network, price, direct) : Infinity;
  const entrances = doorsOf(network, price, ends, 'from');
  const exits = doorsOf(network, price, ends, 'to');
  const goal = pointAlong(network.graph.shapes, to.edge, to.share);
  const exit = explore(network, price, { entrances, exits, goal, bound });
  if (!exit) return bound < Infinity ? { legs: [direct], cost: bound } : undefined;
  const legs = legsTo(network, entrances, exit);
  return { legs: legs.length ? legs : [exit.leg], cost: labelsOf(network).cost[exit.node] + exit.cost };
}
