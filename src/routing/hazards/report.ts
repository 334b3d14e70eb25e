import { sum } from 'd3';
import type { Hazard } from '../../core/hazard';
import type { StreetGraph } from '../../streets';
import type { PathLeg } from '../search/leg';
import { isBridge, spansOn, type Closures } from './closures';

const KINDS = ['flooded', 'suspected', 'bridge', 'drawn'] as const;
export type HazardKind = (typeof KINDS)[number];

function kindOf({ cause, severity }: Hazard, onBridge: boolean): HazardKind {
  if (cause === 'avoided') return 'drawn';
  if (severity === 'suspected') return 'suspected';
  return onBridge ? 'bridge' : 'flooded';
}

/** How far a path runs through each kind of hazard. */
type HazardMetres = Record<HazardKind, number>;

export function hazardMetres(graph: StreetGraph, closures: Closures, legs: readonly PathLeg[]): HazardMetres {
  const metres = { flooded: 0, suspected: 0, bridge: 0, drawn: 0 };
  for (const leg of legs) {
    if (!closures.has(leg.edge)) continue;
    for (const { hazard, share } of spansOn(closures, leg)) {
      metres[kindOf(hazard, isBridge(graph, leg.edge))] += share * graph.edges.metres[leg.edge];
    }
  }
  return metres;
}

export const totalMetres = (metres: HazardMetres): number => sum(KINDS, (kind) => metres[kind]);

export type HazardReport = Record<'avoids' | 'enters', { kind: HazardKind; metres: number }[]>;

/** What a route keeps out of that the usual way runs through, and what it still enters. */
export function hazardReport(route: HazardMetres, usual: HazardMetres): HazardReport {
  return {
    avoids: KINDS.flatMap((kind) => (usual[kind] > 0 && !route[kind] ? { kind, metres: usual[kind] } : [])),
    enters: KINDS.flatMap((kind) => (route[kind] > 0 ? { kind, metres: route[kind] } : [])),
  };
}
