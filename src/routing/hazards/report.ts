import { sum } from 'd3';
import type { Hazard } from '../../core/hazard';
import { note, type Message, type Note } from '../../core/messages';
import type { StreetGraph } from '../../streets';
import type { Leg } from '../search/leg';
import { HAZARD_TEXT } from '../text';
import { isBridge, spansOn, type Closures } from './closures';

const KINDS = ['flooded', 'suspected', 'bridge', 'drawn'] as const;
type Kind = (typeof KINDS)[number];

const WORDS: Record<Kind, { avoids: Message; enters: Message }> = {
  flooded: { avoids: HAZARD_TEXT.avoidsFlooded, enters: HAZARD_TEXT.entersSuspected },
  suspected: { avoids: HAZARD_TEXT.avoidsSuspected, enters: HAZARD_TEXT.entersSuspected },
  bridge: { avoids: HAZARD_TEXT.avoidsBridge, enters: HAZARD_TEXT.entersBridge },
  drawn: { avoids: HAZARD_TEXT.avoidsDrawn, enters: HAZARD_TEXT.entersDrawn },
};

function kindOf({ cause, severity }: Hazard, onBridge: boolean): Kind {
  if (cause === 'avoided') return 'drawn';
  if (severity === 'suspected') return 'suspected';
  return onBridge ? 'bridge' : 'flooded';
}

/** How far a path runs through each kind of hazard. */
type HazardMetres = Record<Kind, number>;

export function hazardMetres(graph: StreetGraph, closures: Closures, legs: readonly Leg[]): HazardMetres {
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

/** What a route keeps out of that the usual way runs through, and what it still enters. */
export function hazardNotes(route: HazardMetres, usual: HazardMetres): { avoids: Note[]; enters: Note[] } {
  const about = (metres: number): { metres: number } => ({ metres: Math.ceil(metres / 10) * 10 });
  return {
    avoids: KINDS.filter((kind) => usual[kind] > 0 && route[kind] === 0).map((kind) =>
      note(WORDS[kind].avoids, about(usual[kind])),
    ),
    enters: KINDS.filter((kind) => route[kind] > 0).map((kind) =>
      note(WORDS[kind].enters, about(route[kind])),
    ),
  };
}
