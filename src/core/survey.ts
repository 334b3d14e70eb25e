import { bisectLeft, range } from 'd3';
import { metresAlong, type LonLat, type Position } from './geo';
import { memoise } from './memo';
import type { Pollutant } from './pollutants';

/** Long-term means with no time, such as diffusion tubes or a published street map. */
export interface SurveyTable {
  /** Row `r` was measured at one point, or along the line through points `start[r]` up to `start[r + 1]`. */
  start: Uint32Array;
  lat: Float64Array;
  lon: Float64Array;
  /** One for each row; NaN is missing. */
  values: Partial<Record<Pollutant, Float32Array>>;
}

/** A study's survey, called after its file. */
export interface Survey extends SurveyTable {
  id: string;
  name: string;
}

export const surveyRows = ({ start }: SurveyTable): number => start.length - 1;

export function surveyShape({ start, lat, lon }: SurveyTable, row: number): LonLat[] {
  return Array.from(lon.subarray(start[row], start[row + 1]), (east, at) => [east, lat[start[row] + at]]);
}

/** A row for each shape, which is one point or a line. */
export function surveyOf(shapes: readonly LonLat[][], values: SurveyTable['values']): SurveyTable {
  const start = new Uint32Array(shapes.length + 1);
  shapes.forEach(({ length }, row) => (start[row + 1] = start[row] + length));
  const [lon, lat] = [0, 1].map((axis) => Float64Array.from(shapes.flat(), (point) => point[axis]));
  return { start, lat, lon, values };
}

/** A line is measured at points about this far apart. */
const SAMPLE_METRES = 100;
const MOST_SAMPLES = 50;

/** A survey's points, and the middles of equal pieces of its lines. */
export const samplesOf = memoise((survey: SurveyTable): (Position & { row: number })[] =>
  range(surveyRows(survey)).flatMap((row) => {
    const line = surveyShape(survey, row);
    const along = metresAlong(line);
    const length = along[line.length - 1];
    if (!length) return { lon: line[0][0], lat: line[0][1], row };
    const pieces = Math.min(MOST_SAMPLES, Math.ceil(length / SAMPLE_METRES));
    return range(pieces).map((piece) => {
      const metres = ((piece + 0.5) * length) / pieces;
      const end = bisectLeft(along, metres);
      const share = (metres - along[end - 1]) / (along[end] - along[end - 1]);
      const [lon, lat] = line[end - 1].map((from, axis) => from + share * (line[end][axis] - from));
      return { lat, lon, row };
    });
  }),
);
