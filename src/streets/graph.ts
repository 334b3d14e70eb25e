import { toLat, toLon, type Bounds, type LonLat, type Plane } from '../core/geo';
import type { Words } from '../core/messages';
import type { Buildings } from './buildings';

/** Whose rules of access apply. Running is on foot. */
export type Access = 'foot' | 'bicycle';

/** The bits of `Edges.flags`. Steps are a road class. */
export const EDGE = { foot: 1, bicycle: 2, oneWay: 4, bridge: 8, tunnel: 16 } as const;

/** Longer streets are cut, so that the air can vary along them. */
export const LONGEST_EDGE_METRES = 150;

/** Positions in metres on the graph's plane. */
export interface PlanePoints {
  x: Float32Array;
  y: Float32Array;
}

/** Stretches of street between nodes. None starts where it ends, but two may join the same nodes. */
export interface Edges {
  from: Uint32Array;
  to: Uint32Array;
  /** On the ground, which far north or south of the plane's origin differs slightly from on the plane. */
  metres: Float32Array;
  /** An index into `ROAD_CLASSES`. */
  roadClass: Uint8Array;
  /** `EDGE` bits. A one-way edge may be cycled only from `from` to `to`. */
  flags: Uint8Array;
  /** 0 where the map does not say. */
  lanes: Uint8Array;
  /** An index into the graph's `names`; 0 is no name. */
  name: Uint32Array;
}

/** Edge `e` runs through points `start[e]` up to `start[e + 1]`, both of its nodes included. */
export interface Shapes extends PlanePoints {
  start: Uint32Array;
}

/**
 * An arc is an edge in one direction: `2 * edge` along it and `2 * edge + 1` against it. The arcs that leave
 * node `n`, whoever may use them, are in slots `start[n]` up to `start[n + 1]`.
 */
export interface Adjacency {
  start: Uint32Array;
  arc: Uint32Array;
  /** The node that the slot's arc leads to. */
  head: Uint32Array;
}

/** Plain data throughout, so that it can be sent to a worker or stored. */
export interface StreetGraph {
  plane: Plane;
  bounds: Bounds;
  nodes: PlanePoints;
  edges: Edges;
  shapes: Shapes;
  adjacency: Adjacency;
  names: Words[];
  /** Nodes with the same number can reach each other. 0 marks fragments too small to be a network. */
  component: Record<Access, Uint32Array>;
  /** Empty where the map shows none. */
  buildings: Buildings;
  /** A Flatbush of the edges' boxes. */
  index: ArrayBuffer;
}

export function mayTravel(edges: Edges, arc: number, access: Access): boolean {
  const flags = edges.flags[arc >> 1];
  if (access === 'foot') return (flags & EDGE.foot) !== 0;
  return (flags & EDGE.bicycle) !== 0 && !(arc & 1 && flags & EDGE.oneWay);
}

/** The line between two shares of an edge's length, backwards where `fromShare` is the greater. */
export function edgeLine(graph: StreetGraph, edge: number, fromShare = 0, toShare = 1): LonLat[] {
  const { plane, shapes } = graph;
  const length = shapeLength(shapes, edge);
  const [low, high] = fromShare < toShare ? [fromShare, toShare] : [toShare, fromShare];
  const points = [pointAlong(shapes, edge, low)];
  let walked = 0;
  for (let point = shapes.start[edge] + 1; point < shapes.start[edge + 1] - 1; point++) {
    walked += stepLength(shapes, point);
    if (walked > low * length && walked < high * length) points.push([shapes.x[point], shapes.y[point]]);
  }
  points.push(pointAlong(shapes, edge, high));
  if (fromShare > toShare) points.reverse();
  return points.map(([x, y]) => [toLon(plane, x), toLat(plane, y)]);
}

/** The length on the plane of the step that ends at a point. */
export function stepLength({ x, y }: PlanePoints, point: number): number {
  return Math.sqrt((x[point] - x[point - 1]) ** 2 + (y[point] - y[point - 1]) ** 2);
}

export function shapeLength(shapes: Shapes, edge: number): number {
  let length = 0;
  for (let point = shapes.start[edge] + 1; point < shapes.start[edge + 1]; point++) {
    length += stepLength(shapes, point);
  }
  return length;
}

export function pointAlong(shapes: Shapes, edge: number, share: number): [x: number, y: number] {
  const { x, y, start } = shapes;
  let left = share * shapeLength(shapes, edge);
  let point = start[edge] + 1;
  for (; point < start[edge + 1] - 1 && left > stepLength(shapes, point); point++) {
    left -= stepLength(shapes, point);
  }
  const part = Math.min(1, left / stepLength(shapes, point)) || 0;
  return [x[point - 1] + part * (x[point] - x[point - 1]), y[point - 1] + part * (y[point] - y[point - 1])];
}
