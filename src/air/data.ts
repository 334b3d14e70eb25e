import type { Columns, Observations, StationTable, TraceTable } from '../core/readings';
import { mapValues } from '../core/records';
import type { StreetContext } from '../core/streets';
import type { Survey } from '../core/survey';
import { HOUR } from '../core/time';
import type { StreetGraph } from '../streets';

/** What a model learns from. */
export interface AirData extends Observations {
  surveys?: readonly Survey[];
  /** The streets under the walks. */
  graph?: StreetGraph;
  streetContext?: (lat: Float64Array, lon: Float64Array) => StreetContext;
}

function blankAfter(table: StationTable | TraceTable, last: number): Columns {
  return mapValues(table.values, (column) =>
    column.map((value, row) => (table.time[row] <= last ? value : NaN)),
  );
}

/** The data as it stood at `now`. A station's hour is known only once it has ended. */
export function dataUntil(data: AirData, now: number): AirData {
  return {
    ...data,
    stations: { ...data.stations, values: blankAfter(data.stations, now - HOUR) },
    traces: { ...data.traces, values: blankAfter(data.traces, now) },
  };
}
