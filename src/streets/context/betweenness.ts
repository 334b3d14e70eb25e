// Range-limited edge betweenness (Brandes 2001) from sampled sources, with the linear scaling of Geisberger,
// Sanders and Schultes (2008), which keeps the roads beside a source from looking busy.
import FlatQueue from 'flatqueue';
import { METRES_PER_DEGREE, RADIANS, toLat, toLon } from '../../core/geo';
import { EDGE, type StreetGraph } from '../graph';

/** In km/h, for the classes that carry through traffic, rat-runs included, in the order of `ROAD_CLASSES`. */
const SPEEDS = [80, 60, 50, 45, 40, 25];

export const carriesThroughTraffic = (roadClass: number): boolean => roadClass < SPEEDS.length;

/** About 3 km of driving. Streets further off than this change nothing. */
const TRIP_SECONDS = 270;
const SOURCE_METRES = 800;

/** Half the length of the through roads at each node, which stands for the trips that end there. */
function massesOf({ edges, nodes }: StreetGraph): Float32Array {
  const masses = new Float32Array(nodes.x.length);
  for (let edge = 0; edge < edges.from.length; edge++) {
    if (!carriesThroughTraffic(edges.roadClass[edge])) continue;
    masses[edges.from[edge]] += edges.metres[edge] / 2;
    masses[edges.to[edge]] += edges.metres[edge] / 2;
  }
  return masses;
}

/** The node nearest the middle of each square, off the side streets if it can be. The squares are fixed on the globe, whatever the map's extent. */
function sourcesOf(
  { plane, nodes, adjacency, edges }: StreetGraph,
  masses: Float32Array,
): { node: number; inbound: number }[] {
  const squares = new Map<number, { node: number; inbound: number; off: number }>();
  const perDegree = METRES_PER_DEGREE / SOURCE_METRES;
  masses.forEach((mass, node) => {
    if (!mass) return;
    const north = toLat(plane, nodes.y[node]) * perDegree;
    const row = Math.round(north);
    const east = toLon(plane, nodes.x[node]) * perDegree * Math.cos((row / perDegree) * RADIANS);
    const column = Math.round(east);
    let roadClass = SPEEDS.length;
    for (let slot = adjacency.start[node]; slot < adjacency.start[node + 1]; slot++)
      roadClass = Math.min(roadClass, edges.roadClass[adjacency.arc[slot] >> 1]);
    const sideStreet = Number(roadClass === SPEEDS.length - 1);
    const [key, off] = [row * 2 ** 16 + column, sideStreet + (north - row) ** 2 + (east - column) ** 2];
    if (off < (squares.get(key)?.off ?? Infinity))
      squares.set(key, { node, inbound: (row + column) & 1, off });
  });
  return [...squares.values()];
}

/** For each slot of the adjacency, the time to drive it away from its node, or towards it. */
function secondsOf({ edges, adjacency }: StreetGraph, inbound: number): Float32Array {
  const seconds = new Float32Array(adjacency.arc.length).fill(Infinity);
  for (let slot = 0; slot < seconds.length; slot++) {
    const edge = adjacency.arc[slot] >> 1;
    const wrongWay = edges.flags[edge] & EDGE.oneWay && (adjacency.arc[slot] & 1) !== inbound;
    if (!wrongWay && carriesThroughTraffic(edges.roadClass[edge]))
      seconds[slot] = (3.6 * edges.metres[edge]) / SPEEDS[edges.roadClass[edge]];
  }
  return seconds;
}

/** For each edge, the area in km² whose short car trips all use it. Service roads and paths get none. */
export function betweennessOf(graph: StreetGraph): Float32Array {
  const { edges, adjacency } = graph;
  const masses = massesOf(graph);
  const betweenness = new Float32Array(edges.from.length);
  const seconds = new Float64Array(masses.length).fill(Infinity);
  const [beyond, parent, via] = [
    new Float64Array(masses.length),
    new Uint32Array(masses.length),
    new Uint32Array(masses.length),
  ];
  const costs = [0, 1].map((inbound) => secondsOf(graph, inbound));
  const queue = new FlatQueue<number>();
  // Half of the trees hold trips to their source, so that both directions of a one-way system are used.
  for (const { node: source, inbound } of sourcesOf(graph, masses)) {
    const cost = costs[inbound];
    const settled: number[] = [];
    let total = 0;
    queue.push(source, (seconds[source] = 0));
    while (queue.length) {
      const reached = queue.peekValue()!;
      const node = queue.pop()!;
      if (reached > seconds[node]) continue;
      settled.push(node);
      total += masses[node];
      for (let slot = adjacency.start[node]; slot < adjacency.start[node + 1]; slot++) {
        const head = adjacency.head[slot];
        const next = reached + cost[slot];
        if (next > TRIP_SECONDS || next >= seconds[head]) continue;
        parent[head] = node;
        via[head] = adjacency.arc[slot] >> 1;
        queue.push(head, (seconds[head] = next));
      }
    }
    const area = (SOURCE_METRES / 1000) ** 2 / total;
    for (let at = settled.length - 1; at > 0; at--) {
      const node = settled[at];
      beyond[node] += masses[node] / Math.max(seconds[node], 1e-3);
      betweenness[via[node]] += area * seconds[node] * beyond[node];
      beyond[parent[node]] += beyond[node];
    }
    for (const node of settled) {
      seconds[node] = Infinity;
      beyond[node] = 0;
    }
  }
  return betweenness;
}
