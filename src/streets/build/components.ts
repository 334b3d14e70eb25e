import { mayTravel, type Access, type Adjacency, type Edges } from '../graph';

/** An island counts as a network of its own when it has this share of the largest one's street length. */
const NETWORK_SHARE = 0.1;

/** Tarjan's strongly connected components, without recursion. They are numbered from 1. */
function strongComponents(edges: Edges, { start, arc, head }: Adjacency, access: Access): Uint32Array {
  const count = start.length - 1;
  const component = new Uint32Array(count);
  const order = new Uint32Array(count);
  const lowest = new Uint32Array(count);
  const nextSlot = start.slice();
  const path = new Uint32Array(count);
  const open = new Uint32Array(count);
  let depth = 0;
  let openCount = 0;
  let visited = 0;
  let found = 0;
  for (let root = 0; root < count; root++) {
    if (!order[root]) path[depth++] = root;
    while (depth) {
      const node = path[depth - 1];
      if (!order[node]) {
        order[node] = lowest[node] = ++visited;
        open[openCount++] = node;
      }
      let slot = nextSlot[node];
      // Everything up to the next unvisited neighbour is dealt with in one go.
      for (const end = start[node + 1]; slot < end; slot++) {
        if (!mayTravel(edges, arc[slot], access)) continue;
        if (!order[head[slot]]) break;
        if (!component[head[slot]]) lowest[node] = Math.min(lowest[node], order[head[slot]]);
      }
      if (slot < start[node + 1]) {
        nextSlot[node] = slot + 1;
        path[depth++] = head[slot];
        continue;
      }
      if (--depth) lowest[path[depth - 1]] = Math.min(lowest[path[depth - 1]], lowest[node]);
      if (lowest[node] < order[node]) continue;
      found++;
      while (!component[node]) component[open[--openCount]] = found;
    }
  }
  return component;
}

export function componentsOf(edges: Edges, adjacency: Adjacency, access: Access): Uint32Array {
  const component = strongComponents(edges, adjacency, access);
  const metres = new Float64Array(component.length + 1);
  let largest = 0;
  for (let edge = 0; edge < edges.from.length; edge++) {
    const own = component[edges.from[edge]];
    if (own !== component[edges.to[edge]] || !mayTravel(edges, 2 * edge, access)) continue;
    metres[own] += edges.metres[edge];
    largest = Math.max(largest, metres[own]);
  }
  for (let node = 0; node < component.length; node++) {
    if (metres[component[node]] <= NETWORK_SHARE * largest) component[node] = 0;
  }
  return component;
}
