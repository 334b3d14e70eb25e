import { aqiColumn, type AqiScale } from '../core/aqi';
import type { Columns } from '../core/readings';

/** A measured column's name, or `aqi` on a scale. */
export interface ColumnChoice {
  column: string;
  scale: AqiScale;
}

/** A column of a table; all missing where the table lacks it. */
export function columnOf(
  { values, time }: { values: Columns; time: Float64Array },
  { column, scale }: ColumnChoice,
): Float32Array {
  const found = column === 'aqi' ? aqiColumn(values, scale) : values[column];
  return found?.length === time.length ? found : new Float32Array(time.length).fill(NaN);
}
