import { planeAt, toLat, toLon, toX, toY, type LonLat, type Position } from '../../src/core/geo';
import type { StreetLine } from '../../src/core/streets';
import { mayTravel, type Access, type StreetGraph } from '../../src/streets/graph';

const PLANE = planeAt({ lat: 35.68, lon: 139.76 });

/** Metres east and north of the middle of a made-up town. */
export const at = (x: number, y: number) => ({ lat: toLat(PLANE, y), lon: toLon(PLANE, x) });

export function street(points: number[][], rest: Partial<StreetLine> = {}): StreetLine {
  const line = points.map(([x, y]): LonLat => [at(x, y).lon, at(x, y).lat]);
  return { points: line, roadClass: 'minor', foot: true, bicycle: true, ...rest };
}

/** Whether there is a way from one position to another, each within 3 m of a node. */
export function linked(graph: StreetGraph, from: Position, to: Position, access: Access = 'foot') {
  const { nodes, plane, adjacency, edges } = graph;
  const nodeAt = ({ lat, lon }: Position) =>
    nodes.x.findIndex((x, node) => Math.hypot(x - toX(plane, lon), nodes.y[node] - toY(plane, lat)) < 3);
  const reached = new Set([nodeAt(from)]);
  if (reached.has(-1) || nodeAt(to) < 0) throw new Error('No street ends there');
  for (const node of reached) {
    for (let slot = adjacency.start[node]; slot < adjacency.start[node + 1]; slot++) {
      if (mayTravel(edges, adjacency.arc[slot], access)) reached.add(adjacency.head[slot]);
    }
  }
  return reached.has(nodeAt(to));
}
