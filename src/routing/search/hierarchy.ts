import { takeRows } from '../../core/rows';
import { edgeIndex, mayTravel, type Access, type StreetGraph } from '../../streets';
import { Contraction, NO_LINK } from './contraction';
import { coreLabels, type CoreLabels } from './core-search';
import { selectLandmarks, type Landmarks } from './landmarks';

/**
 * A customisable contraction hierarchy (Dibbelt, Strasser and Wagner, 2016) of the streets that one kind of
 * traveller may use, stopped early so that a core is left. The first `core` junctions are that core; the rest
 * follow from the last removed to the first. A core junction has links to its core neighbours, and any other has
 * links only to junctions with lower numbers, so all ways lead up to the core.
 */
export interface Hierarchy {
  graph: StreetGraph;
  access: Access;
  core: number;
  /** Each junction's node in the graph, and each node's junction. */
  nodes: Uint32Array;
  junctionOf: Uint32Array;
  /** The links of junction `j` are in slots `start[j]` up to `start[j + 1]`, each with where it leads. */
  start: Uint32Array;
  link: Uint32Array;
  head: Uint32Array;
  links: number;
  /** The link of each arc, or `NO_LINK` where the traveller may not take it. */
  linkOfArc: Int32Array;
  /** See `Contraction`. */
  triangles: Uint32Array;
  landmarks: Landmarks;
  labels: CoreLabels;
}

/** A network this small is searched quickly as it is. */
const SMALL_NETWORK = 3000;

/** The index of edges holds them along a space-filling curve, which makes neighbours on the ground neighbours in memory. */
function nodesInOrder(
  graph: StreetGraph,
  access: Access,
): { edgeOrder: number[]; nodes: Uint32Array; place: Int32Array } {
  const { edges } = graph;
  const edgeOrder = edgeIndex(graph).search(-Infinity, -Infinity, Infinity, Infinity, (edge) =>
    mayTravel(edges, 2 * edge, access),
  );
  const nodes = new Uint32Array(graph.nodes.x.length);
  const place = new Int32Array(nodes.length).fill(-1);
  let count = 0;
  edgeOrder.forEach((edge) => {
    if (place[edges.from[edge]] < 0) nodes[(place[edges.from[edge]] = count++)] = edges.from[edge];
    if (place[edges.to[edge]] < 0) nodes[(place[edges.to[edge]] = count++)] = edges.to[edge];
  });
  return { edgeOrder, nodes: nodes.subarray(0, count), place };
}

export function buildHierarchy(graph: StreetGraph, access: Access, leastCore = SMALL_NETWORK): Hierarchy {
  const { edges } = graph;
  const { edgeOrder, nodes: placed, place } = nodesInOrder(graph, access);
  const contraction = new Contraction(placed.length, edgeOrder.length);
  const linkOfArc = new Int32Array(2 * edges.from.length).fill(NO_LINK);
  edgeOrder.forEach((edge) => {
    linkOfArc[2 * edge] = contraction.join(place[edges.from[edge]], place[edges.to[edge]]);
    if (mayTravel(edges, 2 * edge + 1, access)) linkOfArc[2 * edge + 1] = linkOfArc[2 * edge] ^ 1;
  });
  contraction.shrinkTo(leastCore);

  const { first, next, removed, isRemoved, links } = contraction;
  const order = new Uint32Array(placed.length);
  let core = 0;
  for (let i = 0; i < placed.length; i++) if (!isRemoved[i]) order[core++] = i;
  order.set(removed.toReversed(), core);
  const nodes = takeRows(placed, order);
  const junctionOf = new Uint32Array(place.length);
  for (let junction = 0; junction < nodes.length; junction++) junctionOf[nodes[junction]] = junction;

  const start = new Uint32Array(nodes.length + 1);
  const [link, head] = [new Uint32Array(links), new Uint32Array(links)];
  let slot = 0;
  const junctionOfPlace = takeRows(junctionOf, placed);
  order.forEach((from, junction) => {
    for (let own = first[from]; own !== NO_LINK; own = next[own]) {
      link[slot] = own;
      head[slot++] = junctionOfPlace[contraction.head[own]];
    }
    start[junction + 1] = slot;
  });
  const triangles = contraction.triangles();
  const layout = { graph, access, core, nodes, junctionOf, start, link, head, links, linkOfArc, triangles };
  return { ...layout, landmarks: selectLandmarks(layout), labels: coreLabels(core) };
}

/** The junction at the start (0) or the end (1) of an edge. */
export function junctionAt({ graph: { edges }, junctionOf }: Hierarchy, edge: number, side: number): number {
  return junctionOf[side ? edges.to[edge] : edges.from[edge]];
}
