import { ROAD_CLASSES } from '../../core/streets';
import type { StreetGraph } from '../../streets';
import { AROUND, forEachCell } from '../choice/apart';
import { directionsOf } from '../guide/directions';
import { metresOf, type PathLeg } from '../search/leg';

/** What a runner minds about a way, besides its air. */
export interface Shape {
  turns: number;
  /** Of main roads, at street level. */
  crossings: number;
  /** The share of its length that it has covered before, on either pavement. */
  retraced: number;
}

const SECONDARY = ROAD_CLASSES.indexOf('secondary');
/** The two carriageways of a road are one crossing. */
const CROSSING_METRES = 50;
/** Any way stays near the street that it has just covered, and a loop must come back to its start. */
const RECENT_METRES = 80;

const isMain = ({ edges }: StreetGraph, edge: number): boolean => edges.roadClass[edge] <= SECONDARY;

/** Whether a way that comes to a node by one edge and leaves by another has a main road on both sides of it. */
export function crossesMain(graph: StreetGraph, node: number, before: number, after: number): boolean {
  const { start, arc } = graph.adjacency;
  let others = 0;
  for (let slot = start[node]; slot < start[node + 1]; slot++) {
    const edge = arc[slot] >> 1;
    if (edge !== before && edge !== after && isMain(graph, edge)) others++;
  }
  return others >= 2;
}

function crossingsOn(graph: StreetGraph, legs: readonly PathLeg[]): number {
  let [count, since] = [0, Infinity];
  for (let i = 1; i < legs.length; i++) {
    const { edge, from } = legs[i];
    since += metresOf(graph, legs[i - 1]);
    const node = (from ? graph.edges.to : graph.edges.from)[edge];
    if (from % 1 || !crossesMain(graph, node, legs[i - 1].edge, edge)) continue;
    if (since > CROSSING_METRES) count++;
    since = 0;
  }
  return count;
}

export function retracedShare(graph: StreetGraph, legs: readonly PathLeg[]): number {
  const firstAt = new Map<number, number>();
  const edges = new Set<number>();
  let [covered, again] = [0, 0];
  legs.forEach((leg, i) => {
    // A loop from the middle of an edge ends on the other part of it.
    const repeated = edges.has(leg.edge) && (i < legs.length - 1 || leg.from === legs[0].to);
    edges.add(leg.edge);
    forEachCell(graph, leg, (cell, metres) => {
      const before = covered - RECENT_METRES;
      if (repeated || AROUND.some((step) => (firstAt.get(cell + step) ?? Infinity) < before)) again += metres;
      if (!firstAt.has(cell)) firstAt.set(cell, covered);
      covered += metres;
    });
  });
  return again / covered || 0;
}

export function shapeOf(graph: StreetGraph, legs: readonly PathLeg[]): Shape {
  return {
    turns: directionsOf(graph, legs).filter(({ turn }) => turn !== 'start' && turn !== 'straight').length,
    crossings: crossingsOn(graph, legs),
    retraced: retracedShare(graph, legs),
  };
}
