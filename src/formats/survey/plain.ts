import { range } from 'd3';
import type { Cell, CsvTable } from '../../core/csv';
import { pollutantsIn } from '../../core/pollutants';
import { surveyRows, surveyShape, type Survey } from '../../core/survey';
import { figure } from '../plain';
import { shapeText } from './shapes';

/** The plain table of surveys: `lat,lon` where all are points, and otherwise a `geometry` of well-known text. */
export function plainSurveys(surveys: readonly Survey[]): CsvTable {
  const pollutants = pollutantsIn(...surveys);
  const hasLines = surveys.some((survey) => survey.lat.length > surveyRows(survey));
  const placeOf = (survey: Survey, row: number): Cell[] => {
    const coordinates = surveyShape(survey, row);
    if (!hasLines) return coordinates[0].toReversed();
    return [
      shapeText(
        coordinates.length > 1
          ? { type: 'LineString', coordinates }
          : { type: 'Point', coordinates: coordinates[0] },
      ),
    ];
  };
  return {
    header: [...(hasLines ? ['geometry'] : ['lat', 'lon']), ...pollutants],
    rows: surveys.flatMap((survey) =>
      range(surveyRows(survey)).map((row) => [
        ...placeOf(survey, row),
        ...pollutants.map((pollutant) => figure(survey.values[pollutant]?.[row] ?? NaN)),
      ]),
    ),
  };
}
