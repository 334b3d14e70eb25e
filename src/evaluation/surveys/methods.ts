import { mean, rollup } from 'd3';
import { fitAirModel, landUseFeatures, longTermAir, type AirData } from '../../air';
import type { Pollutant } from '../../core/pollutants';
import type { StreetPoints } from '../../core/streets';
import { predictLinear } from '../../learn/linear';
import { fitRidge } from '../../learn/ridge';

export const SURVEY_METHODS = ['street-model', 'land-use-regression', 'kriging', 'road-class'] as const;
export type SurveyMethod = (typeof SURVEY_METHODS)[number];

export type Guess = { value: Float32Array } & Partial<Record<'low' | 'high', Float32Array>>;

export interface Fold {
  /** With the surveys that are left, and nothing else measured. */
  data: AirData;
  pollutant: Pollutant;
  known: StreetPoints & { values: Float32Array };
  hidden: StreetPoints;
}

export const METHODS: Record<SurveyMethod, (fold: Fold) => Guess> = {
  'street-model': ({ data, hidden, pollutant }) => longTermAir(fitAirModel(data), hidden)[pollutant]!,
  'land-use-regression': ({ known, hidden }) => ({
    value: predictLinear(
      fitRidge(landUseFeatures(known.streets), known.values),
      landUseFeatures(hidden.streets),
    ),
  }),
  kriging: ({ data, hidden: { lat, lon }, pollutant }) =>
    longTermAir(fitAirModel({ ...data, streetContext: undefined }), { lat, lon })[pollutant]!,
  'road-class': ({ known: { values, streets }, hidden }) => {
    const overall = mean(values)!;
    const means = rollup(
      values.keys(),
      (rows) => mean(rows, (row) => values[row]),
      (row) => streets.roadClass[row],
    );
    return { value: hidden.streets.roadClass.map((roadClass) => means.get(roadClass) ?? overall) };
  },
};
