import { aqiColumn, type AqiScale } from '../core/aqi';
import { memoise } from '../core/memo';
import type { Columns } from '../core/readings';

/** A measured column's name, or `aqi` on a scale. */
export interface ColumnChoice {
  column: string;
  scale: AqiScale;
}

const indicesOf = memoise((_values: Columns): Partial<Record<AqiScale, Float32Array>> => ({}));

/** A column of a table; all missing where the table lacks it. */
export function columnOf(
  { values, time }: { values: Columns; time: Float64Array },
  { column, scale }: ColumnChoice,
): Float32Array {
  const found = column === 'aqi' ? (indicesOf(values)[scale] ??= aqiColumn(values, scale)) : values[column];
  return found?.length === time.length ? found : new Float32Array(time.length).fill(NaN);
}
