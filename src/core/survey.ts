import type { LonLat } from './geo';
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
