import { durationsOf } from '../air';
import type { StationTable, TraceTable } from '../core/readings';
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
  /** Local days since 1970. */
  day: Int32Array;
  hour: Uint8Array;
  /** Where each row's run of the same series, day and hour ends. */
  hourEnd: Uint32Array;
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

export function frameOf(table: Table, zone: string): Frame {
  const { time } = table;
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
  const shared = { series, seriesOfRow, time, day, hour, hourEnd };

  if ('traces' in table) return { ...shared, source: 'traces', lat: table.lat, lon: table.lon };
  const [lat, lon] = [new Float64Array(time.length), new Float64Array(time.length)];
  for (const [site, { start, end }] of series.entries()) {
    lat.fill(table.sites[site].lat, start, end);
    lon.fill(table.sites[site].lon, start, end);
  }
  return { ...shared, source: 'stations', lat, lon };
}

/** A column of a frame. */
export interface Channel {
  frame: Frame;
  values: Float32Array;
  /** The time that each reading stands for. */
  hours: Float32Array;
}

export function channelOf(frame: Frame, values: Float32Array): Channel {
  const hours = new Float32Array(values.length).fill(1);
  for (const { start, end } of frame.source === 'traces' ? frame.series : []) {
    const durations = durationsOf(frame.time.subarray(start, end), values.subarray(start, end));
    for (let row = start; row < end; row++) hours[row] = durations[row - start] / HOUR;
  }
  return { frame, values, hours };
}
