import { range } from 'd3';
import {
  fitAirModels,
  fitStationField,
  predictEach,
  type AirData,
  type AirModel,
  type AirQueries,
  type StationField,
} from '../air';
import { memoise } from '../core/memo';
import { POLLUTANTS, type Pollutant } from '../core/pollutants';
import { noProgress, stage, type Progress } from '../core/progress';
import { joinPieces, type Piece } from './entry';
import { foldQueries, inFold, trainingData } from './fold';
import { gapEntries } from './gap-entries';
import { DEFAULT_RUN, type ModelRun } from './runs';
import { segmentEntry } from './segment-entry';
import { foldCount, type Split } from './split';

export interface Trial {
  split: Split;
  runs: readonly ModelRun[];
  /** The default is all. */
  pollutants?: readonly Pollutant[];
  /** Some folds in a row, so that threads can share them out. The default is all. */
  folds?: readonly number[];
}

interface Prepared {
  training: AirData;
  queries: AirQueries;
  field: StationField;
}

/** What no run changes is kept for later runs on the same split. */
const preparedOf = memoise((_split: Split) => new Map<number, Prepared>());

function prepare(data: AirData, split: Split, fold: number, progress: Progress): Prepared {
  const training = trainingData(data, split, fold);
  // A station field reads no trace's values, so all folds of traces share one. Those of stations have one each.
  const [other] = split.protocol === 'stations' ? [] : preparedOf(split).values();
  const field = other?.field ?? fitStationField(training, progress);
  return { training, queries: foldQueries(data, split, fold), field };
}

function predictFold(data: AirData, trial: Trial, fold: number, progress: Progress): Piece {
  const { split, runs, pollutants = POLLUTANTS } = trial;
  const ownField = split.protocol === 'stations';
  const fieldShare = ownField ? 0.5 : 0.2;
  const prepared = preparedOf(split).get(fold) ?? prepare(data, split, fold, stage(progress, 0, fieldShare));
  preparedOf(split).set(fold, prepared);
  const { training, queries, field } = prepared;

  const settings = runs.map((run) => run.settings);
  const models = fitAirModels(training, settings, {
    asSensor: !ownField,
    field,
    only: pollutants,
    progress: stage(progress, fieldShare, 0.85),
  });
  const estimates = predictEach(models, queries);
  const entries = runs.map(({ id }, index) => ({ id, predicted: estimates[index] }));
  // The entries that need no run of their own come with the default one.
  const model = models[runs.findIndex(({ id }) => id === DEFAULT_RUN)] as AirModel | undefined;
  const rows = inFold(split, fold, split.row);
  const more = [
    ...(model && split.protocol === 'stretches' ? gapEntries(model, training, rows) : []),
    ...(model && split.matching ? [segmentEntry(training, split.matching, rows, pollutants)] : []),
  ];
  progress(1);
  return { start: split.foldStarts[fold], end: split.foldStarts[fold + 1], entries: [...entries, ...more] };
}

/** Each run's predictions of the held-out readings, from models fitted, blended and calibrated without them. */
export function crossValidate(data: AirData, trial: Trial, progress: Progress = noProgress): Piece {
  const { folds = range(foldCount(trial.split)) } = trial;
  return joinPieces(
    folds.map((fold, turn) =>
      predictFold(data, trial, fold, stage(progress, turn / folds.length, (turn + 1) / folds.length)),
    ),
  );
}
