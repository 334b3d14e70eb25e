import { cautionNotes } from '../air';
import { AIR_LABELS } from '../core/measures';
import { note, type Note } from '../core/messages';
import { expectedLess, expectedMore, surenessOf, type Change, type Sureness } from './choice/change';
import { riskPollutant, type Weighing } from './costs/exposure';
import { AIR_REACH } from './coverage';
import type { HazardReport } from './hazards/report';
import { MOST_RETRACED } from './loops/loops';
import type { Shape } from './loops/shape';
import type { Difference, Plan, Suggestion } from './plan';
import { HAZARD_TEXT, LOOP_WORDS, NO_AIR, SENTENCES, SURENESS } from './text';

export interface RouteWords extends Record<keyof HazardReport, Note[]> {
  sentence: Note;
  /** How sure the gain in the sentence is, where it names one. */
  sureness?: Note;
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

/** The interval knows nothing of how unlike the measured town these streets may be. */
function surenessIn(plan: Plan, change: Change): Sureness {
  const sureness = surenessOf(change);
  return plan.farKilometres && sureness !== 'same' ? 'possible' : sureness;
}

function changeWords(plan: Plan, change: Change, what: Weighing): Note {
  const params = {
    sureness: surenessIn(plan, change),
    way: change.share < 0 ? 'less' : 'more',
    share: Math.abs(change.share),
  };
  return what === 'health'
    ? note(SENTENCES.risk, params)
    : note(SENTENCES.pollutant, { ...params, pollutant: AIR_LABELS[what] });
}

function surenessWords(plan: Plan, gain?: Change): Note | undefined {
  const sureness = gain && expectedLess(gain) ? surenessIn(plan, gain) : 'same';
  if (!gain || sureness === 'same') return undefined;
  return note(SURENESS[sureness], {
    least: -gain.share - gain.margin,
    most: Math.min(1, gain.margin - gain.share),
  });
}

/** One plain sentence. It names the larger expected saving, and never hides a loss. */
function detourWords(
  { minutes, risk, fumes }: Difference,
  plan: Plan,
): Pick<RouteWords, 'sentence' | 'sureness'> {
  const { weighing } = plan;
  const riskWords = risk && changeWords(plan, risk, weighing);
  const fumesWords = fumes && plan.fumes && changeWords(plan, fumes, plan.fumes);
  const riskLeads =
    !fumesWords || (expectedLess(risk) && (weighing !== 'health' || fumes.share > risk!.share));
  const [gain, other] = riskLeads ? [risk, fumes] : [fumes, risk];
  const [change = '', loss] = riskLeads ? [riskWords, fumesWords] : [fumesWords, riskWords];
  const sentence =
    expectedMore(other) && loss && weighing !== plan.fumes
      ? note(SENTENCES.tradeOff, { minutes, change, loss })
      : note(SENTENCES.slower, { minutes, change });
  return { sentence, sureness: surenessWords(plan, gain) };
}

function loopSentence(plan: Plan, { metres, againstFirst }: Suggestion, { turns, crossings }: Shape): Note {
  const shape = note(LOOP_WORDS.shape, { kilometres: metres / 1000, turns, crossings });
  const { risk } = againstFirst ?? {};
  if (risk) return note(LOOP_WORDS.other, { shape, change: changeWords(plan, risk, plan.weighing) });
  const ranked = plan.suggestions.length > 1 && !plan.noAir && !plan.farKilometres;
  return ranked ? note(LOOP_WORDS.cleanest, { shape }) : shape;
}

function gainWords(plan: Plan, route: Suggestion): Pick<RouteWords, 'sentence' | 'sureness'> {
  if (route.shape) return { sentence: loopSentence(plan, route, route.shape) };
  if (route.difference) return detourWords(route.difference, plan);
  const unknown = plan.farKilometres && plan.suggestions.length === 1;
  return { sentence: SENTENCES[plan.fastestIs ?? (unknown ? 'unknown' : 'fastest')] };
}

/** A course whose streets differ from it by more than this share of its length is not quite the one measured. */
const UNLIKE = 0.1;

function cautionsOn({ kind, suggestions: [first], farKilometres, courseMetres }: Plan): Note[] {
  const retraced = (kind === 'loop' && first.shape?.retraced) || 0;
  return [
    farKilometres && note(NO_AIR.far, { kilometres: farKilometres }),
    retraced >= MOST_RETRACED && note(LOOP_WORDS.retraces, { share: retraced }),
    courseMetres &&
      Math.abs(first.metres / courseMetres - 1) > UNLIKE &&
      note(LOOP_WORDS.unlike, { drawn: courseMetres / 1000, matched: first.metres / 1000 }),
  ].flatMap((caution) => caution || []);
}

/** All that the app and the command say about a plan. */
export function wordPlan(plan: Plan): PlanWords {
  const { noAir, standsIn } = plan;
  const pollutant = AIR_LABELS[riskPollutant(plan.weighing)];
  const round = plan.kind === 'trip' ? 'no' : 'yes';
  return {
    routes: plan.suggestions.map((route) => ({
      ...gainWords(plan, route),
      avoids: hazardWords(route, 'avoids'),
      enters: hazardWords(route, 'enters'),
    })),
    noAir: noAir && note(NO_AIR[noAir], { pollutant, round, kilometres: AIR_REACH.kilometres }),
    cautions: [
      ...cautionsOn(plan),
      ...(standsIn ? [note(NO_AIR.health, { pollutant })] : []),
      ...cautionNotes([plan.cautions]),
    ],
  };
}
