import { memoise, memoiseLast } from '../core/memo';
import type { Note } from '../core/messages';
import { POLLUTANTS, type Pollutant } from '../core/pollutants';
import { Problem } from '../core/problem';
import { noProgress, stage, type Progress } from '../core/progress';
import type { StationTable } from '../core/readings';
import type { AirData } from './data';
import { fitNetwork, reread, type StationNetwork } from './field/network';
import { withWalksAsStation } from './field/walks-as-station';
import { fitGains } from './learner/gains';
import { rowCount, stationTrainingSets, usableRows, type TrainingSet } from './learner/training-set';
import { fitLearners, isPlain, learns, UNTRAINED, type Learner } from './learner/learner';
import { walkTraining, type WalkBatch } from './learner/walks';
import { DEFAULT_SETTINGS, type ModelSettings } from './settings';
import type { Spot } from './spots';
import { measuresExcess } from './street/excess';
import { fitStreetModel, FROM_MAP_ALONE, withSurveysAsStation } from './street/model';
import type { StreetModel } from './street/pattern';
import { DETAIL_TEXT, text } from './text';

/** What the stations alone say. Models whose training data has the same stations can share it. */
export interface StationField {
  network: StationNetwork;
  /** Worked out when a model first needs them, which one of sensors alone never does. */
  trainingSets?: Map<Pollutant, TrainingSet>;
}

/** Plain data, so that it can be handed from one worker to another. */
export interface AirModel {
  settings: ModelSettings;
  asSensor: boolean;
  pollutants: Pollutant[];
  /** Says where street-level detail comes from. */
  detail: Note;
  network: StationNetwork;
  street: StreetModel;
  learners: Partial<Record<Pollutant, Learner>>;
  /** The share of the roadside excess given to a place of which nothing is said. */
  usualRoadShare: number;
  spots: Spot[];
}

/** Fewer rows than this teach nothing that can be checked. */
const FEWEST_ROWS = 30;

const enough = (batch?: WalkBatch): WalkBatch | undefined =>
  batch && rowCount([batch]) >= FEWEST_ROWS ? batch : undefined;

const pollutantsOf = (network: StationNetwork): Pollutant[] =>
  POLLUTANTS.filter((name) => network.pollutants[name]);

/** Kept for further models of the same data. */
const walksBeside = memoise((network: StationNetwork) =>
  memoise((data: AirData) => walkTraining(network, data)),
);

export function fitStationField(data: AirData, progress?: Progress): StationField {
  return { network: fitNetwork(data, progress) };
}

export interface FitOptions {
  /** Estimate what the study's sensors would read, in place of the ambient air. */
  asSensor?: boolean;
  field?: StationField;
  /** Learn only these. The others still serve as inputs. */
  only?: readonly Pollutant[];
  progress?: Progress;
}

/**
 * Several models on the same data, which share the work that they have in common. The ambient air is learnt from
 * stations, and surveys and walks add only the contrast between places, so that no sensor's bias becomes the air's.
 */
export function fitAirModels(
  data: AirData,
  allSettings: readonly ModelSettings[],
  { asSensor = false, field: given, only = POLLUTANTS, progress = noProgress }: FitOptions = {},
): AirModel[] {
  const started = given ? 0 : 0.3;
  const field = given ?? fitStationField(data, stage(progress, 0, started));
  const timed = withWalksAsStation(field.network, data, (pollutant) => {
    const batch = walksBeside(field.network)(data).batches.get(pollutant);
    return batch && usableRows(batch).length ? fitGains(batch).gains : undefined;
  });
  const network = asSensor ? timed : withSurveysAsStation(timed, data);
  const all = pollutantsOf(network);
  if (!all.length) throw new Problem(text.noReadings);
  const pollutants = all.filter((pollutant) => only.includes(pollutant));

  const { batches, usualRoadShare } = walksBeside(network)(data);
  const walks = pollutants.map((pollutant) => enough(batches.get(pollutant)));
  if (!(asSensor && walks.every(Boolean)) && !network.modelled) {
    field.trainingSets ??= stationTrainingSets(field.network, data.stations, stage(progress, started, 0.6));
  }
  let done = 0;
  const step = (): void => progress(0.6 + (0.4 * ++done) / (pollutants.length * allSettings.length));
  const learners = pollutants.map((pollutant, at): Learner[] => {
    const walked = walks[at];
    const { gains, heldOut } = walked ? fitGains(walked) : {};
    if (asSensor && walked) {
      const batch = { ...walked, table: { ...walked.table, gain: heldOut! } };
      const training = { from: 'traces' as const, batches: [batch], independent: walked.days };
      return fitLearners(training, allSettings, step).map((learner) => ({ ...learner, gains }));
    }
    const training = field.trainingSets?.get(pollutant);
    const fromStations =
      training && rowCount(training.batches) >= FEWEST_ROWS ? fitLearners(training, allSettings, step) : [];
    return allSettings.map((_, turn) => ({
      ...(fromStations[turn] ?? UNTRAINED),
      gains,
    }));
  });
  const gains = Object.fromEntries(pollutants.map((pollutant, at) => [pollutant, learners[at][0].gains]));
  const streetModel = memoiseLast((walked: boolean) => fitStreetModel(network, data, walked ? gains : {}));
  // A model of what sensors read has learnt its own places, and a plain one is only a yardstick.
  const streets = allSettings.map((settings) =>
    asSensor || isPlain(settings) || !settings.inputs.includes('streets')
      ? FROM_MAP_ALONE
      : streetModel(learns(settings) && settings.inputs.includes('place')),
  );
  progress(1);

  const walked = all.some((pollutant) => enough(batches.get(pollutant)));
  const surveyed = !asSensor && !!data.surveys?.length;
  const measured = all.some((pollutant) => measuresExcess(network.pollutants[pollutant]!.field.grid));
  return allSettings.map((settings, turn) => ({
    settings,
    asSensor,
    pollutants,
    detail: DETAIL_TEXT[surveyed ? 'surveys' : walked ? 'traces' : measured ? 'stations' : 'typical'],
    network,
    street: streets[turn],
    learners: Object.fromEntries(pollutants.map((pollutant, at) => [pollutant, learners[at][turn]])),
    usualRoadShare: walked && asSensor ? usualRoadShare : 0,
    spots: [],
  }));
}

export function fitAirModel(
  data: AirData,
  { asSensor, only, ...settings }: Partial<ModelSettings> & Pick<FitOptions, 'asSensor' | 'only'> = {},
  progress?: Progress,
): AirModel {
  return fitAirModels(data, [{ ...DEFAULT_SETTINGS, ...settings }], { asSensor, only, progress })[0];
}

/** The same fitted model, reading other hours of the same stations. Past the last of them, it forecasts. */
export function withStations(model: AirModel, stations: StationTable): AirModel {
  const network = reread(model.network, stations);
  return { ...model, network, pollutants: pollutantsOf(network) };
}
