import Flatbush from 'flatbush';
import { ROAD_CLASSES } from '../../core/streets';
import { EDGE, type Edges, type StreetGraph } from '../graph';
import { indexEdges, metresToEdge, Nearest } from '../nearest';

/** Distances stop here: a road's fumes are back at background well before it. */
export const CONTEXT_LIMIT_METRES = 1000;

const SPARSE = { limit: CONTEXT_LIMIT_METRES, cellMetres: 80 };

const SECONDARY = ROAD_CLASSES.indexOf('secondary');

export const isMainRoad = (edges: Edges, edge: number): boolean =>
  edges.roadClass[edge] <= SECONDARY && !(edges.flags[edge] & EDGE.tunnel);

/** Three or more main edges meet, and not merely because one named road divides into carriageways. */
export function isMainJunction({ adjacency, edges }: StreetGraph, node: number): boolean {
  let count = 0;
  let name = 0;
  for (let slot = adjacency.start[node]; slot < adjacency.start[node + 1]; slot++) {
    const edge = adjacency.arc[slot] >> 1;
    if (isMainRoad(edges, edge)) name = count++ === 0 || name === edges.name[edge] ? edges.name[edge] : 0;
  }
  return count >= 3 && name === 0;
}

export interface Finders {
  mainEdges: number[];
  mainRoad?: Nearest;
  junction?: Nearest;
}

export function findersOf(graph: StreetGraph): Finders {
  const { edges, shapes, nodes } = graph;
  const [mainEdges, junctions]: number[][] = [[], []];
  for (let edge = 0; edge < edges.from.length; edge++) if (isMainRoad(edges, edge)) mainEdges.push(edge);
  for (let node = 0; node < nodes.x.length; node++) if (isMainJunction(graph, node)) junctions.push(node);
  if (!mainEdges.length) return { mainEdges };
  const mainRoad = new Nearest(indexEdges(shapes, mainEdges), {
    ...SPARSE,
    metresTo: (item, x, y) => metresToEdge(shapes, mainEdges[item], x, y),
  });
  if (!junctions.length) return { mainEdges, mainRoad };
  const index = new Flatbush(junctions.length, 8, Float32Array);
  for (const node of junctions) index.add(nodes.x[node], nodes.y[node]);
  index.finish();
  const junction = new Nearest(index, {
    ...SPARSE,
    metresTo: (item, x, y) =>
      Math.sqrt((nodes.x[junctions[item]] - x) ** 2 + (nodes.y[junctions[item]] - y) ** 2),
  });
  return { mainEdges, mainRoad, junction };
}
