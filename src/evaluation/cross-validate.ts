import { range } from 'd3';
import {
  fitAirModels,
  fitStationField,
  predictEach,
  type AirData,
  type AirModel,
  type StationField,
} from '../air';
import { memoise } from '../core/memo';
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
  /** Some folds in a row, so that threads can share them out. The default is all. */
  folds?: readonly number[];
}

// A station field reads no trace's values, so all folds of traces share one. Those of stations have one each. Both are
// kept for later runs on the same split.
const fieldsOf = memoise((_split: Split) => new Map<number, StationField>());

function predictFold(data: AirData, { split, runs }: Trial, fold: number, progress: Progress): Piece {
  const training = trainingData(data, split, fold);
  const ownField = split.protocol === 'stations';
  const [fields, key] = [fieldsOf(split), ownField ? fold : 0];
  const fieldShare = ownField ? 0.5 : 0.2;
  const field = fields.get(key) ?? fitStationField(training, stage(progress, 0, fieldShare));
  fields.set(key, field);

  const settings = runs.map((run) => run.settings);
  const models = fitAirModels(training, settings, {
    asSensor: !ownField,
    field,
    progress: stage(progress, fieldShare, 0.85),
  });
  const estimates = predictEach(models, foldQueries(data, split, fold));
  const entries = runs.map(({ id }, index) => ({ id, predicted: estimates[index] }));
  // The entries that need no run of their own come with the default one.
  const model = models[runs.findIndex(({ id }) => id === DEFAULT_RUN)] as AirModel | undefined;
  const rows = inFold(split, fold, split.row);
  const more = [
    ...(model && split.protocol === 'stretches' ? gapEntries(model, training, rows) : []),
    ...(model && split.matching ? [segmentEntry(training, split.matching, rows)] : []),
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
