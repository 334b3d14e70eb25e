import { bisectLeft, bisectRight } from 'd3';
import type { StationTable } from '../core/readings';
import { HOUR } from '../core/time';

/** The rows of one station, from the first up to the end. */
export function rowsOfStation(stations: StationTable, site: number): [start: number, end: number] {
  return [bisectLeft(stations.site, site), bisectLeft(stations.site, site + 1)];
}

/** Among one station's rows, that of the hour that holds an instant, or −1. */
export function stationRowAt(stations: StationTable, [start, end]: readonly number[], time: number): number {
  const row = bisectRight(stations.time, time, start, end) - 1;
  return row >= start && time - stations.time[row] < HOUR ? row : -1;
}
