import type { Hazard } from '../../core/hazard';
import { memoise } from '../../core/memo';
import { EDGE, overlay, type StreetGraph } from '../../streets';
import { shareOf, type Leg } from '../search/leg';

/** A metre that is better avoided costs as much as this many others. */
const COSTLY_FACTOR = 10;

/** The part of an edge, between two shares of its length, that lies in a hazard. */
export interface Span {
  hazard: Hazard;
  from: number;
  to: number;
  /** Otherwise it is only costly. */
  closed: boolean;
}

/** The spans of each edge that has any. */
export type Closures = ReadonlyMap<number, Span[]>;

export const NO_CLOSURES: Closures = new Map();

/** Where one hazard meets the streets. */
export const footprintOf = memoise((graph: StreetGraph) =>
  memoise((hazard: Hazard) => overlay(graph, hazard.rings)),
);

export const hasArea = (hazard: Hazard): boolean => hazard.rings[0]?.length >= 3;

export const isBridge = ({ edges }: StreetGraph, edge: number): boolean =>
  (edges.flags[edge] & EDGE.bridge) !== 0;

/**
 * Water seen from above may be under a bridge rather than on it, so a flood makes a bridge only costly. Its
 * approaches still close when they are wet. `unavoidable` hazards are likewise only costly.
 */
export function closuresOf(
  graph: StreetGraph,
  hazards: readonly Hazard[],
  unavoidable: readonly Hazard[] = [],
): Closures {
  const closures = new Map<number, Span[]>();
  for (const hazard of hazards.filter(hasArea)) {
    const closes = hazard.severity === 'closed' && !unavoidable.includes(hazard);
    for (const { edge, from, to } of footprintOf(graph)(hazard).spans) {
      const closed = closes && !(hazard.cause === 'flood' && isBridge(graph, edge));
      if (!closures.has(edge)) closures.set(edge, []);
      closures.get(edge)?.push({ hazard, from, to, closed });
    }
  }
  return closures;
}

/** The spans that a leg runs through, each with the share of the edge that the two have in common. */
export function spansOn(closures: Closures, leg: Leg): (Span & { share: number })[] {
  const [low, high] = [Math.min(leg.from, leg.to), Math.max(leg.from, leg.to)];
  return (closures.get(leg.edge) ?? [])
    .map((span) => ({ ...span, share: Math.min(high, span.to) - Math.max(low, span.from) }))
    .filter(({ share }) => share > 0);
}

/** How many times its plain cost a leg costs: 1 clear of hazards, and Infinity where it is closed. */
export function hazardFactor(closures: Closures, leg: Leg): number {
  if (!closures.has(leg.edge)) return 1;
  return spansOn(closures, leg).reduce(
    (factor, { closed, share }) =>
      closed ? Infinity : factor + ((COSTLY_FACTOR - 1) * share) / shareOf(leg),
    1,
  );
}
