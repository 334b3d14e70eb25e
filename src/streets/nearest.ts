import Flatbush from 'flatbush';
import { nearestShare, toX, toY, type Position } from '../core/geo';
import { memoise } from '../core/memo';
import { EDGE, type Shapes, type StreetGraph } from './graph';

/** An index of the boxes of some edges, or of all. There must be at least one. */
export function indexEdges({ x, y, start }: Shapes, only?: readonly number[]): Flatbush {
  const count = only?.length ?? start.length - 1;
  const index = new Flatbush(count, 8, Float32Array);
  for (let item = 0; item < count; item++) {
    const edge = only ? only[item] : item;
    let west = Infinity;
    let south = Infinity;
    let east = -Infinity;
    let north = -Infinity;
    for (let point = start[edge]; point < start[edge + 1]; point++) {
      west = Math.min(west, x[point]);
      south = Math.min(south, y[point]);
      east = Math.max(east, x[point]);
      north = Math.max(north, y[point]);
    }
    index.add(west, south, east, north);
  }
  index.finish();
  return index;
}

export const edgeIndex = memoise((graph: StreetGraph) => Flatbush.from(graph.index));

/** From a point to the step of a shape that ends at `point`. */
export function metresToStep(shapes: Shapes, point: number, x: number, y: number): number {
  const stepX = shapes.x[point] - shapes.x[point - 1];
  const stepY = shapes.y[point] - shapes.y[point - 1];
  const east = x - shapes.x[point - 1];
  const north = y - shapes.y[point - 1];
  const share = nearestShare(stepX, stepY, east, north);
  return Math.sqrt((east - share * stepX) ** 2 + (north - share * stepY) ** 2);
}

export function metresToEdge(shapes: Shapes, edge: number, x: number, y: number): number {
  let metres = Infinity;
  for (let point = shapes.start[edge] + 1; point < shapes.start[edge + 1]; point++) {
    metres = Math.min(metres, metresToStep(shapes, point, x, y));
  }
  return metres;
}

/** Whoever stands on a street with a passage under it is on the street, so a tunnel counts as further off. */
const TUNNEL_HANDICAP_METRES = 30;

export function metresToStreet({ shapes, edges }: StreetGraph, edge: number, x: number, y: number): number {
  return metresToEdge(shapes, edge, x, y) + (edges.flags[edge] & EDGE.tunnel ? TUNNEL_HANDICAP_METRES : 0);
}

interface NearestOptions {
  /** Never less than the distance to the item's box, and changing no faster than the position does. */
  metresTo: (item: number, x: number, y: number) => number;
  limit: number;
  /** Queries in one square of this size share a search. About the distance between items suits best. */
  cellMetres: number;
}

/** Finds the truly nearest item of an index of boxes. */
export class Nearest {
  /** The last answer: -1 and the limit, where nothing was within it. */
  item = -1;
  metres = Infinity;
  private readonly cells = new Map<number, number[]>();

  constructor(
    private readonly index: Flatbush,
    private readonly options: NearestOptions,
  ) {}

  /** Every item that can be the nearest to some point of the cell around a position. */
  private candidatesAround(x: number, y: number): number[] {
    const { metresTo, limit, cellMetres } = this.options;
    const diagonal = Math.SQRT2 * cellMetres;
    const [guess] = this.index.neighbors(x, y, 1, limit + diagonal);
    if (guess === undefined) return [];
    const reach = Math.min(limit, metresTo(guess, x, y)) + diagonal;
    return this.index.search(
      x - reach,
      y - reach,
      x + reach,
      y + reach,
      (item) => metresTo(item, x, y) <= reach,
    );
  }

  find(x: number, y: number): this {
    const { metresTo, limit, cellMetres } = this.options;
    const column = Math.round(x / cellMetres);
    const row = Math.round(y / cellMetres);
    const cell = column * 2 ** 26 + row;
    let candidates = this.cells.get(cell);
    if (!candidates)
      this.cells.set(cell, (candidates = this.candidatesAround(column * cellMetres, row * cellMetres)));
    this.item = -1;
    this.metres = limit;
    for (const item of candidates) {
      const metres = metresTo(item, x, y);
      if (metres >= this.metres) continue;
      this.item = item;
      this.metres = metres;
    }
    return this;
  }
}

/** The nearest of the edges that pass a test, or -1 if none is within the limit. */
export function nearestEdge(
  graph: StreetGraph,
  { lat, lon }: Position,
  limit: number,
  passes: (edge: number) => boolean,
): number {
  const metresTo = (edge: number, x: number, y: number): number =>
    passes(edge) ? metresToEdge(graph.shapes, edge, x, y) : Infinity;
  const nearest = new Nearest(edgeIndex(graph), { metresTo, limit, cellMetres: 1 });
  return nearest.find(toX(graph.plane, lon), toY(graph.plane, lat)).item;
}
