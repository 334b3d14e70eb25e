import { stationRowAt } from '../../analysis/station-rows';
import { aqiOf, type AqiScale } from '../../core/aqi';
import type { AirMeasure } from '../../core/measures';
import { POLLUTANTS } from '../../core/pollutants';
import type { Station, StationTable } from '../../core/readings';

/** A station in one hour, with NaN for what it did not report. */
export interface StationReading extends Station {
  value: number;
  windSpeed: number;
  windFrom: number;
}

export function stationReadings(
  stations: StationTable,
  time: number,
  measure: AirMeasure,
  scale: AqiScale,
): StationReading[] {
  return stations.sites.map((station, site) => {
    const row = stationRowAt(stations, site, time);
    const read = (column: string): number => stations.values[column]?.[row] ?? NaN;
    const value =
      measure === 'aqi'
        ? aqiOf(Object.fromEntries(POLLUTANTS.map((name) => [name, read(name)])), scale)
        : read(measure);
    return { ...station, value, windSpeed: read('wind_speed'), windFrom: read('wind_direction') };
  });
}
