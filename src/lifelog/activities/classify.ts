import { maxIndex, rollup, sum } from 'd3';
import { clamp } from '../../core/clamp';
import { ACTIVITIES, type Activity } from '../../core/lifelog';
import { forward, regressorsOf, ruleOutput } from './anfis';
import type { StayFeatures } from './membership';
import { TIME_RULES, type ActivityModel } from './rules';
import { trainAnfis } from './train';

/** Below this score, the best activity is no more likely than all the others together. */
export const DEFAULT_THRESHOLD = 0.5;

export interface Classification {
  activity: Activity;
  /** From 0 to 1. */
  score: number;
  /** The index of the rule that fires most. */
  rule: number;
}

interface Labelled {
  situation: StayFeatures;
  activity: Activity;
}

/** A score from 0 to 1 for each activity. */
export function scoresOf(model: ActivityModel, situation: StayFeatures): number[] {
  return forward(model, situation).outputs.map((output) => clamp(output, 0, 1));
}

const [LEISURE, EATING] = (['leisure', 'eating'] as const).map((activity) => ACTIVITIES.indexOf(activity));

/** How a place is used tells home from work, but not a meal from an errand. `byTime` may divide those two. */
export function classifyStay(
  model: ActivityModel,
  situation: StayFeatures,
  byTime?: ActivityModel,
): Classification {
  const { outputs, firing } = forward(model, situation);
  if (byTime) {
    const scores = scoresOf(byTime, situation);
    const scale = (outputs[LEISURE] + outputs[EATING]) / (scores[LEISURE] + scores[EATING]);
    if (Number.isFinite(scale))
      for (const output of [LEISURE, EATING]) outputs[output] = scale * scores[output];
  }
  const best = maxIndex(outputs);
  return { activity: ACTIVITIES[best], score: Math.min(1, outputs[best]), rule: maxIndex(firing) };
}

/** Each rule's share of the normalised firing strength. */
export const firingOf = (model: ActivityModel, situation: StayFeatures): number[] =>
  forward(model, situation).firing;

/** What a rule concludes at the centres of its terms. One that leaves the times open has its constant alone. */
export function conclusionsOf({ rules, terms, consequents }: ActivityModel, rule: number): number[] {
  const centreOf = (input: string): number =>
    rules[rule].terms.map((term) => terms[term]).find((term) => term.input === input)?.centre ?? NaN;
  const regressors = regressorsOf({ arrival: centreOf('arrival'), duration: centreOf('duration') }).map(
    (own) => own || 0,
  );
  return consequents.map((coefficients) => ruleOutput(coefficients, rule, regressors));
}

/** Learns from a table of stays. A rare activity counts for more, or it would never be the likeliest. */
export function learnFromTable(stays: readonly Labelled[]): ActivityModel {
  const weights = rollup(
    stays,
    (alike) => alike.length ** -0.5,
    (stay) => stay.activity,
  );
  const scale = stays.length / sum(stays, (stay) => weights.get(stay.activity));
  const examples = stays.map(({ situation, activity }) => ({
    situation,
    output: ACTIVITIES.indexOf(activity),
    weight: scale * weights.get(activity)!,
  }));
  return trainAnfis(TIME_RULES, examples);
}

/** People repeat themselves, so one correction of their own says more than several stays of strangers. */
const CORRECTION_WEIGHT = 6;

export function learnFromCorrections(start: ActivityModel, corrected: readonly Labelled[]): ActivityModel {
  const examples = corrected.map(({ situation, activity }) => ({
    situation,
    output: ACTIVITIES.indexOf(activity),
    weight: CORRECTION_WEIGHT,
  }));
  return trainAnfis(start, examples);
}
