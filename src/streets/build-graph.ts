import { boundsOf, centreOf, planeAt, toX, toY, type Plane } from '../core/geo';
import type { Words } from '../core/messages';
import { Problem } from '../core/problem';
import { ROAD_CLASSES, type StreetLine } from '../core/streets';
import { chainsOf, type Chains } from './build/chains';
import { componentsOf } from './build/components';
import { segmentsOf, type Segments } from './build/segments';
import type { Buildings } from './buildings';
import { EDGE, type Adjacency, type Edges, type PlanePoints, type Shapes, type StreetGraph } from './graph';
import { indexEdges } from './nearest';
import { text } from './text';

type Attributes = Pick<Edges, 'roadClass' | 'flags' | 'lanes' | 'name'>;

function attributesOf(lines: readonly StreetLine[]): Attributes & { names: Words[] } {
  const names: Words[] = [{ en: '', ja: '' }];
  const nameIndex = new Map<string, number>();
  const roadClass = new Uint8Array(lines.length);
  const flags = new Uint8Array(lines.length);
  const lanes = new Uint8Array(lines.length);
  const name = new Uint32Array(lines.length);
  lines.forEach((line, i) => {
    roadClass[i] = ROAD_CLASSES.indexOf(line.roadClass);
    lanes[i] = line.lanes ?? 0;
    flags[i] =
      (line.foot ? EDGE.foot : 0) |
      (line.bicycle ? EDGE.bicycle : 0) |
      (line.oneWay ? EDGE.oneWay : 0) |
      (line.structure ? EDGE[line.structure] : 0);
    if (!line.name) return;
    const key = `${line.name.ja}\n${line.name.en}`;
    if (!nameIndex.has(key)) nameIndex.set(key, names.push(line.name) - 1);
    name[i] = nameIndex.get(key) ?? 0;
  });
  return { roadClass, flags, lanes, name, names };
}

function shapesOf({ vertices, start }: Chains, { lat, lon }: Segments, plane: Plane): Shapes {
  const x = new Float32Array(vertices.length);
  const y = new Float32Array(vertices.length);
  for (let point = 0; point < vertices.length; point++) {
    x[point] = toX(plane, lon[vertices[point]]);
    y[point] = toY(plane, lat[vertices[point]]);
  }
  return { x, y, start: new Uint32Array(start) };
}

function edgesOf(chains: Chains, shapes: Shapes, byLine: Attributes): { edges: Edges; nodes: PlanePoints } {
  const count = chains.line.length;
  const edges: Edges = {
    from: new Uint32Array(count),
    to: new Uint32Array(count),
    metres: new Float32Array(chains.metres),
    roadClass: new Uint8Array(count),
    flags: new Uint8Array(count),
    lanes: new Uint8Array(count),
    name: new Uint32Array(count),
  };
  const nodeOfVertex = new Int32Array(chains.vertices.reduce((a, b) => Math.max(a, b)) + 1).fill(-1);
  const [x, y]: number[][] = [[], []];
  const nodeAt = (point: number): number => {
    const vertex = chains.vertices[point];
    if (nodeOfVertex[vertex] < 0) {
      nodeOfVertex[vertex] = x.push(shapes.x[point]) - 1;
      y.push(shapes.y[point]);
    }
    return nodeOfVertex[vertex];
  };
  for (let edge = 0; edge < count; edge++) {
    const line = chains.line[edge];
    edges.from[edge] = nodeAt(shapes.start[edge]);
    edges.to[edge] = nodeAt(shapes.start[edge + 1] - 1);
    edges.roadClass[edge] = byLine.roadClass[line];
    edges.flags[edge] = byLine.flags[line];
    edges.lanes[edge] = byLine.lanes[line];
    edges.name[edge] = byLine.name[line];
  }
  return { edges, nodes: { x: new Float32Array(x), y: new Float32Array(y) } };
}

function adjacencyOf({ from, to }: Edges, nodeCount: number): Adjacency {
  const start = new Uint32Array(nodeCount + 1);
  for (let edge = 0; edge < from.length; edge++) {
    start[from[edge] + 1]++;
    start[to[edge] + 1]++;
  }
  for (let node = 0; node < nodeCount; node++) start[node + 1] += start[node];
  const free = start.slice();
  const arc = new Uint32Array(2 * from.length);
  const head = new Uint32Array(2 * from.length);
  for (let edge = 0; edge < from.length; edge++) {
    arc[free[from[edge]]] = 2 * edge;
    head[free[from[edge]]++] = to[edge];
    arc[free[to[edge]]] = 2 * edge + 1;
    head[free[to[edge]]++] = from[edge];
  }
  return { start, arc, head };
}

/** Roads closed to both walkers and cyclists are kept, because their traffic still reaches the air. */
export function buildGraph(lines: readonly StreetLine[], buildings: Buildings = new Map()): StreetGraph {
  const segments = segmentsOf(lines);
  const bounds = boundsOf(segments.lat, segments.lon);
  if (!bounds || !segments.metres.length) throw new Problem(text.noStreets);
  const { names, ...byLine } = attributesOf(lines);
  const chains = chainsOf(segments, {
    kind: new Float64Array(byLine.name).map(
      (name, line) =>
        ((name * 256 + byLine.roadClass[line]) * 256 + byLine.flags[line]) * 256 + byLine.lanes[line],
    ),
    oneWay: (line) => (byLine.flags[line] & EDGE.oneWay) !== 0,
  });
  const plane = planeAt(centreOf(bounds));
  const shapes = shapesOf(chains, segments, plane);
  const { edges, nodes } = edgesOf(chains, shapes, byLine);
  const adjacency = adjacencyOf(edges, nodes.x.length);
  const component = {
    foot: componentsOf(edges, adjacency, 'foot'),
    bicycle: componentsOf(edges, adjacency, 'bicycle'),
  };
  const index = indexEdges(shapes).data as ArrayBuffer;
  return { plane, bounds, nodes, edges, shapes, adjacency, names, component, buildings, index };
}
