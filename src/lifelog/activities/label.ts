import type { ActivityCorrection } from '../../core/lifelog';
import type { TraceTable } from '../../core/readings';
import { findStays } from '../stays/find';
import { peopleOf } from '../stays/fixes';
import type { Stay, StaySettings } from '../stays/stay';
import { classifyStay, learnFromCorrections, type Classification } from './classify';
import type { StayFeatures } from './membership';
import { PLACE_RULES, TIME_RULES, type ActivityModel } from './rules';
import { situationsOf } from './situations';

export interface LabelledStay extends Stay, Classification {
  situation: StayFeatures;
  /** The activity is the user's word, not the model's. */
  corrected: boolean;
}

export interface Labelling {
  stays: LabelledStay[];
  model: ActivityModel;
  /** The model before any correction. */
  start: ActivityModel;
  /** What arrival and duration alone say. It is `model` itself unless the trace shows how places are used. */
  byTime: ActivityModel;
}

/** Names one person's stays, learning from their corrections. */
export function labelStays(
  stays: readonly Stay[],
  zone: string,
  corrections: readonly ActivityCorrection[] = [],
): Labelling {
  const { situations, byPlace } = situationsOf(stays, zone);
  const said = stays.map(
    ({ start, end }) => corrections.findLast(({ time }) => time >= start && time < end)?.activity,
  );
  const start = byPlace ? PLACE_RULES : TIME_RULES;
  const corrected = said.flatMap((activity, i) => (activity ? [{ activity, situation: situations[i] }] : []));
  const byTime = learnFromCorrections(TIME_RULES, corrected);
  const model = byPlace ? learnFromCorrections(PLACE_RULES, corrected) : byTime;
  const labelled = stays.map((stay, i) => ({
    ...stay,
    ...classifyStay(model, situations[i]),
    ...(said[i] && { activity: said[i], score: 1 }),
    situation: situations[i],
    corrected: Boolean(said[i]),
  }));
  return { stays: labelled, model, start, byTime };
}

/** Each person's stays, found and named. */
export function staysByPerson(
  traces: TraceTable,
  {
    zone,
    corrections = [],
    ...settings
  }: StaySettings & { zone: string; corrections?: ActivityCorrection[] },
): { person: string; stays: LabelledStay[] }[] {
  return peopleOf(traces).map((person) => ({
    person: person.name,
    stays: labelStays(
      findStays(traces, person, settings),
      zone,
      corrections.filter((own) => own.person === person.name),
    ).stays,
  }));
}
