import type { AqiScale } from '../core/aqi';
import type { StationTable, TraceTable } from '../core/readings';
import { seriesOf } from './frame';
import { measuredAqi } from './measured-aqi';

/** A measured column's name, or `aqi` on a scale. */
export interface ColumnChoice {
  column: string;
  scale: AqiScale;
}

/** A column of a table; all missing where the table lacks it. */
export function columnOf(table: StationTable | TraceTable, { column, scale }: ColumnChoice): Float32Array {
  const { values, time } = table;
  if (column !== 'aqi') return values[column] ?? new Float32Array(time.length).fill(NaN);
  const index = new Float32Array(time.length);
  for (const { start, end } of seriesOf(table)) index.set(measuredAqi(values, scale, [start, end]), start);
  return index;
}
