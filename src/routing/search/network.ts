import { memoise } from '../../core/memo';
import { mayTravel, type Access, type Adjacency, type StreetGraph } from '../../streets/graph';

/** The part of a street graph that one kind of traveller may use. */
export interface Network extends Adjacency {
  graph: StreetGraph;
  access: Access;
  /** The straight line between each edge's nodes; 0 where the edge is not in this network. */
  chord: Float64Array;
}

function buildNetwork(graph: StreetGraph, access: Access): Network {
  const { adjacency, edges, nodes } = graph;
  const start = new Uint32Array(adjacency.start.length);
  const arc = new Uint32Array(adjacency.arc.length);
  const head = new Uint32Array(adjacency.arc.length);
  const chord = new Float64Array(edges.from.length);
  let kept = 0;
  for (let node = 0; node < nodes.x.length; node++) {
    for (let slot = adjacency.start[node]; slot < adjacency.start[node + 1]; slot++) {
      if (!mayTravel(edges, adjacency.arc[slot], access)) continue;
      const next = adjacency.head[slot];
      arc[kept] = adjacency.arc[slot];
      head[kept++] = next;
      chord[adjacency.arc[slot] >> 1] = Math.sqrt(
        (nodes.x[next] - nodes.x[node]) ** 2 + (nodes.y[next] - nodes.y[node]) ** 2,
      );
    }
    start[node + 1] = kept;
  }
  return { graph, access, start, arc, head, chord };
}

const networksOf = memoise<StreetGraph, Partial<Record<Access, Network>>>(() => ({}));

export function networkOf(graph: StreetGraph, access: Access): Network {
  return (networksOf(graph)[access] ??= buildNetwork(graph, access));
}
