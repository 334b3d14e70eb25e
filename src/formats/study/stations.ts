import { mean } from 'd3';
import { TOKYO_STATIONS } from '../../../data/stations';
import { metresApart, RADIANS } from '../../core/geo';
import { note, type Note } from '../../core/messages';
import { columnsOf, type Station, type StationTable } from '../../core/readings';
import { HOUR, wallClock } from '../../core/time';
import type { StationBatch } from '../table/batch';
import { STATION_DRIFT } from '../table/series';
import { text } from '../text';
import { coalesce } from './coalesce';
import { freeId } from './names';
import { concatRows, sortRows, spansOf, rowsAt, typicalStep, type Rows } from './rows';

/** What identifies a station however it is typed. A spreadsheet drops the leading zero of an AEROS code. */
const codeOf = (id: string): string =>
  id
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^(?=\d{7}$)/, '0')
    .replace(/\.$/, '');

type PlaceStation = (site: Station, kindUnsaid?: boolean) => Station;

/** Completes a station from the last list that has its code, or else from the built-in ones. */
export function stationPlacer(directory: readonly Station[]): PlaceStation {
  const placed = [...TOKYO_STATIONS, ...directory].filter(({ lat }) => !Number.isNaN(lat));
  const known = new Map(placed.map((site) => [codeOf(site.id), site]));
  return (site, kindUnsaid = false) => {
    const listed = known.get(codeOf(site.id));
    if (!listed || metresApart(listed, site) > STATION_DRIFT) return site;
    const { id, name, lat, lon } = site;
    const kind = (kindUnsaid || Number.isNaN(lat)) && site.kind === 'general' ? listed.kind : site.kind;
    const names = name === id ? {} : { name };
    return { ...listed, ...names, ...(Number.isNaN(lat) ? {} : { lat, lon }), id, kind };
  };
}

/** Means of the rows that share a station and a time. Wind direction is the mean of unit vectors. */
function averaged(rows: Rows): Rows {
  const { series, time } = rows;
  const starts: number[] = [];
  for (let row = 0; row < time.length; row++) {
    if (!row || time[row] !== time[row - 1] || series[row] !== series[row - 1]) starts.push(row);
  }
  const hourly = rowsAt(rows, starts);
  for (const [name, means] of columnsOf(hourly.values)) {
    starts.forEach((start, hour) => {
      const within = rows.values[name]?.subarray(start, starts[hour + 1]) ?? [];
      if (name !== 'wind_direction') means[hour] = mean(within) ?? NaN;
      else {
        const [east = NaN, north = NaN] = [Math.sin, Math.cos].map((part) =>
          mean(within, (from) => part(from * RADIANS)),
        );
        means[hour] = (Math.atan2(east, north) / RADIANS + 360) % 360;
      }
    });
  }
  return hourly;
}

/** A batch's rows, one for each station and hour, at the hour's start. */
function hourlyRows(batch: StationBatch, zones: readonly string[], notes: Note[]): Rows {
  const { file, hourEnding } = batch;
  const rows = coalesce(sortRows(batch.rows), notes, { replace: true });
  const { time } = rows;
  let finer = false;
  for (const span of spansOf(rows.series)) {
    const isFiner = typicalStep(time, span) < 0.75 * HOUR;
    const clock = wallClock(zones[rows.series[span.start]]);
    finer ||= isFiner;
    for (let row = span.start; row < span.end && (isFiner || hourEnding); row++) {
      const within = hourEnding ? time[row] - 1 : time[row];
      time[row] = isFiner ? within - (clock(within) % HOUR) : time[row] - HOUR;
    }
  }
  if (hourEnding) notes.push(note(text.hourEnding, { file }));
  if (finer) notes.push(note(text.averaged, { file }));
  return finer ? averaged(rows) : rows;
}

/** Adds batches, each with the zones of its sites, to a table that has nothing set aside. */
export function mergeStations(
  table: StationTable,
  batches: readonly [StationBatch, zones: string[]][],
  { place, notes }: { place: PlaceStation; notes: Note[] },
): StationTable {
  const sites = table.sites.map((site) => place(site));
  const numbers = new Map(sites.map(({ id }, number) => [codeOf(id), number]));
  const numberOf = (site: Station): number => {
    // Two networks may both have a station 1.
    const id = freeId(
      site.id,
      (taken) => metresApart(sites[numbers.get(codeOf(taken)) ?? -1] ?? site, site) > STATION_DRIFT,
    );
    const number = numbers.get(codeOf(id)) ?? sites.length;
    if (Number.isNaN(sites[number]?.lat ?? NaN)) sites[number] = { ...site, id };
    numbers.set(codeOf(id), number);
    return number;
  };
  const added = batches.map(([batch, zones]) => {
    const rows = hourlyRows(batch, zones, notes);
    const renumbered = batch.sites.map(numberOf);
    return { ...rows, series: rows.series.map((site) => renumbered[site]) };
  });
  const whole = sortRows(concatRows([{ ...table, series: table.site }, ...added]));
  const rows = coalesce(whole, notes, { replace: true });
  const units = Object.assign({}, table.units, ...batches.map(([batch]) => batch.units));
  return { sites, site: rows.series, time: rows.time, values: rows.values, tags: rows.tags, units };
}
