// The lower bounds of ALT (Goldberg and Harrelson, 2005), measured by Dial's algorithm (1969).
import { range } from 'd3';
import type { Hierarchy } from './hierarchy';

const LANDMARKS = 8;

/**
 * Each core junction's cost from each landmark, at `LANDMARKS * junction + landmark`. No way between two
 * junctions costs less than the difference of their entries. A weighted sum of tables bounds the same sum of costs.
 */
export type LandmarkTable = Float32Array;

/** Costs are rounded down to whole steps, this many for a mean link, so that buckets can replace a heap. */
const STEPS_PER_LINK = 256;
/** A power of two. A dearer link counts as this many steps, which only loosens the bound. */
const BUCKETS = 8192;
const UNREACHED = 2 ** 30;
/** Tables hold 32-bit numbers. Taking this share of their size off a bound covers the rounding. */
const ROUNDING = 1e-5;

/** Fresh memory is slower than the work done in it, so every table of a hierarchy is made in the same. */
export interface Landmarks {
  /** For each landmark, a junction in every connected network: the one furthest out in its direction. */
  sources: number[][];
  /** Each slot's cost in steps. */
  steps: Uint16Array;
  cost: Int32Array;
  /** The first entry of each bucket. An entry is a junction and the next entry; 0 ends the list. */
  first: Int32Array;
  entries: Int32Array;
}

export function selectLandmarks({
  graph,
  access,
  nodes,
  core,
  start,
}: Omit<Hierarchy, 'landmarks' | 'labels'>): Landmarks {
  const { x, y } = graph.nodes;
  const component = graph.component[access];
  const sources = range(LANDMARKS).map((landmark) => {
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
  return {
    sources,
    steps: new Uint16Array(start[core]),
    cost: new Int32Array(core),
    first: new Int32Array(BUCKETS),
    entries: new Int32Array(2 * (start[core] + core + 1)),
  };
}

/** Dijkstra's algorithm, with a ring of buckets in place of a heap. */
function stepsFrom(hierarchy: Hierarchy, sources: number[]): Int32Array {
  const { start, head } = hierarchy;
  const { steps, cost, first, entries } = hierarchy.landmarks;
  cost.fill(UNREACHED);
  sources.forEach((source, i) => {
    cost[source] = 0;
    entries.set([source, 2 * i], 2 * i + 2);
  });
  first[0] = 2 * sources.length;
  let last = first[0];
  for (let now = 0, taken = 0; taken < last; taken += 2) {
    while (first[now & (BUCKETS - 1)] === 0) now++;
    const entry = first[now & (BUCKETS - 1)];
    first[now & (BUCKETS - 1)] = entries[entry + 1];
    const junction = entries[entry];
    if (cost[junction] < now) continue;
    for (let slot = start[junction], end = start[junction + 1]; slot < end; slot++) {
      const total = now + steps[slot];
      const next = head[slot];
      if (total >= cost[next]) continue;
      cost[next] = total;
      last += 2;
      entries[last] = next;
      entries[last + 1] = first[total & (BUCKETS - 1)];
      first[total & (BUCKETS - 1)] = last;
    }
  }
  return cost;
}

/** Each link counts at the cost of its cheaper direction, so that one table serves both. */
export function landmarkTable(hierarchy: Hierarchy, perLink: Float64Array): LandmarkTable {
  const { core, link } = hierarchy;
  const { steps } = hierarchy.landmarks;
  let total = 0;
  for (let slot = 0; slot < steps.length; slot++) {
    if (perLink[link[slot]] < Infinity) total += perLink[link[slot]];
  }
  const step = total / steps.length / STEPS_PER_LINK || 1;
  for (let slot = 0; slot < steps.length; slot++) {
    steps[slot] = Math.min(BUCKETS - 1, Math.min(perLink[link[slot]], perLink[link[slot] ^ 1]) / step);
  }
  const table = new Float32Array(LANDMARKS * core);
  hierarchy.landmarks.sources.forEach((sources, landmark) => {
    const cost = stepsFrom(hierarchy, sources);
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
