import { cautionNotes } from '../air';
import { AIR_LABELS } from '../core/measures';
import { note, type Note } from '../core/messages';
import { clearlyLess, type Change } from './choice/change';
import { riskPollutant, type Weighing } from './costs/exposure';
import { AIR_REACH } from './coverage';
import type { HazardReport } from './hazards/report';
import type { Difference, Plan } from './plan';
import { HAZARD_TEXT, NO_AIR, SENTENCES } from './text';

export interface RouteWords extends Record<keyof HazardReport, Note[]> {
  sentence: Note;
}

export interface PlanWords {
  /** In the order of the plan's suggestions. */
  routes: RouteWords[];
  noAir?: Note;
  /** What to bear in mind about the air that routes were compared by. */
  cautions: Note[];
}

const hazardWords = (report: HazardReport, way: keyof HazardReport): Note[] =>
  report[way].map(({ kind, metres }) =>
    note(HAZARD_TEXT[way][kind], { metres: Math.ceil(metres / 10) * 10 }),
  );

function changeWords(change: Change, what: Weighing): Note {
  const way = !change.clear ? 'same' : change.share < 0 ? 'less' : 'more';
  const share = Math.abs(change.share);
  return what === 'health'
    ? note(SENTENCES.risk, { way, share })
    : note(SENTENCES.pollutant, { way, share, pollutant: AIR_LABELS[what] });
}

/** One plain sentence. It names the larger clear saving, and never hides a clear loss in risk. */
function sentenceFor({ minutes, risk, fumes }: Difference, plan: Plan): Note {
  const { weighing } = plan;
  const riskWords = risk && changeWords(risk, weighing);
  const fumesWords = fumes && plan.fumes && changeWords(fumes, plan.fumes);
  const riskLeads =
    clearlyLess(risk) && (weighing !== 'health' || !fumes?.clear || fumes.share > risk!.share);
  const lead = (riskLeads ? riskWords : fumesWords) ?? riskWords ?? '';
  const [other, otherWords] = riskLeads ? [fumes, fumesWords] : [fumesWords && risk, riskWords];
  return other?.clear && other.share > 0 && otherWords && weighing !== plan.fumes
    ? note(SENTENCES.tradeOff, { minutes, change: lead, loss: otherWords })
    : note(SENTENCES.slower, { minutes, change: lead });
}

/** All that the app and the command say about a plan. */
export function wordPlan(plan: Plan): PlanWords {
  const { noAir, standsIn } = plan;
  const pollutant = AIR_LABELS[riskPollutant(plan.weighing)];
  return {
    routes: plan.suggestions.map((route) => ({
      sentence: route.difference
        ? sentenceFor(route.difference, plan)
        : SENTENCES[plan.fastestIs ?? 'fastest'],
      avoids: hazardWords(route, 'avoids'),
      enters: hazardWords(route, 'enters'),
    })),
    noAir: noAir && note(NO_AIR[noAir], { pollutant, kilometres: AIR_REACH.kilometres }),
    cautions: [...(standsIn ? [note(NO_AIR.health, { pollutant })] : []), ...cautionNotes([plan.cautions])],
  };
}
