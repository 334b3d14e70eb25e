// Round trips as triangles of cheapest paths, after Gemsa, Pajor, Wagner and Zündorf, "Efficient computation of
// jogging routes" (2013). One tree leads out from the start and one back; a third joins a corner of the first to
// any node of the second, so each search tries thousands of loops, and those of the right length are kept.
import { edgeIndex, pointAlong, type StreetGraph } from '../../streets';
import { metresOf, reversed, shareOf, type PathLeg } from '../search/leg';
import { exitsOf, ROOT, SearchTree } from '../search/tree';
import type { Trip } from '../trip';
import { loopCosts } from './effort';

/** A loop is within this share of the distance asked for. */
const LOOP_TOLERANCE = 0.05;
/** The search aims closer, so that the length holds however it is measured. */
const AIM = 0.8 * LOOP_TOLERANCE;

const BEARINGS = 10;
/** As shares of the distance. A corner is on the way to somewhere further, so that it is in no dead end. */
const [CORNER, BEYOND_CORNER, FURTHEST] = [0.27, 0.35, 0.52];
/** A street this near the way out is that way again, and costs this many times as much. */
const BESIDE_METRES = 28;
const RETRACING_FACTOR = 6;
/** The two paths that meet at the second corner must have parted this far before it. */
const PARTING_METRES = 120;
/** From each first corner, the best second one in each of this many parts of the town. */
const KEPT = 5;

export interface Triangle {
  legs: PathLeg[];
  costPerMetre: number;
}

function nodesBeside(graph: StreetGraph, legs: readonly PathLeg[], beside: Uint8Array): void {
  const { nodes, edges, shapes } = graph;
  beside.fill(0);
  for (const leg of legs) {
    const count = Math.ceil(metresOf(graph, leg) / BESIDE_METRES);
    for (let i = 0; i <= count; i++) {
      const [x, y] = pointAlong(shapes, leg.edge, leg.from + (i / count || 0) * (leg.to - leg.from));
      const near = edgeIndex(graph).search(
        x - BESIDE_METRES,
        y - BESIDE_METRES,
        x + BESIDE_METRES,
        y + BESIDE_METRES,
      );
      for (const edge of near) {
        for (const node of [edges.from[edge], edges.to[edge]]) {
          if ((nodes.x[node] - x) ** 2 + (nodes.y[node] - y) ** 2 < BESIDE_METRES ** 2) beside[node] = 1;
        }
      }
    }
  }
}

/** In each direction from the start, a corner on the cleanest way that goes far enough. */
function firstCorners({ nodes: { x, y } }: StreetGraph, out: SearchTree, metres: number): Set<number> {
  const [start] = out.order;
  const rate = (node: number): number => out.cost[node] / out.metres[node];
  const tips: number[] = [];
  for (const node of out.order) {
    if (out.metres[node] < BEYOND_CORNER * metres) continue;
    const turns = Math.atan2(y[node] - y[start], x[node] - x[start]) / (2 * Math.PI) + 1;
    const bearing = Math.floor(turns * BEARINGS) % BEARINGS;
    if (tips[bearing] === undefined || rate(node) < rate(tips[bearing])) tips[bearing] = node;
  }
  return new Set(Object.values(tips).map((tip) => out.above(tip, out.metres[tip] - CORNER * metres)));
}

/** Loops of about the right length from a trip's start. Some retrace their steps. */
export function trianglesFrom(trip: Trip, metres: number): Triangle[] {
  const { graph, conditions } = trip.scenario;
  const { x, y } = graph.nodes;
  const costs = loopCosts(trip);
  const exits = exitsOf(graph, trip.from);
  const [out, home, across] = [0, 1, 2].map(() => new SearchTree(graph));
  const growFromStart = (tree: SearchTree, way: 0 | 1, reach: number): unknown =>
    tree.grow(
      exits.map(({ node, leg }) => ({
        node,
        cost: costs.ofLeg(way ? reversed([leg])[0] : leg),
        metres: metresOf(graph, leg),
      })),
      costs.stepsOf(tree, way),
      (node) => tree.metres[node] < reach * metres,
    );
  growFromStart(out, 0, BEYOND_CORNER);
  growFromStart(home, 1, FURTHEST);
  const fromStart = (tree: SearchTree, node: number): PathLeg[] => {
    const seed = tree.above(node, Infinity);
    const first = exits.filter((exit) => exit.node === seed && shareOf(exit.leg)).map(({ leg }) => leg);
    return [...first, ...tree.legsTo(node)];
  };

  const beside = new Uint8Array(x.length);
  const homeCost = new Float64Array(x.length);
  const step = costs.stepsOf(across, 0);
  const retracing = (node: number, arc: number, head: number): number =>
    beside[node] & beside[head] ? RETRACING_FACTOR * conditions.seconds[arc >> 1] : 0;

  return [...firstCorners(graph, out, metres)].flatMap((corner) => {
    const wayOut = fromStart(out, corner);
    nodesBeside(graph, wayOut, beside);
    for (const node of home.order) {
      const next = home.parent[node];
      homeCost[node] =
        next === ROOT
          ? home.cost[node]
          : homeCost[next] + home.cost[node] - home.cost[next] + retracing(next, home.arc[node], node);
    }
    const lengthBy = (node: number): number =>
      home.cost[node] < Infinity ? across.metres[node] + home.metres[node] : Infinity;
    across.grow(
      [{ node: corner, cost: out.cost[corner], metres: out.metres[corner] }],
      (node, arc, head) => step(node, arc, head) + retracing(node, arc, head),
      (node) => lengthBy(node) < (1 + AIM) * metres,
    );

    const best = new Map<number, { node: number; costPerMetre: number }>();
    for (const node of across.order) {
      if (Math.abs(lengthBy(node) / metres - 1) > AIM) continue;
      const part = Math.round((12 * x[node]) / metres) * 2 ** 20 + Math.round((12 * y[node]) / metres);
      const [came, goes] = [across.above(node, PARTING_METRES), home.above(node, PARTING_METRES)];
      const spike =
        across.parent[node] === home.parent[node] ||
        Math.hypot(x[came] - x[goes], y[came] - y[goes]) < PARTING_METRES / 2;
      const costPerMetre = ((spike ? 2 : 1) * (across.cost[node] + homeCost[node])) / lengthBy(node);
      if (costPerMetre < (best.get(part)?.costPerMetre ?? Infinity)) best.set(part, { node, costPerMetre });
    }
    return [...best.values()]
      .sort((a, b) => a.costPerMetre - b.costPerMetre)
      .slice(0, KEPT)
      .map(({ node, costPerMetre }) => ({
        legs: [...wayOut, ...across.legsTo(node), ...reversed(fromStart(home, node))],
        costPerMetre,
      }));
  });
}
