import Flatbush from 'flatbush';
import { toLat, toLon, toX, toY } from '../core/geo';
import { memoise } from '../core/memo';
import { ROAD_CLASSES, type StreetContext } from '../core/streets';
import { EDGE, pointAlong, type Edges, type StreetGraph } from './graph';
import { edgeIndex, indexEdges, metresToEdge, metresToStreet, Nearest } from './nearest';

/** Distances stop here: a road's fumes are back at background well before it. */
const CONTEXT_LIMIT_METRES = 1000;

/** Further than this from every street, nothing is known. */
const KNOWN_METRES = 300;

const SPARSE = { limit: CONTEXT_LIMIT_METRES, cellMetres: 80 };

const SECONDARY = ROAD_CLASSES.indexOf('secondary');

const isMainRoad = (edges: Edges, edge: number): boolean =>
  edges.roadClass[edge] <= SECONDARY && !(edges.flags[edge] & EDGE.tunnel);

/** Three or more main edges meet, and not merely because one named road divides into carriageways. */
function isMainJunction({ adjacency, edges }: StreetGraph, node: number): boolean {
  let count = 0;
  let name = 0;
  for (let slot = adjacency.start[node]; slot < adjacency.start[node + 1]; slot++) {
    const edge = adjacency.arc[slot] >> 1;
    if (isMainRoad(edges, edge)) name = count++ === 0 || name === edges.name[edge] ? edges.name[edge] : 0;
  }
  return count >= 3 && name === 0;
}

interface Finders {
  mainEdges: number[];
  mainRoad?: Nearest;
  junction?: Nearest;
}

const findersOf = memoise((graph: StreetGraph): Finders => {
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
});

function contextOf(
  graph: StreetGraph,
  { lat, lon }: { lat: ArrayLike<number>; lon: ArrayLike<number> },
  roadClass: Float32Array,
): StreetContext {
  const { mainEdges, mainRoad, junction } = findersOf(graph);
  const unknown = (): Float32Array => new Float32Array(lat.length).fill(NaN);
  const context = {
    roadClass,
    mainRoadMetres: unknown(),
    mainRoadClass: unknown(),
    junctionMetres: unknown(),
  };
  for (let row = 0; row < lat.length; row++) {
    if (Number.isNaN(roadClass[row])) continue;
    const x = toX(graph.plane, lon[row]);
    const y = toY(graph.plane, lat[row]);
    context.mainRoadMetres[row] = mainRoad?.find(x, y).metres ?? CONTEXT_LIMIT_METRES;
    if (mainRoad && mainRoad.item >= 0) {
      context.mainRoadClass[row] = graph.edges.roadClass[mainEdges[mainRoad.item]];
    }
    context.junctionMetres[row] = junction?.find(x, y).metres ?? CONTEXT_LIMIT_METRES;
  }
  return context;
}

/**
 * Every column is NaN where no street is known. Where streets are known but no main road or junction is within
 * `CONTEXT_LIMIT_METRES`, the distance is that limit and the class NaN.
 */
export function streetContextAt(
  graph: StreetGraph,
  lat: ArrayLike<number>,
  lon: ArrayLike<number>,
): StreetContext {
  const { plane, edges } = graph;
  const street = new Nearest(edgeIndex(graph), {
    limit: KNOWN_METRES,
    cellMetres: 20,
    metresTo: (edge, x, y) => metresToStreet(graph, edge, x, y),
  });
  const roadClass = new Float32Array(lat.length);
  for (let row = 0; row < lat.length; row++) {
    const { item } = street.find(toX(plane, lon[row]), toY(plane, lat[row]));
    roadClass[row] = item < 0 ? NaN : edges.roadClass[item];
  }
  return contextOf(graph, { lat, lon }, roadClass);
}

/** The midpoint of each edge, and the context there. */
export function edgeContext(graph: StreetGraph): {
  lat: Float64Array;
  lon: Float64Array;
  streets: StreetContext;
} {
  const { plane, shapes, edges } = graph;
  const [lat, lon] = [0, 1].map(() => new Float64Array(edges.from.length));
  for (let edge = 0; edge < lat.length; edge++) {
    const middle = pointAlong(shapes, edge, 0.5);
    lon[edge] = toLon(plane, middle[0]);
    lat[edge] = toLat(plane, middle[1]);
  }
  return { lat, lon, streets: contextOf(graph, { lat, lon }, new Float32Array(edges.roadClass)) };
}
