// A drawn or recorded line is laid on the streets by the Viterbi algorithm, as in map matching (Newson and Krumm,
// 2009): the path passes near each of its corners in turn, and a street costs more the further it is from the line.
import { least, pairs } from 'd3';
import simplify from 'simplify-js';
import {
  metresAlong,
  nearestShare,
  planeAt,
  toLat,
  toLon,
  toX,
  toY,
  type LonLat,
  type Position,
} from '../../core/geo';
import { Problem } from '../../core/problem';
import {
  EDGE,
  edgeIndex,
  LONGEST_EDGE_METRES,
  pointAlong,
  snap,
  type Access,
  type StreetGraph,
} from '../../streets';
import { metresOf, reversed, shareOf, type PathLeg } from '../search/leg';
import { exitsOf, SearchTree } from '../search/tree';
import { FAILURES } from '../text';

/** About a phone's error in a street. A line's detail below this is dropped, and a street this far off costs double. */
const ERROR_METRES = 10;
/** Missing a corner costs more than going there and back would. */
const MISSING = 3;
/** How far from the line a street is looked for. */
const CORRIDOR_METRES = 300;

type Point = Record<'x' | 'y', number>;

/** The corners that give a line its shape (Douglas and Peucker, 1973), few enough for a link. */
export function outlineOf(line: readonly LonLat[]): LonLat[] {
  const plane = planeAt({ lon: line[0][0], lat: line[0][1] });
  const points = line.map(([lon, lat]) => ({ x: toX(plane, lon), y: toY(plane, lat) }));
  return simplify(points, ERROR_METRES / 2).map(({ x, y }) => [toLon(plane, x), toLat(plane, y)]);
}

/** Points that hold a new plan to the rest of a line, from a little ahead of where it was left. */
export function viaAhead(line: readonly LonLat[], done: number): Position[] {
  const along = metresAlong(line);
  let next = done + CORRIDOR_METRES / 2;
  return line.flatMap(([lon, lat], i) => {
    if (along[i] < next || i === line.length - 1) return [];
    next = along[i] + CORRIDOR_METRES / 2;
    return { lat, lon };
  });
}

function metresFrom(steps: [Point, Point][], x: number, y: number): number {
  let squared = Infinity;
  for (const [a, b] of steps) {
    const share = nearestShare(b.x - a.x, b.y - a.y, x - a.x, y - a.y);
    squared = Math.min(squared, (a.x + share * (b.x - a.x) - x) ** 2 + (a.y + share * (b.y - a.y) - y) ** 2);
  }
  return Math.sqrt(squared);
}

/** The cheapest path so far that ends at a node. */
interface Label {
  node: number;
  cost: number;
  legs: PathLeg[];
  before?: Label;
}

const pathOf = (last: Label): PathLeg[] => {
  const parts: PathLeg[][] = [];
  for (let label: Label | undefined = last; label; label = label.before) parts.push(label.legs);
  return parts.reverse().flat();
};

/** The streets that a course follows. It is the traveller's own, so one-way streets and closures do not bend it. */
export function courseOn(graph: StreetGraph, line: readonly LonLat[], access: Access): PathLeg[] {
  const { plane, nodes, edges, shapes } = graph;
  const [first, last] = [line[0], line[line.length - 1]].map(([lon, lat]) =>
    snap(graph, { lat, lon }, access),
  );
  if (!first || !last) throw new Problem(FAILURES.courseOffMap);
  const corners = line.map(([lon, lat]) => ({ x: toX(plane, lon), y: toY(plane, lat) }));
  const steps = pairs(corners);
  const offsets = new Map<number, number>();
  const offset = (edge: number): number => {
    if (!offsets.has(edge)) offsets.set(edge, metresFrom(steps, ...pointAlong(shapes, edge, 0.5)));
    return offsets.get(edge) as number;
  };
  const costOf = (edge: number): number =>
    edges.flags[edge] & (EDGE.foot | EDGE.bicycle)
      ? edges.metres[edge] * (1 + offset(edge) / ERROR_METRES)
      : Infinity;

  const tree = new SearchTree(graph);
  const advance = (
    labels: Label[],
    step: [Point, Point],
    goals: { node: number; cost: number }[],
  ): Label[] => {
    tree.grow(
      labels.map(({ node, cost }) => ({ node, cost, metres: 0 })),
      (_, arc) => costOf(arc >> 1),
      (node) => metresFrom([step], nodes.x[node], nodes.y[node]) < CORRIDOR_METRES,
    );
    const reached = goals.filter(({ node }) => tree.cost[node] < Infinity);
    if (!reached.length) throw new Problem(FAILURES.courseOffMap);
    return reached.map(({ node, cost }) => {
      const seed = tree.above(node, Infinity);
      return {
        node,
        cost: tree.cost[node] + cost,
        legs: tree.legsTo(node),
        before: labels.find((label) => label.node === seed),
      };
    });
  };
  const nodesNear = ({ x, y }: Point): { node: number; cost: number }[] => {
    const reach = LONGEST_EDGE_METRES;
    const near = edgeIndex(graph).search(x - reach, y - reach, x + reach, y + reach);
    return Array.from(new Set(near.flatMap((edge) => [edges.from[edge], edges.to[edge]])), (node) => ({
      node,
      cost: MISSING * Math.hypot(nodes.x[node] - x, nodes.y[node] - y),
    }));
  };

  let labels: Label[] = exitsOf(graph, first).map(({ node, leg }) => ({
    node,
    cost: metresOf(graph, leg),
    legs: [leg],
  }));
  for (const step of steps.slice(0, -1)) labels = advance(labels, step, nodesNear(step[1]));
  const entrances = exitsOf(graph, last).map(({ node, leg }) => ({ node, leg, cost: metresOf(graph, leg) }));
  const best = least(advance(labels, steps[steps.length - 1], entrances), ({ cost }) => cost) as Label;
  const home = entrances.filter(({ node }) => node === best.node).map(({ leg }) => leg);
  const legs = [...pathOf(best), ...reversed(home)];
  return legs.some(shareOf) ? legs.filter(shareOf) : legs;
}
