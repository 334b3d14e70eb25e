import { maxIndex, rollup, sum } from 'd3';
import { clamp } from '../../core/clamp';
import { ACTIVITIES, type Activity } from '../../core/lifelog';
import { forward } from './anfis';
import type { Situation } from './membership';
import { TIME_RULES, type ActivityModel } from './rules';
import { train } from './train';

/** Below this score, the best activity is no more likely than all the others together. */
export const DEFAULT_THRESHOLD = 0.5;

export interface Verdict {
  activity: Activity;
  /** From 0 to 1. */
  score: number;
  /** The index of the rule that fires most. */
  rule: number;
}

interface Labelled {
  situation: Situation;
  activity: Activity;
}

/** A score from 0 to 1 for each activity. */
export function scoresOf(model: ActivityModel, situation: Situation): number[] {
  return forward(model, situation).outputs.map((output) => clamp(output, 0, 1));
}

export function classify(model: ActivityModel, situation: Situation): Verdict {
  const { outputs, firing } = forward(model, situation);
  const best = maxIndex(outputs);
  return { activity: ACTIVITIES[best], score: Math.min(1, outputs[best]), rule: maxIndex(firing) };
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
  return train(TIME_RULES, examples);
}

/** People repeat themselves, so one correction of their own says more than several stays of strangers. */
const CORRECTION_WEIGHT = 6;

export function learnFromCorrections(start: ActivityModel, corrected: readonly Labelled[]): ActivityModel {
  const examples = corrected.map(({ situation, activity }) => ({
    situation,
    output: ACTIVITIES.indexOf(activity),
    weight: CORRECTION_WEIGHT,
  }));
  return train(start, examples);
}
