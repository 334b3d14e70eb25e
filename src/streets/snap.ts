import { nearestShare, toLat, toLon, toX, toY, type Position } from '../core/geo';
import {
  mayTravel,
  pointAlong,
  shapeLength,
  stepLength,
  type Access,
  type Shapes,
  type StreetGraph,
} from './graph';
import { edgeIndex, metresToStep, metresToStreet, Nearest } from './nearest';

/** A point on an edge. */
export interface Snap extends Position {
  edge: number;
  /** How much of the edge's length lies before it, from 0 to 1. */
  share: number;
  /** From the position asked for. */
  metresAway: number;
  /** Two snaps have a way between them exactly when this agrees, closures aside. */
  component: number;
}

/** A position further than this from any usable street is outside the map. */
const SNAP_LIMIT_METRES = 500;

/** How much of an edge's length lies before its nearest point to a position. */
export function shareAt(shapes: Shapes, edge: number, x: number, y: number): number {
  let [least, walked, before] = [Infinity, 0, 0];
  for (let point = shapes.start[edge] + 1; point < shapes.start[edge + 1]; point++) {
    const metres = metresToStep(shapes, point, x, y);
    if (metres < least) {
      const [startX, startY] = [shapes.x[point - 1], shapes.y[point - 1]];
      const part = nearestShare(shapes.x[point] - startX, shapes.y[point] - startY, x - startX, y - startY);
      least = metres;
      before = walked + part * stepLength(shapes, point);
    }
    walked += stepLength(shapes, point);
  }
  return before / shapeLength(shapes, edge) || 0;
}

/** The nearest point of an edge in a connected network; undefined outside the map. */
export function snap(graph: StreetGraph, { lat, lon }: Position, access: Access): Snap | undefined {
  const { plane, edges, shapes } = graph;
  const component = graph.component[access];
  const [x, y] = [toX(plane, lon), toY(plane, lat)];
  const metresTo = (edge: number): number => {
    const own = component[edges.from[edge]];
    if (!own || own !== component[edges.to[edge]] || !mayTravel(edges, 2 * edge, access)) return Infinity;
    return metresToStreet(graph, edge, x, y);
  };
  // A short reach nearly always finds a street, and has a hundredth of the edges to try.
  const edge = [SNAP_LIMIT_METRES / 10, SNAP_LIMIT_METRES].reduce(
    (found, limit) =>
      found >= 0 ? found : new Nearest(edgeIndex(graph), { metresTo, limit, cellMetres: 1 }).find(x, y).item,
    -1,
  );
  if (edge < 0) return undefined;
  const share = shareAt(shapes, edge, x, y);
  const [snappedX, snappedY] = pointAlong(shapes, edge, share);
  return {
    edge,
    share,
    lat: toLat(plane, snappedY),
    lon: toLon(plane, snappedX),
    metresAway: Math.hypot(snappedX - x, snappedY - y),
    component: component[edges.from[edge]],
  };
}
