import type { Position } from '../../core/geo';
import type { Hazard } from '../../core/hazard';
import { memoise, memoiseLast } from '../../core/memo';
import { EDGE, overlay, type EdgeSpan, type StreetGraph } from '../../streets';
import { shareOf, type PathLeg } from '../search/leg';

/** A metre that is better avoided costs as much as this many others. */
const COSTLY_FACTOR = 10;

/** The part of an edge that lies in a hazard. */
interface HazardSpan extends EdgeSpan {
  hazard: Hazard;
  /** Otherwise it is only costly. */
  closed: boolean;
}

/** The spans of each edge that has any. */
export type Closures = ReadonlyMap<number, HazardSpan[]>;

export const NO_CLOSURES: Closures = new Map();

const hasArea = (hazard: Hazard): boolean => hazard.rings[0]?.length >= 3;

export const isBridge = ({ edges }: StreetGraph, edge: number): boolean =>
  (edges.flags[edge] & EDGE.bridge) !== 0;

/** Where hazards meet the streets of one graph. Each is laid over them once. */
export class HazardOverlay {
  private readonly footprintOf = memoise((hazard: Hazard) => overlay(this.graph, hazard.rings));

  constructor(private readonly graph: StreetGraph) {}

  closedAt(hazards: readonly Hazard[], positions: Position[]): Hazard[] {
    return hazards.filter(
      (hazard) =>
        hazard.severity === 'closed' && hasArea(hazard) && positions.some(this.footprintOf(hazard).contains),
    );
  }

  /**
   * Water seen from above may be under a bridge rather than on it, so a flood makes a bridge only costly. Its
   * approaches still close when they are wet. `unavoidable` hazards are likewise only costly.
   */
  readonly closures = memoiseLast((hazards: readonly Hazard[], ...unavoidable: Hazard[]): Closures => {
    const closures = new Map<number, HazardSpan[]>();
    for (const hazard of hazards.filter(hasArea)) {
      const closes = hazard.severity === 'closed' && !unavoidable.includes(hazard);
      for (const span of this.footprintOf(hazard).spans) {
        const closed = closes && !(hazard.cause === 'flood' && isBridge(this.graph, span.edge));
        if (!closures.has(span.edge)) closures.set(span.edge, []);
        closures.get(span.edge)?.push({ ...span, hazard, closed });
      }
    }
    // Metrics are kept by the identity of their closures.
    return closures.size ? closures : NO_CLOSURES;
  });
}

/** The spans that a leg runs through, each with the share of the edge that the two have in common. */
export function spansOn(closures: Closures, leg: PathLeg): (HazardSpan & { share: number })[] {
  const [low, high] = [Math.min(leg.from, leg.to), Math.max(leg.from, leg.to)];
  return (closures.get(leg.edge) ?? [])
    .map((span) => ({ ...span, share: Math.min(high, span.to) - Math.max(low, span.from) }))
    .filter(({ share }) => share > 0);
}

/** How many times its plain cost a leg costs: 1 clear of hazards, and Infinity where it is closed. */
export function hazardFactor(closures: Closures, leg: PathLeg): number {
  if (!closures.has(leg.edge)) return 1;
  return spansOn(closures, leg).reduce(
    (factor, { closed, share }) =>
      closed ? Infinity : factor + ((COSTLY_FACTOR - 1) * share) / shareOf(leg),
    1,
  );
}
