import { memoise } from '../../core/memo';
import type { Columns, TraceTable } from '../../core/readings';
import { HOUR } from '../../core/time';

/** A gas cell is thrown off while it takes up or gives off water. In percentage points an hour. */
export const HUMIDITY_CHANGE = 'humidity_change';

/** Over the hour to each side of a reading, as far as its trace reaches; NaN where that is under an hour in all. */
function hourlyChange({ traces, time }: TraceTable, column: Float32Array): Float32Array {
  const change = new Float32Array(column.length).fill(NaN);
  for (const { start, end } of traces) {
    for (let row = start, first = start, last = start; row < end; row++) {
      while (time[row] - time[first] > HOUR) first++;
      while (last + 1 < end && time[last + 1] - time[row] <= HOUR) last++;
      const hours = (time[last] - time[first]) / HOUR;
      if (hours >= 1) change[row] = (column[last] - column[first]) / hours;
    }
  }
  return change;
}

/** The columns that a calibration may draw on, as they were read. */
export const covariateColumns = memoise((table: TraceTable): Columns => {
  const { humidity } = table.values;
  return { ...table.values, [HUMIDITY_CHANGE]: humidity && hourlyChange(table, humidity) };
});
