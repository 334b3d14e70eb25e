import { cumsum } from 'd3';
import { toLat, toLon, toX, toY } from '../../core/geo';
import { ROAD_CLASSES } from '../../core/streets';
import { EDGE, edgeIndex, type StreetGraph } from '../../streets';
import type { Sight, Strokes } from './sight';

/** The streets in sight, the smallest first so that main roads lie on top. */
export interface StreetStrokes extends Strokes {
  edge: Uint32Array;
  /** 0 for a main road, down to 3 for a path. */
  rank: Uint8Array;
  /** False where the smaller streets were left out. */
  complete: boolean;
}

const RANKS = { tertiary: 1, minor: 2, service: 3, path: 3, steps: 3 };
const RANK_OF_CLASS = ROAD_CLASSES.map((name) => RANKS[name as keyof typeof RANKS] ?? 0);

/** Beyond this many, a screen shows a smear in place of streets. */
const MOST_STREETS = 80_000;
/** A bend nearer than this to the last is not seen. */
const SHORTEST_PIXELS = 6;

/** Nobody breathes on an expressway's deck, and its colour would hide the street below. */
export const isOpen = ({ edges }: StreetGraph, edge: number): boolean =>
  (edges.flags[edge] & (EDGE.foot | EDGE.bicycle)) !== 0;

/** Whole ranks are left out, from the smallest, until the rest are few enough. The largest always stays. */
function edgesInSight(
  graph: StreetGraph,
  { bounds }: Sight,
  most: number,
): { edges: number[]; complete: boolean } {
  const { plane, edges } = graph;
  const [west, south, east, north] = bounds;
  const ranks: number[][] = [[], [], [], []];
  for (const edge of edgeIndex(graph).search(
    toX(plane, west),
    toY(plane, south),
    toX(plane, east),
    toY(plane, north),
  ))
    if (isOpen(graph, edge)) ranks[RANK_OF_CLASS[edges.roadClass[edge]]].push(edge);
  const totals = cumsum(ranks, (rank) => rank.length);
  const kept = ranks.filter((_, rank) => totals[rank] <= most || !totals[rank - 1]);
  return { edges: kept.toReversed().flat(), complete: totals[kept.length - 1] === totals.at(-1) };
}

export function streetStrokes(graph: StreetGraph, sight: Sight, most = MOST_STREETS): StreetStrokes {
  const { plane, shapes, edges } = graph;
  const { x, y, start } = shapes;
  const { edges: shown, complete } = edgesInSight(graph, sight, most);
  const shortest = (SHORTEST_PIXELS * sight.metresPerPixel) ** 2;
  const [from, to, owners]: number[][] = [[], [], []];
  for (const edge of shown) {
    const last = start[edge + 1] - 1;
    for (let tail = start[edge], head = tail + 1; head <= last; head++) {
      if (head < last && (x[head] - x[tail]) ** 2 + (y[head] - y[tail]) ** 2 < shortest) continue;
      from.push(toLon(plane, x[tail]), toLat(plane, y[tail]), 0);
      to.push(toLon(plane, x[head]), toLat(plane, y[head]), 0);
      owners.push(edge);
      tail = head;
    }
  }
  return {
    from: new Float64Array(from),
    to: new Float64Array(to),
    edge: new Uint32Array(owners),
    rank: new Uint8Array(owners.map((edge) => RANK_OF_CLASS[edges.roadClass[edge]])),
    complete,
  };
}
