// Spatial block cross-validation (Roberts et al. 2017) of long-term means.
import { rollup } from 'd3';
import { pointsOf, type AirData } from '../../air';
import { planeAt, toX, toY } from '../../core/geo';
import type { Pollutant } from '../../core/pollutants';
import { Problem } from '../../core/problem';
import { noProgress, type Progress } from '../../core/progress';
import { NO_STATIONS, NO_TRACES } from '../../core/readings';
import { rowsWhere, takeRows } from '../../core/rows';
import { streetColumns, type StreetPoints } from '../../core/streets';
import { samplesOf, surveyRows, type Survey } from '../../core/survey';
import { foldOfRows } from '../../learn/folds';
import { METHODS, SURVEY_METHODS, type Fold, type Guess, type SurveyMethod } from './methods';
import { surveyScoreText } from './text';

/** Measurements in one square are hidden together, so that none is predicted from next door. */
export const BLOCK_METRES = 500;
const FOLDS = 5;

/** Each measurement of one pollutant, and what each method made of it without its block. */
export interface HeldOutSurvey {
  pollutant: Pollutant;
  lat: Float64Array;
  lon: Float64Array;
  measured: Float32Array;
  block: Float64Array;
  /** Without streets only the street model, which is then kriging, is there. */
  guesses: Partial<Record<SurveyMethod, Guess>>;
}

/** A line is scored at the middle of its samples, and by their mean. */
export function holdOutSurveys(
  data: AirData,
  pollutant: Pollutant,
  progress: Progress = noProgress,
): HeldOutSurvey {
  const surveys = (data.surveys ?? []).filter(({ values }) => values[pollutant]);
  const rows = surveys.flatMap((survey) => {
    const samples = rollup(
      samplesOf(survey),
      (own) => own,
      ({ row }) => row,
    );
    return Array.from(
      rowsWhere(surveyRows(survey), (row) => Number.isFinite(survey.values[pollutant]![row])),
      (row) => ({ survey, samples: samples.get(row)!, ...samples.get(row)![samples.get(row)!.length >> 1] }),
    );
  });
  const plane = planeAt({ lat: Math.round(rows[0]?.lat), lon: 0 });
  const block = Float64Array.from(
    rows,
    ({ lat, lon }) =>
      Math.floor(toX(plane, lon) / BLOCK_METRES) * 2 ** 20 + Math.floor(toY(plane, lat) / BLOCK_METRES),
  );
  if (new Set(block).size < FOLDS) throw new Problem(surveyScoreText.tooFew, { metres: BLOCK_METRES });
  const measured = Float32Array.from(rows, ({ survey, row }) => survey.values[pollutant]![row]);
  const owner = Uint32Array.from(rows.flatMap(({ samples }, at) => samples.map(() => at)));
  const points = pointsOf(
    rows.flatMap(({ samples }) => samples),
    data,
  );
  const mapped = points.streets.roadClass.some(Number.isFinite);
  const foldOf = foldOfRows(block, FOLDS);
  const guesses: HeldOutSurvey['guesses'] = {};

  for (let fold = 0; fold < FOLDS; fold++) {
    const [kept, tested] = [false, true].map((side) =>
      rowsWhere(owner.length, (at) => (foldOf[owner[at]] === fold) === side),
    );
    const left = new Map(surveys.map((survey) => [survey, survey.values[pollutant]!.slice()]));
    rows.forEach(({ survey, row }, at) => foldOf[at] === fold && (left.get(survey)![row] = NaN));
    const trial: Fold = {
      data: {
        ...data,
        stations: NO_STATIONS,
        traces: NO_TRACES,
        surveys: surveys.map((survey): Survey => ({ ...survey, values: { [pollutant]: left.get(survey) } })),
      },
      pollutant,
      known: { ...someOf(points, kept), values: takeRows(measured, takeRows(owner, kept)) },
      hidden: someOf(points, tested),
    };
    for (const method of SURVEY_METHODS.slice(0, mapped ? undefined : 1)) {
      const guess = METHODS[method](trial);
      const whole = (guesses[method] ??= { value: new Float32Array(rows.length) });
      for (const end of ['value', 'low', 'high'] as const) {
        guess[end]?.forEach((value, at) => {
          const row = owner[tested[at]];
          (whole[end] ??= new Float32Array(rows.length))[row] += value / rows[row].samples.length;
        });
      }
    }
    progress((fold + 1) / FOLDS);
  }
  const [lat, lon] = (['lat', 'lon'] as const).map((axis) => Float64Array.from(rows, (row) => row[axis]));
  return { pollutant, lat, lon, measured, block, guesses };
}

function someOf({ lat, lon, streets }: StreetPoints, rows: Uint32Array): StreetPoints {
  return {
    lat: takeRows(lat, rows),
    lon: takeRows(lon, rows),
    streets: streetColumns((name) => takeRows(streets[name], rows)),
  };
}
