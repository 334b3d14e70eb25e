import { range } from 'd3';
import { memoise } from '../../core/memo';
import type { Network } from './network';

const LANDMARKS = 8;

/**
 * Each core junction's cost from each landmark, at `LANDMARKS * junction + landmark`. No way between two
 * junctions costs less than the difference of their entries.
 */
export type LandmarkTable = Float32Array;

/** Costs are rounded down to whole steps, this many for a mean link, so that buckets can replace a heap. */
const STEPS_PER_LINK = 256;
/** A power of two. A dearer link counts as this many steps, which only loosens the bound. */
const BUCKETS = 8192;
const UNREACHED = 2 ** 30;
/** Tables hold 32-bit numbers. Taking this share of their size off a bound covers the rounding. */
const ROUNDING = 1e-6;

/** For each landmark, a junction in every connected network: the one furthest out in that landmark's direction. */
const landmarksOf = memoise(({ graph, access, nodes, core }: Network): number[][] => {
  const { x, y } = graph.nodes;
  const component = graph.component[access];
  return range(LANDMARKS).map((landmark) => {
    const angle = (2 * Math.PI * landmark) / LANDMARKS;
    const [east, north] = [Math.cos(angle), Math.sin(angle)];
    const [reach, furthest]: number[][] = [[], []];
    for (let junction = 0; junction < core; junction++) {
      const node = nodes[junction];
      const outwards = x[node] * east + y[node] * north - Math.abs(x[node] * north - y[node] * east) / 2;
      if (!component[node] || outwards <= reach[component[node]]) continue;
      reach[component[node]] = outwards;
      furthest[component[node]] = junction;
    }
    return Object.values(furthest);
  });
});

/** Dial's algorithm: Dijkstra's, with a ring of buckets that each hold a linked list of junctions. */
function stepsFrom(
  { start, head, core }: Network,
  steps: Uint16Array,
  sources: number[],
  entries: Int32Array,
): Int32Array {
  const cost = new Int32Array(core).fill(UNREACHED);
  const first = new Int32Array(BUCKETS);
  let used = 2;
  let waiting = 0;
  const enqueue = (junction: number, total: number): void => {
    cost[junction] = total;
    entries[used] = junction;
    entries[used + 1] = first[total & (BUCKETS - 1)];
    first[total & (BUCKETS - 1)] = used;
    used += 2;
    waiting++;
  };
  for (const source of sources) enqueue(source, 0);
  for (let now = 0; waiting > 0; waiting--) {
    while (first[now & (BUCKETS - 1)] === 0) now++;
    const entry = first[now & (BUCKETS - 1)];
    first[now & (BUCKETS - 1)] = entries[entry + 1];
    const junction = entries[entry];
    if (cost[junction] < now) continue;
    for (let slot = start[junction], end = start[junction + 1]; slot < end; slot++) {
      if (now + steps[slot] < cost[head[slot]]) enqueue(head[slot], now + steps[slot]);
    }
  }
  return cost;
}

/** Each link counts at the cost of its cheaper direction, so that one table serves both. */
export function landmarkTable(network: Network, perLink: Float64Array): LandmarkTable {
  const { core, start, link } = network;
  const costs = new Float64Array(start[core]);
  let total = 0;
  for (let slot = 0; slot < costs.length; slot++) {
    costs[slot] = Math.min(perLink[link[slot]], perLink[link[slot] ^ 1]);
    if (costs[slot] < Infinity) total += costs[slot];
  }
  const step = total / costs.length / STEPS_PER_LINK || 1;
  const steps = new Uint16Array(costs.length);
  for (let slot = 0; slot < costs.length; slot++) steps[slot] = Math.min(BUCKETS - 1, costs[slot] / step);

  const entries = new Int32Array(2 * (costs.length + core + 1));
  const table = new Float32Array(LANDMARKS * core);
  landmarksOf(network).forEach((sources, landmark) => {
    const cost = stepsFrom(network, steps, sources, entries);
    for (let junction = 0; junction < core; junction++) {
      if (cost[junction] < UNREACHED) table[LANDMARKS * junction + landmark] = cost[junction] * step;
    }
  });
  return table;
}

/** A lower bound on the cost from any core junction to a goal that lies some cost beyond each of its gates. */
export function boundTowards(
  table: LandmarkTable,
  gates: readonly { junction: number; cost: number }[],
): (junction: number) => number {
  const [above, below] = [Infinity, -Infinity].map((limit) => new Float64Array(LANDMARKS).fill(limit));
  for (const { junction, cost } of gates) {
    for (let landmark = 0; landmark < LANDMARKS; landmark++) {
      const own = table[LANDMARKS * junction + landmark];
      above[landmark] = Math.min(above[landmark], own * (1 - ROUNDING) + cost);
      below[landmark] = Math.max(below[landmark], own * (1 + ROUNDING) - cost);
    }
  }
  return (junction) => {
    let bound = 0;
    for (let landmark = 0; landmark < LANDMARKS; landmark++) {
      const own = table[LANDMARKS * junction + landmark];
      if (above[landmark] - own > bound) bound = above[landmark] - own;
      if (own - below[landmark] > bound) bound = own - below[landmark];
    }
    return bound * (1 - ROUNDING);
  };
}
