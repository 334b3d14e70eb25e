// Cuts a street graph into segments of 30 to 50 m. Edges are first joined into strokes (Thomson and Richardson
// 1999), since a driveway or a crossing splits a street into edges far shorter than that.
import { range, sum } from 'd3';
import { clamp } from '../../core/clamp';
import { toLat, toLon, type LonLat } from '../../core/geo';
import { ROAD_CLASSES } from '../../core/streets';
import { edgeLine, pointAlong, type StreetGraph } from '../../streets';
import type { Segment } from '../segment';

const [SHORTEST, USUAL, LONGEST] = [30, 40, 50];
/** The cosine of the sharpest turn that a stroke takes at a junction. */
const STRAIGHT_ON = 0.7;

const piecesIn = (metres: number): number =>
  Math.max(Math.ceil(metres / LONGEST), Math.round(metres / USUAL));
const cutsWell = (metres: number): boolean => metres / piecesIn(metres) >= SHORTEST;

/** Consecutive arcs of a stroke that are cut into equal segments, numbered from `first`. */
interface Block {
  arcs: number[];
  metres: number;
  first: number;
  count: number;
}

/** Streets are cut as they are first asked about, so a campaign pays only for those that it visited. */
export class StreetCutter {
  private readonly blockOfSegment: Block[] = [];
  private readonly placeOfEdge = new Map<number, { block: Block; before: number; backwards: boolean }>();

  constructor(private readonly graph: StreetGraph) {}

  /** The number of the segment that holds a point of an edge. */
  segmentAt(edge: number, share: number): number {
    if (!this.placeOfEdge.has(edge)) this.cut(this.strokeThrough(edge));
    const { block, before, backwards } = this.placeOfEdge.get(edge)!;
    const along = before + (backwards ? 1 - share : share) * this.graph.edges.metres[edge];
    return block.first + Math.min(block.count - 1, Math.floor((along / block.metres) * block.count) || 0);
  }

  segment(number: number): Segment {
    const { graph } = this;
    const { edges, names, plane, shapes } = graph;
    const block = this.blockOfSegment[number];
    const metres = block.metres / block.count;
    const from = (number - block.first) * metres;
    const line: LonLat[] = [];
    let middle = { edge: 0, share: 0 };
    for (const arc of block.arcs) {
      const edge = arc >> 1;
      const { before } = this.placeOfEdge.get(edge)!;
      const [start, half, end] = [0, 0.5, 1].map((part) => {
        const share = clamp((from + part * metres - before) / edges.metres[edge] || 0, 0, 1);
        return arc & 1 ? 1 - share : share;
      });
      if (before <= from + metres / 2) middle = { edge, share: half };
      if (start !== end) line.push(...edgeLine(graph, edge, start, end).slice(line.length ? 1 : 0));
    }
    const [x, y] = pointAlong(shapes, middle.edge, middle.share);
    const name = edges.name[middle.edge];
    return {
      kind: 'street',
      line,
      metres,
      lat: toLat(plane, y),
      lon: toLon(plane, x),
      name: name ? names[name] : undefined,
      roadClass: ROAD_CLASSES[edges.roadClass[middle.edge]],
    };
  }

  /** The unit vector in which an arc leaves its node. */
  private heading(arc: number): [x: number, y: number] {
    const { x, y, start } = this.graph.shapes;
    const from = arc & 1 ? start[(arc >> 1) + 1] - 1 : start[arc >> 1];
    const to = from + (arc & 1 ? -1 : 1);
    const length = Math.hypot(x[to] - x[from], y[to] - y[from]);
    return [(x[to] - x[from]) / length, (y[to] - y[from]) / length];
  }

  private tail(arc: number): number {
    return this.graph.edges[arc & 1 ? 'to' : 'from'][arc >> 1];
  }

  /** The straightest way on from an arc along the same street, or −1. */
  private onwardFrom(arc: number): number {
    const { edges, adjacency } = this.graph;
    const [edge, node] = [arc >> 1, this.tail(arc ^ 1)];
    const [backX, backY] = this.heading(arc ^ 1);
    const slots = range(adjacency.start[node], adjacency.start[node + 1]);
    let [best, straightest] = [-1, slots.length === 2 ? -Infinity : STRAIGHT_ON];
    for (const slot of slots) {
      const next = adjacency.arc[slot];
      if (next >> 1 === edge || edges.name[next >> 1] !== edges.name[edge]) continue;
      if (!edges.name[edge] && edges.roadClass[next >> 1] !== edges.roadClass[edge]) continue;
      const [x, y] = this.heading(next);
      const straightness = -(x * backX + y * backY);
      if (straightness > straightest) [best, straightest] = [next, straightness];
    }
    return best;
  }

  /** It runs eastwards, so that it is cut alike whichever of its edges is asked about first. */
  private strokeThrough(edge: number): number[] {
    const taken = new Set([edge]);
    const follow = (first: number): number[] => {
      const arcs: number[] = [];
      for (let arc = first; ;) {
        const next = this.onwardFrom(arc);
        if (next < 0 || taken.has(next >> 1) || this.onwardFrom(next ^ 1) !== (arc ^ 1)) return arcs;
        taken.add(next >> 1);
        arcs.push((arc = next));
      }
    };
    const reversed = (arcs: number[]): number[] => arcs.map((arc) => arc ^ 1).toReversed();
    const stroke = [...reversed(follow(2 * edge + 1)), 2 * edge, ...follow(2 * edge)];
    const { x, y } = this.graph.nodes;
    const [first, last] = [this.tail(stroke[0]), this.tail(stroke.at(-1)! ^ 1)];
    return (x[first] - x[last] || y[first] - y[last]) > 0 ? reversed(stroke) : stroke;
  }

  /** A block ends at the first node that leaves lengths on both sides which divide into 30 to 50 m. */
  private cut(stroke: number[]): void {
    const lengths = this.graph.edges.metres;
    let left = sum(stroke, (arc) => lengths[arc >> 1]);
    let block: Block | undefined;
    stroke.forEach((arc, index) => {
      block ??= { arcs: [], metres: 0, first: this.blockOfSegment.length, count: 0 };
      this.placeOfEdge.set(arc >> 1, { block, before: block.metres, backwards: (arc & 1) === 1 });
      block.arcs.push(arc);
      block.metres += lengths[arc >> 1];
      left -= lengths[arc >> 1];
      if (index < stroke.length - 1 && !(cutsWell(block.metres) && cutsWell(left))) return;
      block.count = Math.max(1, piecesIn(block.metres));
      for (let piece = 0; piece < block.count; piece++) this.blockOfSegment.push(block);
      block = undefined;
    });
  }
}
