import { ROAD_CLASSES, TRAFFIC_RANGES, type TrafficRange } from '../../core/streets';
import { mapValues } from '../../core/records';
import { EDGE, stepLength, type StreetGraph } from '../graph';
import { KernelSum } from './kernel-sum';

export type TrafficSums = Record<TrafficRange, KernelSum>;

/** Exhaust from a viaduct has spread before it comes down. */
const ELEVATED_SHARE = 0.3;

const [MINOR, SERVICE] = [ROAD_CLASSES.indexOf('minor'), ROAD_CLASSES.indexOf('service')];

export const isSideStreet = (roadClass: number): boolean => roadClass >= MINOR;

function addAlong(sum: KernelSum, { shapes }: StreetGraph, edge: number, traffic: number): void {
  const { x, y, start } = shapes;
  for (let point = start[edge] + 1; point < start[edge + 1]; point++) {
    const metres = stepLength(shapes, point);
    const pieces = Math.ceil(metres / sum.cellMetres);
    for (let piece = 0.5; piece < pieces; piece++) {
      sum.add(
        x[point - 1] + ((x[point] - x[point - 1]) * piece) / pieces,
        y[point - 1] + ((y[point] - y[point - 1]) * piece) / pieces,
        (traffic * metres) / pieces,
      );
    }
  }
}

/** Whether a road in the open carries on from a node. */
function opensAt({ adjacency, edges }: StreetGraph, node: number): boolean {
  return adjacency.arc
    .subarray(adjacency.start[node], adjacency.start[node + 1])
    .some((arc) => edges.roadClass[arc >> 1] <= SERVICE && !(edges.flags[arc >> 1] & EDGE.tunnel));
}

/**
 * The traffic around any point, at each range. A tunnel gives off half of its outermost edge's exhaust at each
 * mouth, and the rest through its vents. The kerb's sum leaves out side streets, which reach only themselves.
 */
export function trafficSums(graph: StreetGraph, traffic: Float32Array): TrafficSums {
  const { edges, nodes } = graph;
  const sums = mapValues(TRAFFIC_RANGES, (metres) => new KernelSum(metres));
  for (let edge = 0; edge < traffic.length; edge++) {
    if (!traffic[edge]) continue;
    const [from, to, flags] = [edges.from[edge], edges.to[edge], edges.flags[edge]];
    const amount = traffic[edge] * edges.metres[edge];
    if (flags & EDGE.tunnel) {
      for (const node of [from, to].filter((end) => opensAt(graph, end)))
        for (const sum of Object.values(sums)) sum.add(nodes.x[node], nodes.y[node], amount / 2);
      continue;
    }
    const elevated = flags & EDGE.bridge && !(flags & EDGE.foot);
    if (!isSideStreet(edges.roadClass[edge]))
      addAlong(sums.kerbTraffic, graph, edge, traffic[edge] * (elevated ? ELEVATED_SHARE : 1));
    addAlong(sums.nearTraffic, graph, edge, traffic[edge]);
    const [x, y] = [(nodes.x[from] + nodes.x[to]) / 2, (nodes.y[from] + nodes.y[to]) / 2];
    sums.blockTraffic.add(x, y, amount);
    sums.districtTraffic.add(x, y, amount);
  }
  return sums;
}
