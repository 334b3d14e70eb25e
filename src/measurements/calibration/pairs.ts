import { bisectLeft, bisectRight, mean } from 'd3';
import { planeAt, toX, toY } from '../../core/geo';
import { indexPositions } from '../../core/point-index';
import type { Pollutant } from '../../core/pollutants';
import type { Observations, StationTable, Trace } from '../../core/readings';
import { HOUR } from '../../core/time';
import { hasValue, typicalStep } from '../../core/rows';

/** The rows that a sensor read at one station in one hour, beside that station's value. */
export interface PairedHour {
  site: number;
  time: number;
  reference: number;
  rows: number[];
}

export interface Pairing {
  traces: readonly Trace[];
  pollutant: Pollutant;
  /** The id of the station that traces without positions stood beside. */
  station?: string;
}

/** On the same roof, allowing for GPS; and in the same air, as far as a station speaks for its surroundings. */
export const [BESIDE_METRES, NEAR_METRES] = [100, 500];

/** The usual rule for a valid hourly mean. */
const LEAST_COVER = 0.75;

const rowsOf = ({ site }: StationTable, index: number): { start: number; end: number } => ({
  start: bisectLeft(site, index),
  end: bisectRight(site, index),
});

/** The indices of the stations that measure a pollutant. */
const sitesWith = (stations: StationTable, pollutant: Pollutant): number[] =>
  [...stations.sites.keys()].filter((site) => hasValue(stations.values[pollutant], rowsOf(stations, site)));

/** Unless it is named, it must be the only one, or the only one that has no position either. */
function siteBeside(stations: StationTable, { pollutant, station }: Pairing): number | undefined {
  const sites = sitesWith(stations, pollutant);
  const named = sites.filter((site) =>
    [stations.sites[site].id, stations.sites[site].name].includes(station!),
  );
  const unplaced = sites.filter((site) => Number.isNaN(stations.sites[site].lat));
  return (station === undefined ? [sites, unplaced] : [named]).find(({ length }) => length === 1)?.[0];
}

function siteFinder(
  stations: StationTable,
  pollutant: Pollutant,
  metres: number,
): (lat: number, lon: number) => number | undefined {
  const placed = sitesWith(stations, pollutant).filter((site) => !Number.isNaN(stations.sites[site].lat));
  if (!placed.length) return () => undefined;
  const plane = planeAt(stations.sites[placed[0]]);
  const index = indexPositions(
    plane,
    placed.map((site) => stations.sites[site]),
  );
  return (lat, lon) =>
    Number.isNaN(lat) ? undefined : placed[index.neighbors(toX(plane, lon), toY(plane, lat), 1, metres)[0]];
}

/** With `colocated`, the whole hours spent beside a station; otherwise every hour with a pass near one. */
export function pairedHours(
  { stations, traces: table }: Observations,
  pairing: Pairing,
  colocated: boolean,
): PairedHour[] {
  const [readings, references] = [table.values[pairing.pollutant], stations.values[pairing.pollutant]];
  if (!readings || !references) return [];
  const beside = colocated ? siteBeside(stations, pairing) : undefined;
  const siteAt = siteFinder(stations, pairing.pollutant, colocated ? BESIDE_METRES : NEAR_METRES);
  const spans = stations.sites.map((_, site) => rowsOf(stations, site));
  const hours = new Map<number, PairedHour & { covered: number }>();
  for (const trace of pairing.traces) {
    const rows: number[] = [];
    for (let row = trace.start; row < trace.end; row++) if (!Number.isNaN(readings[row])) rows.push(row);
    const interval =
      typicalStep(
        Float64Array.from(rows.slice(0, 1000), (row) => table.time[row]),
        { start: 0, end: Math.min(1000, rows.length) },
      ) || 0;
    const placed = hasValue(table.lat, trace);
    for (const row of rows) {
      const site = placed ? siteAt(table.lat[row], table.lon[row]) : beside;
      if (site === undefined) continue;
      const at = bisectRight(stations.time, table.time[row], spans[site].start, spans[site].end) - 1;
      if (
        at < spans[site].start ||
        table.time[row] - stations.time[at] >= HOUR ||
        Number.isNaN(references[at])
      )
        continue;
      if (!hours.has(at))
        hours.set(at, { site, time: stations.time[at], reference: references[at], rows: [], covered: 0 });
      hours.get(at)!.rows.push(row);
      hours.get(at)!.covered += interval;
    }
  }
  return [...hours.values()]
    .filter(({ covered }) => !colocated || covered >= LEAST_COVER * HOUR)
    .sort((a, b) => a.time - b.time);
}

/** Each hour's mean of something that is known for each of its rows. */
export const hourlyMeans = (hours: readonly PairedHour[], valueOf: (row: number) => number): Float32Array =>
  Float32Array.from(hours, ({ rows }) => mean(rows, valueOf) ?? NaN);
