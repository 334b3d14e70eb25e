import type { Note } from '../core/messages';
import { POLLUTANTS, type Pollutant } from '../core/pollutants';
import { Problem } from '../core/problem';
import { noProgress, stage, type Progress } from '../core/progress';
import type { StationTable } from '../core/readings';
import type { AirData } from './data';
import { fitNetwork, reread, type StationNetwork } from './field/network';
import { exampleCount, stationExamples, type Examples } from './learner/examples';
import { fitLearners, UNTAUGHT, type Learner } from './learner/learner';
import { walkExamples, withWalksAsStation } from './learner/walks';
import { DEFAULT_SETTINGS, type ModelSettings } from './settings';
import type { Spot } from './spots';
import { measuresExcess } from './street/excess';
import { DETAIL_TEXT, text } from './text';

/** What the stations alone say. Models whose training data has the same stations can share it. */
export interface StationField {
  network: StationNetwork;
  /** Worked out when a model first needs them, which one taught by walks never does. */
  examples?: Map<Pollutant, Examples>;
}

/** Plain data, so that it can be handed from one worker to another. */
export interface AirModel {
  settings: ModelSettings;
  pollutants: Pollutant[];
  /** Says where street-level detail comes from. */
  detail: Note;
  network: StationNetwork;
  learners: Partial<Record<Pollutant, Learner>>;
  /** The share of the roadside excess given to a place of which nothing is said. */
  usualRoadShare: number;
  spots: Spot[];
}

/** Fewer rows than this teach nothing that can be checked. */
const FEWEST_EXAMPLES = 30;

const enough = (examples?: Examples): Examples | undefined =>
  examples && exampleCount(examples) >= FEWEST_EXAMPLES ? examples : undefined;

const pollutantsOf = (network: StationNetwork): Pollutant[] =>
  POLLUTANTS.filter((name) => network.pollutants[name]);

export function fitStationField(data: AirData, progress?: Progress): StationField {
  return { network: fitNetwork(data, progress) };
}

/** Several models on the same data, which share the work that they have in common. */
export function fitAirModels(
  data: AirData,
  allSettings: readonly ModelSettings[],
  { field: given, progress = noProgress }: { field?: StationField; progress?: Progress } = {},
): AirModel[] {
  const started = given ? 0 : 0.3;
  const field = given ?? fitStationField(data, stage(progress, 0, started));
  const network = withWalksAsStation(field.network, data);
  const pollutants = pollutantsOf(network);
  if (!pollutants.length) throw new Problem(text.noReadings);

  const walks = walkExamples(network, data);
  const fromWalks = pollutants.map((pollutant) => enough(walks.examples.get(pollutant)));
  if (!fromWalks.every(Boolean) && !network.modelled) {
    field.examples ??= stationExamples(field.network, data.stations, stage(progress, started, 0.6));
  }
  let done = 0;
  const step = (): void => progress(0.6 + (0.4 * ++done) / (pollutants.length * allSettings.length));
  const learners = pollutants.map((pollutant, i) => {
    const examples = fromWalks[i] ?? enough(field.examples?.get(pollutant));
    return examples ? fitLearners(examples, allSettings, step) : allSettings.map(() => UNTAUGHT);
  });
  progress(1);

  const walked = fromWalks.some(Boolean);
  const measured = pollutants.some((pollutant) => measuresExcess(network.pollutants[pollutant]!.field.grid));
  return allSettings.map((settings, turn) => ({
    settings,
    pollutants,
    detail: DETAIL_TEXT[walked ? 'traces' : measured ? 'stations' : 'typical'],
    network,
    learners: Object.fromEntries(pollutants.map((pollutant, i) => [pollutant, learners[i][turn]])),
    usualRoadShare: walked ? walks.usualRoadShare : 0,
    spots: [],
  }));
}

export function fitAirModel(
  data: AirData,
  settings: Partial<ModelSettings> = {},
  progress?: Progress,
): AirModel {
  return fitAirModels(data, [{ ...DEFAULT_SETTINGS, ...settings }], { progress })[0];
}

/** The same fitted model, reading other hours of the same stations. Past the last of them, it forecasts. */
export function withStations(model: AirModel, stations: StationTable): AirModel {
  const network = reread(model.network, stations);
  return { ...model, network, pollutants: pollutantsOf(network) };
}
