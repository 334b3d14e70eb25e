import { LONGEST_STEP } from '../air/dose';
import { memoise } from '../core/memo';
import type { Columns, StationTable, TraceTable } from '../core/readings';
import { DAY, dayNumber, HOUR, wallClock } from '../core/time';
import { runEnds } from './buckets';
import { rowsOfStation } from './station-rows';

export type ReadingSource = 'traces' | 'stations';

/** A trace or a station: a run of rows in time order. */
export interface Series {
  id: string;
  route?: string;
  person?: string;
  /** What it is listed under: its route, else its person, else itself. */
  group: string;
  start: number;
  end: number;
}

/** Traces and stations in one shape, with the calendar worked out once, so that a filter is one quick pass. */
export interface Frame {
  source: ReadingSource;
  series: Series[];
  seriesOfRow: Uint32Array;
  time: Float64Array;
  lat: Float64Array;
  lon: Float64Array;
  values: Columns;
  /** Local days since 1970. */
  day: Int32Array;
  hour: Uint8Array;
  /** Where each row's run of the same series, day and hour ends. */
  hourEnd: Uint32Array;
  /** How long each reading stands for. The last before a gap stands for no time. */
  hours: Float32Array;
}

type Table = StationTable | TraceTable;

export function seriesOf(table: Table): Series[] {
  if ('traces' in table)
    return table.traces.map((trace) => ({ ...trace, group: trace.route ?? trace.person ?? trace.id }));
  return table.sites.map(({ id }, site) => {
    const [start, end] = rowsOfStation(table, site);
    return { id, group: id, start, end };
  });
}

function buildFrame(table: Table, zone: string): Frame {
  const { time, values } = table;
  const series = seriesOf(table);
  const seriesOfRow = new Uint32Array(time.length);
  for (const [index, { start, end }] of series.entries()) seriesOfRow.fill(index, start, end);

  const clock = wallClock(zone);
  const day = new Int32Array(time.length);
  const hour = new Uint8Array(time.length);
  for (let row = 0; row < time.length; row++) {
    const wall = clock(time[row]);
    day[row] = dayNumber(wall);
    hour[row] = (wall - day[row] * DAY) / HOUR;
  }
  const hourEnd = runEnds(
    time.length,
    (row) =>
      hour[row] === hour[row + 1] && day[row] === day[row + 1] && seriesOfRow[row] === seriesOfRow[row + 1],
  );
  const shared = { series, seriesOfRow, time, values, day, hour, hourEnd };

  const hours = new Float32Array(time.length);
  if ('traces' in table) {
    for (let row = 0; row + 1 < time.length; row++) {
      const step = time[row + 1] - time[row];
      if (seriesOfRow[row + 1] === seriesOfRow[row] && step <= LONGEST_STEP) hours[row] = step / HOUR;
    }
    return { ...shared, source: 'traces', lat: table.lat, lon: table.lon, hours };
  }
  const [lat, lon] = [new Float64Array(time.length), new Float64Array(time.length)];
  for (const [site, { start, end }] of series.entries()) {
    lat.fill(table.sites[site].lat, start, end);
    lon.fill(table.sites[site].lon, start, end);
  }
  return { ...shared, source: 'stations', lat, lon, hours: hours.fill(1) };
}

const framesOf = memoise((_table: Table) => new Map<string, Frame>());

export function frameOf(table: Table, zone: string): Frame {
  const frames = framesOf(table);
  if (!frames.has(zone)) frames.set(zone, buildFrame(table, zone));
  return frames.get(zone)!;
}
