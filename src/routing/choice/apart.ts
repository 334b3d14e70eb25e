import { pointAlong, type StreetGraph } from '../../streets';
import { metresOf, stretchOf, type PathLeg } from '../search/leg';

/** Points in neighbouring cells of this size are on the same street, such as on its two pavements. */
const CELL_METRES = 16;
const ROW = 2 ** 15;
export const AROUND = [-ROW, 0, ROW].flatMap((row) => [row - 1, row, row + 1]);

export function forEachCell(
  graph: StreetGraph,
  leg: PathLeg,
  visit: (cell: number, metres: number) => void,
): void {
  const metres = metresOf(graph, leg);
  const count = Math.ceil(metres / CELL_METRES);
  for (let i = 0; i < count; i++) {
    const point = pointAlong(graph.shapes, leg.edge, leg.from + ((i + 0.5) / count) * (leg.to - leg.from));
    visit(Math.floor(point[1] / CELL_METRES) * ROW + Math.floor(point[0] / CELL_METRES), metres / count);
  }
}

/** The share of a path's length that runs on other streets than a second path does. */
export function shareApart(graph: StreetGraph, legs: readonly PathLeg[], other: readonly PathLeg[]): number {
  const [ownEdges, otherEdges] = [legs, other].map((path) => new Set(path.map(stretchOf)));
  const taken = new Set<number>();
  for (const leg of other)
    if (!ownEdges.has(stretchOf(leg))) forEachCell(graph, leg, (cell) => taken.add(cell));
  let [apart, whole] = [0, 0];
  for (const leg of legs) {
    whole += metresOf(graph, leg);
    if (otherEdges.has(stretchOf(leg))) continue;
    forEachCell(graph, leg, (cell, metres) => {
      if (!AROUND.some((step) => taken.has(cell + step))) apart += metres;
    });
  }
  return apart / whole || 0;
}

/** A route is really different when at least this share of it is on other streets. */
const DIFFERENT_SHARE = 0.2;

export function reallyDifferent(
  graph: StreetGraph,
  legs: readonly PathLeg[],
  other: readonly PathLeg[],
): boolean {
  return shareApart(graph, legs, other) >= DIFFERENT_SHARE;
}
