import { bisectLeft, bisectRight } from 'd3';
import { memoise } from '../core/memo';
import type { StationTable } from '../core/readings';
import { HOUR } from '../core/time';

const firstRows = memoise(({ sites, site }: StationTable) =>
  Uint32Array.from({ length: sites.length + 1 }, (_, index) => bisectLeft(site, index)),
);

/** The rows of one station, from the first up to the end. */
export function rowsOfStation(stations: StationTable, site: number): [start: number, end: number] {
  const first = firstRows(stations);
  return [first[site], first[site + 1]];
}

/** The row of the hour that holds an instant, or −1. */
export function stationRowAt(stations: StationTable, site: number, time: number): number {
  const first = firstRows(stations);
  const row = bisectRight(stations.time, time, first[site], first[site + 1]) - 1;
  return row >= first[site] && time - stations.time[row] < HOUR ? row : -1;
}

/** Gives the mean of the general stations in the hour that holds an instant, or of all where none is general. */
export function backgroundOf(stations: StationTable, values: Float32Array): (time: number) => number {
  return backgrounds(stations)(values);
}

const backgrounds = memoise((stations: StationTable) =>
  memoise((values: Float32Array) => hourlyMeans(stations, values)),
);

function hourlyMeans(stations: StationTable, values: Float32Array): (time: number) => number {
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
