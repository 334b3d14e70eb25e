import { bisectLeft, range } from 'd3';
import type { Station, StationTable } from '../core/readings';
import { HOUR } from '../core/time';
import type { ColumnChoice } from './columns';
import { measuredAqi } from './measured-aqi';
import { rowsOfStation, stationRowAt } from './station-rows';

/** A station in one hour, with NaN for what it did not report. */
export interface StationReading extends Station {
  value: number;
  windSpeed: number;
  windFrom: number;
}

/** Only this row's index is worked out: a national table's would hold up the page. */
function valueAt(stations: StationTable, row: number, { column, scale }: ColumnChoice): number {
  if (!(row >= 0)) return NaN;
  if (column !== 'aqi') return stations.values[column]?.[row] ?? NaN;
  return measuredAqi(stations.values, scale, rowsOfStation(stations, stations.site[row]), [row, row + 1])[0];
}

export function stationsAt(stations: StationTable, time: number, choice: ColumnChoice): StationReading[] {
  const { wind_speed: speed, wind_direction: direction } = stations.values;
  return stations.sites.map((station, site) => {
    const row = stationRowAt(stations, rowsOfStation(stations, site), time);
    const value = valueAt(stations, row, choice);
    return { ...station, value, windSpeed: speed?.[row] ?? NaN, windFrom: direction?.[row] ?? NaN };
  });
}

/** Every hour from a station's first in a span to its last, so that a line breaks where one is missing. */
export function stationHours(
  stations: StationTable,
  site: number,
  span: readonly number[],
  choice: ColumnChoice,
): { hour: number; value: number }[] {
  const [start, end] = span.map((time) => bisectLeft(stations.time, time, ...rowsOfStation(stations, site)));
  return range(stations.time[start], end > start ? stations.time[end - 1] + 1 : NaN, HOUR).map((hour) => ({
    hour,
    value: valueAt(stations, stationRowAt(stations, [start, end], hour), choice),
  }));
}
