import type { StationTable, TraceTable } from '../core/readings';

/** For each row of a table: where the wind came from in degrees, and its speed in m/s. */
export interface Wind {
  direction: Float32Array;
  speed: Float32Array;
}

/** A row's own wind, or else that of its row among the stations, which is −1 where it has none. */
export function windOf(
  { values }: StationTable | TraceTable,
  stations: StationTable,
  stationRows: Int32Array,
): Wind {
  const [direction, speed] = [new Float32Array(stationRows.length), new Float32Array(stationRows.length)];
  for (let row = 0; row < stationRows.length; row++) {
    const own = !Number.isNaN(values.wind_direction?.[row] ?? NaN) || stationRows[row] < 0;
    const from = own ? values : stations.values;
    const at = own ? row : stationRows[row];
    direction[row] = from.wind_direction?.[at] ?? NaN;
    speed[row] = from.wind_speed?.[at] ?? NaN;
  }
  return { direction, speed };
}
