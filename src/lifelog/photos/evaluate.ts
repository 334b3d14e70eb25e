import { median } from 'd3';
import { pollutantAqi, type AqiScale } from '../../core/aqi';
import { noProgress, type Progress } from '../../core/progress';
import { groupedFolds } from '../../learn/folds';
import { errorMetrics, type ErrorMetrics } from '../../learn/metrics';
import { daysOf, fitPhotoModel, LEAST_TRAINING, trainingSetOf } from './estimate';
import type { PhotoObservation } from './evidence';

/** `usual` always answers with the median of the training readings. */
const SOURCES = ['usual', 'photo', 'stations', 'both'] as const;
export type EstimateSource = (typeof SOURCES)[number];

export interface PhotoEvaluation {
  days: number;
  /** Errors of AQI, all on the same photos. The last two are left out where no station speaks. */
  rows: (ErrorMetrics & { source: EstimateSource })[];
}

const FOLDS = 5;

/** Tests on days that were left out of training. Undefined where there are too few to leave any out. */
export function evaluatePhotos(
  observations: readonly PhotoObservation[],
  { zone, scale }: { zone: string; scale: AqiScale },
  progress: Progress = noProgress,
): PhotoEvaluation | undefined {
  const known = trainingSetOf(observations);
  const days = daysOf(known, zone);
  if (known.length <= LEAST_TRAINING.photos || new Set(days).size <= LEAST_TRAINING.days) return undefined;

  const folds = groupedFolds(days, FOLDS);
  const tested = folds.flatMap(({ train, test }, fold) => {
    const training = Array.from(train, (row) => known[row]);
    const model = fitPhotoModel(
      training,
      zone,
      Array.from(test, (row) => known[row]),
    );
    const usual = median(training, ({ pm25 }) => pm25)!;
    progress((fold + 1) / folds.length);
    return [...test].flatMap((row) => {
      const estimate = model.estimate(known[row]);
      if (typeof estimate === 'string') return [];
      const [photo, stations, both] = [estimate.photo, known[row].stations, estimate.best].map((own) =>
        Math.exp(own?.log ?? NaN),
      );
      return { day: days[row], measured: known[row].pm25, usual, photo, stations, both };
    });
  });
  const nearStations = tested.filter(({ stations }) => stations >= 0);
  const compared = nearStations.length ? nearStations : tested;
  const aqis = (name: EstimateSource | 'measured'): number[] =>
    compared.map((row) => pollutantAqi('pm25', row[name], scale));
  return {
    days: new Set(compared.map(({ day }) => day)).size,
    rows: SOURCES.slice(0, nearStations.length ? 4 : 2).map((source) => ({
      source,
      ...errorMetrics(aqis('measured'), aqis(source)),
    })),
  };
}
