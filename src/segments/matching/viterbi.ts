// Map matching by a hidden Markov model (Newson and Krumm 2009), with one more state for being on no mapped
// street. Costs are negative log likelihoods.
import FlatQueue from 'flatqueue';
import { ROAD_CLASSES } from '../../core/streets';
import { edgeIndex, metresToStreet, pointAlong, shareAt, type StreetGraph } from '../../streets';

/** The standard deviation of a fix from the centre line: a receiver's error among buildings, and half a street. */
const FIX_ERROR_METRES = 12;
const REACH_METRES = 4 * FIX_ERROR_METRES;
const MOST_CANDIDATES = 6;
/** Being on no street is as likely as a fix three standard deviations from one. */
const OFF_STREET_COST = 3 ** 2 / 2;
/** Of leaving the streets or joining them. A gap in the network is crossed by doing both. */
const LEAVING_COST = 3;
/** A road wins over its own pavement or a driveway up to 20 m nearer, so that passes on both sides are pooled. */
const BYWAY_COST = (20 / FIX_ERROR_METRES) ** 2 / 2;
/** Each so many metres by which the way between two points exceeds the straight line cost 1. */
const DETOUR_METRES = 10;
/** Fixes further apart than this say nothing of each other's street. */
const LONGEST_STEP_METRES = 150;
const SEARCH_METRES = LONGEST_STEP_METRES + 2 * LEAVING_COST * DETOUR_METRES;
/** A state this far behind the best can never catch up, since a jump from the best costs no more. */
const BEAM = 2 * LEAVING_COST;
const CELL_METRES = 25;

const MOTORWAY = ROAD_CLASSES.indexOf('motorway');
const FIRST_BYWAY = ROAD_CLASSES.indexOf('service');

export const OFF_STREET = -1;

interface State {
  edge: number;
  /** Metres from the edge's `from` node. */
  along: number;
  x: number;
  y: number;
  /** Of the likeliest way here. */
  cost: number;
  previous?: State;
}

export class StreetMatcher {
  private readonly edgesByCell = new Map<number, number[]>();
  private readonly reachByNode: (Map<number, number> | undefined)[];
  private readonly queue = new FlatQueue<number>();

  constructor(private readonly graph: StreetGraph) {
    this.reachByNode = Array.from({ length: graph.nodes.x.length });
  }

  /** The likeliest edge, or `OFF_STREET`, for each of a trace's points on the graph's plane. */
  match(x: readonly number[], y: readonly number[], driven: boolean): Int32Array {
    let states: State[] = [];
    for (let point = 0; point < x.length; point++) {
      const linked = Math.hypot(x[point] - x[point - 1], y[point] - y[point - 1]) <= LONGEST_STEP_METRES;
      const before = linked ? states : states.slice(0, 1);
      const candidates = this.candidates(x[point], y[point], driven);
      for (const state of candidates) {
        let least = before.length ? Infinity : 0;
        for (const previous of before) {
          if (previous.cost >= least) break;
          const cost = previous.cost + (linked ? this.stepCost(previous, state) : 0);
          if (cost >= least) continue;
          least = cost;
          state.previous = previous;
        }
        state.cost += least;
      }
      candidates.sort((a, b) => a.cost - b.cost);
      states = candidates.filter(({ cost }) => cost <= candidates[0].cost + BEAM);
    }
    const edges = new Int32Array(x.length);
    let point = x.length;
    for (let state = states.at(0); state; state = state.previous) edges[--point] = state.edge;
    return edges;
  }

  private edgesAround(x: number, y: number): number[] {
    const [column, row] = [Math.round(x / CELL_METRES), Math.round(y / CELL_METRES)];
    const cell = column * 2 ** 26 + row;
    let edges = this.edgesByCell.get(cell);
    if (!edges) {
      const [east, north, reach] = [
        column * CELL_METRES,
        row * CELL_METRES,
        REACH_METRES + CELL_METRES * Math.SQRT1_2,
      ];
      const inReach = (edge: number): boolean => metresToStreet(this.graph, edge, east, north) <= reach;
      edges = edgeIndex(this.graph).search(east - reach, north - reach, east + reach, north + reach, inReach);
      this.edgesByCell.set(cell, edges);
    }
    return edges;
  }

  private candidates(x: number, y: number, driven: boolean): State[] {
    const { edges, shapes } = this.graph;
    const near: State[] = [];
    for (const edge of this.edgesAround(x, y)) {
      if (!driven && edges.roadClass[edge] === MOTORWAY) continue;
      const metres = metresToStreet(this.graph, edge, x, y);
      if (metres > REACH_METRES) continue;
      const byway = edges.roadClass[edge] >= FIRST_BYWAY && !edges.name[edge];
      near.push({
        edge,
        along: 0,
        x,
        y,
        cost: (metres / FIX_ERROR_METRES) ** 2 / 2 + (byway ? BYWAY_COST : 0),
        previous: undefined,
      });
    }
    if (near.length > MOST_CANDIDATES) near.sort((a, b) => a.cost - b.cost).length = MOST_CANDIDATES;
    for (const state of near) {
      const share = shareAt(shapes, state.edge, x, y);
      state.along = share * edges.metres[state.edge];
      [state.x, state.y] = pointAlong(shapes, state.edge, share);
    }
    near.push({ edge: OFF_STREET, along: 0, x, y, cost: OFF_STREET_COST, previous: undefined });
    return near;
  }

  /** The straight line is between the matched points, not the fixes, so that drift along a street costs nothing. */
  private stepCost(a: State, b: State): number {
    if (a.edge === b.edge) return 0;
    if (a.edge === OFF_STREET || b.edge === OFF_STREET) return LEAVING_COST;
    const { from, to, metres } = this.graph.edges;
    const through = (node: number): number => {
      const reach = this.reachFrom(node);
      return Math.min(
        (reach.get(from[b.edge]) ?? Infinity) + b.along,
        (reach.get(to[b.edge]) ?? Infinity) + metres[b.edge] - b.along,
      );
    };
    const way = Math.min(a.along + through(from[a.edge]), metres[a.edge] - a.along + through(to[a.edge]));
    const detour = way - Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
    return Math.min(Math.abs(detour) / DETOUR_METRES, 2 * LEAVING_COST);
  }

  /** The metres to each node nearby, by Dijkstra's search. One-way rules are ignored, as walkers ignore them. */
  private reachFrom(source: number): Map<number, number> {
    const known = this.reachByNode[source];
    if (known) return known;
    const { queue, graph } = this;
    const { start, arc, head } = graph.adjacency;
    const reach = new Map<number, number>();
    for (queue.push(source, 0); queue.length;) {
      const metres = queue.peekValue()!;
      const node = queue.pop()!;
      if (reach.has(node)) continue;
      reach.set(node, metres);
      for (let slot = start[node]; slot < start[node + 1]; slot++) {
        const further = metres + graph.edges.metres[arc[slot] >> 1];
        if (further <= SEARCH_METRES && !reach.has(head[slot])) queue.push(head[slot], further);
      }
    }
    return (this.reachByNode[source] = reach);
  }
}
