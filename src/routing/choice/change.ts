import { sum } from 'd3';
import { NORMAL_90 } from '../../air';
import type { StreetGraph } from '../../streets';
import { intakeRate, type Conditions } from '../costs/conditions';
import type { Dose } from '../costs/exposure';
import { shareOf } from '../search/leg';
import type { Route } from './route';

/** How one route's dose differs from another's. */
export interface Change {
  /** −0.09 is 9% less. */
  share: number;
  /** Half the width of its 90% interval. */
  margin: number;
  /** The interval leaves out zero, and the change rounds to at least 1%. */
  clear: boolean;
}

/** How sure it is that a change goes the way that is expected. */
export type Sureness = 'clear' | 'probable' | 'possible' | 'same';

/** The part of an increment's variance that all streets have in common: how strong traffic is in this hour. */
const COMMON_VARIANCE = 0.25;
/** The rest is each street's own, and holds for about this far along it. */
const STREET_METRES = 300;
const LEAST_CHANGE = 0.01;
/** Three chances in four, as a share of the margin, which is 19 in 20. */
const PROBABLE = 0.674 / NORMAL_90;

/**
 * The background's error is the same on both routes and cancels, and so does the error on streets that they
 * share. What is left is the error in the increments of the streets that only one of them takes.
 * `scale` brings a route of another length to that of the baseline.
 */
export function changeIn(
  dose: Dose,
  [route, baseline]: [Route, Route],
  { graph, conditions }: { graph: StreetGraph; conditions: Conditions },
  scale = 1,
): Change | undefined {
  const exposure = conditions.exposures[dose];
  const [own, base] = [route.doses[dose], baseline.doses[dose]];
  if (!exposure || own === undefined || !base) return undefined;
  const surplus = new Map<number, number>();
  for (const leg of route.legs) surplus.set(leg.edge, (surplus.get(leg.edge) ?? 0) + shareOf(leg));
  for (const leg of baseline.legs) surplus.set(leg.edge, (surplus.get(leg.edge) ?? 0) - shareOf(leg));

  // Errors add along a street, then the streets of each route add as independent.
  const streets: number[] = [];
  for (const { legs } of [route, baseline]) {
    let metres = Infinity;
    for (const { edge } of legs) {
      const share = surplus.get(edge);
      if (!share) continue;
      surplus.delete(edge);
      if (metres >= STREET_METRES) [metres, streets[streets.length]] = [0, 0];
      metres += graph.edges.metres[edge];
      streets[streets.length - 1] += share * conditions.seconds[edge] * exposure.spread[edge];
    }
  }
  const variance =
    COMMON_VARIANCE * sum(streets) ** 2 + (1 - COMMON_VARIANCE) * sum(streets, (error) => error ** 2);
  const margin = (NORMAL_90 * Math.sqrt(variance) * intakeRate(conditions, exposure)) / base;
  const share = (scale * own) / base - 1;
  return { share, margin, clear: Math.abs(share) >= Math.max(LEAST_CHANGE, margin) };
}

export function surenessOf({ share, margin, clear }: Change): Sureness {
  if (Math.abs(share) < LEAST_CHANGE) return 'same';
  return clear ? 'clear' : Math.abs(share) >= PROBABLE * margin ? 'probable' : 'possible';
}

export const expectedLess = (change?: Change): boolean => !!change && change.share <= -LEAST_CHANGE;
export const expectedMore = (change?: Change): boolean => !!change && change.share >= LEAST_CHANGE;
