// Dijkstra's algorithm (1959) on the plain graph, for searches that have no one destination.
import FlatQueue from 'flatqueue';
import type { Snap, StreetGraph } from '../../streets';
import type { PathLeg } from './leg';

export const ROOT = -1;

export interface Seed {
  node: number;
  cost: number;
  metres: number;
}

/** The cost of going on from a settled node by an arc to its head; Infinity where that is not allowed. */
export type StepCost = (node: number, arc: number, head: number) => number;

/** The cheapest ways out from some seeds. Growing it again reuses its memory. */
export class SearchTree {
  readonly cost: Float64Array;
  readonly metres: Float32Array;
  /** The node before each one, and the arc from there. */
  readonly parent: Int32Array;
  readonly arc: Int32Array;
  /** The nodes reached, each after its parent. */
  order: number[] = [];

  constructor(private readonly graph: StreetGraph) {
    const count = graph.nodes.x.length;
    this.cost = new Float64Array(count).fill(Infinity);
    this.metres = new Float32Array(count);
    this.parent = new Int32Array(count);
    this.arc = new Int32Array(count);
  }

  /** It goes on only from the nodes for which `goesOn` holds. */
  grow(seeds: readonly Seed[], stepCost: StepCost, goesOn: (node: number) => boolean): this {
    const { cost, metres, parent, arc } = this;
    const { adjacency, edges } = this.graph;
    for (const node of this.order) cost[node] = Infinity;
    this.order = [];
    const frontier = new FlatQueue<number>();
    for (const seed of seeds.filter((own) => own.cost < Infinity)) {
      cost[seed.node] = seed.cost;
      metres[seed.node] = seed.metres;
      parent[seed.node] = ROOT;
      frontier.push(seed.node, seed.cost);
    }
    while (frontier.length > 0) {
      const soFar = frontier.values[0];
      const node = frontier.pop() as number;
      if (soFar > cost[node]) continue;
      this.order.push(node);
      if (!goesOn(node)) continue;
      for (let slot = adjacency.start[node]; slot < adjacency.start[node + 1]; slot++) {
        const head = adjacency.head[slot];
        if (cost[head] <= soFar) continue;
        const total = soFar + stepCost(node, adjacency.arc[slot], head);
        if (total >= cost[head]) continue;
        cost[head] = total;
        metres[head] = metres[node] + edges.metres[adjacency.arc[slot] >> 1];
        parent[head] = node;
        arc[head] = adjacency.arc[slot];
        frontier.push(head, total);
      }
    }
    return this;
  }

  /** The first node at least this far back towards the seed, or else the seed. */
  above(node: number, metres: number): number {
    const until = this.metres[node] - metres;
    while (this.parent[node] !== ROOT && this.metres[node] > until) node = this.parent[node];
    return node;
  }

  /** The way to a node from its seed. */
  legsTo(node: number): PathLeg[] {
    const legs: PathLeg[] = [];
    for (; this.parent[node] !== ROOT; node = this.parent[node]) {
      const arc = this.arc[node];
      legs.push({ edge: arc >> 1, from: arc & 1, to: 1 - (arc & 1) });
    }
    return legs.reverse();
  }
}

/** The ways from a point on an edge to that edge's two nodes. */
export function exitsOf({ edges }: StreetGraph, { edge, share }: Snap): { node: number; leg: PathLeg }[] {
  return [edges.from, edges.to].map((nodeOf, side) => ({
    node: nodeOf[edge],
    leg: { edge, from: share, to: side },
  }));
}
