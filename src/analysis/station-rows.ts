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

/** Gives the mean of the general stations in the hour that holds an instant, or of all where none is general. */
export function stationBackground(stations: StationTable, values: Float32Array): (time: number) => number {
  const general = (row: number): boolean => stations.sites[stations.site[row]].kind === 'general';
  const anyGeneral = values.some((value, row) => !Number.isNaN(value) && general(row));
  // Hours start on the half hour of UTC in some zones.
  const phase = stations.time[0] % HOUR || 0;
  const hourOf = (time: number): number => Math.floor((time - phase) / HOUR);
  const byHour = new Map<number, { sum: number; count: number }>();
  for (let row = 0; row < values.length; row++) {
    if (Number.isNaN(values[row]) || (anyGeneral && !general(row))) continue;
    const hour = hourOf(stations.time[row]);
    const total = byHour.get(hour) ?? byHour.set(hour, { sum: 0, count: 0 }).get(hour)!;
    total.sum += values[row];
    total.count++;
  }
  return (time) => {
    const total = byHour.get(hourOf(time));
    return total ? total.sum / total.count : NaN;
  };
}
