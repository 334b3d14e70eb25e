import { least } from 'd3';
import { metresApart } from '../../core/geo';
import type { Activity, ActivityCorrection, DiaryStay } from '../../core/lifelog';
import type { TraceTable } from '../../core/readings';
import { findStays } from '../stays/find';
import { corrects, labelledPlaces, type LabelledPlace } from '../people/labels';
import { peopleOf, type Person } from '../people/people';
import type { Stay, StaySettings } from '../stays/stay';
import { classifyStay, learnFromCorrections, type Classification } from './classify';
import type { StayFeatures } from './membership';
import { PLACE_RULES, TIME_RULES, type ActivityModel } from './rules';
import { isOvernight, situationsOf } from './situations';
import { coversNights, learnFromDiary } from './table';

export interface LabelledStay extends Stay, Classification {
  situation: StayFeatures;
  /** The activity is the user's word, not the model's. */
  corrected: boolean;
  /** It is what the trace's own file calls the place. */
  fromFile: boolean;
}

export interface Labelling {
  stays: LabelledStay[];
  model: ActivityModel;
  /** The written rules. */
  start: ActivityModel;
  /** What arrival and duration alone say. It is `model` itself unless the trace shows how places are used. */
  byTime: ActivityModel;
}

export interface LabellingInputs {
  zone: string;
  corrections?: readonly ActivityCorrection[];
  places?: readonly LabelledPlace[];
  training?: readonly DiaryStay[];
}

const LABEL_METRES = 100;

function labelAt(stay: Stay, places: readonly LabelledPlace[]): Activity | undefined {
  const nearest = least(places, (place) => metresApart(place, stay));
  return nearest && metresApart(nearest, stay) <= LABEL_METRES ? nearest.activity : undefined;
}

/** Names one person's stays: by their corrections, else by their file's labels, else by rules that learn from the former. */
export function labelStays(
  stays: readonly Stay[],
  { zone, corrections = [], places = [], training }: LabellingInputs,
): Labelling {
  const { situations, byPlace } = situationsOf(stays, zone);
  const said = stays.map(
    (stay) => corrections.findLast((correction) => corrects(correction, stay))?.activity,
  );
  const known = stays.map((stay, i) => said[i] ?? labelAt(stay, places));
  const start = byPlace ? PLACE_RULES : TIME_RULES;
  const corrected = said.flatMap((activity, i) => (activity ? [{ activity, situation: situations[i] }] : []));
  const byTime = learnFromCorrections(training ? learnFromDiary(training) : TIME_RULES, corrected);
  const model = byPlace ? learnFromCorrections(PLACE_RULES, corrected) : byTime;
  const byNight =
    training && !byPlace && !coversNights(training) ? learnFromCorrections(TIME_RULES, corrected) : model;
  const labelled = stays.map((stay, i) => ({
    ...stay,
    ...classifyStay(
      isOvernight(situations[i]) ? byNight : model,
      situations[i],
      training && byPlace ? byTime : undefined,
    ),
    ...(known[i] && { activity: known[i], score: 1 }),
    situation: situations[i],
    corrected: Boolean(said[i]),
    fromFile: Boolean(known[i] && !said[i]),
  }));
  return { stays: labelled, model, start, byTime };
}

export type StayInputs = StaySettings & Omit<LabellingInputs, 'places'>;

/** One person's stays, found and named. */
export function staysOf(table: TraceTable, person: Person, inputs: StayInputs): Labelling {
  return labelStays(findStays(table, person, inputs), {
    ...inputs,
    places: labelledPlaces(table, person.traces),
  });
}

export function staysByPerson(
  table: TraceTable,
  inputs: StayInputs,
): { person: string; stays: LabelledStay[] }[] {
  return peopleOf(table).map((person) => ({
    person: person.name,
    stays: staysOf(table, person, inputs).stays,
  }));
}
