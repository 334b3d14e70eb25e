import { polygonContains } from 'd3';
import { boundsOfLine, within, type LonLat } from '../core/geo';
import type { Channel } from './frame';

/** Each range includes both of its ends. */
export interface Filter {
  /** Local days since 1970. */
  days?: readonly number[];
  /** Hours of the local day; 22 to 5 runs through midnight. */
  hours?: readonly number[];
  /** A route, or whatever else the series are listed under. */
  group?: string;
  person?: string;
  area?: LonLat[];
}

/** The rows of a channel that pass a filter and have a value, in order. */
export interface Selection extends Channel {
  rows: Uint32Array;
}

function areaTest(ring: LonLat[]): (lat: number, lon: number) => boolean {
  const box = boundsOfLine(ring)!;
  const point: LonLat = [0, 0];
  return (lat, lon) => {
    if (!within(box, lat, lon)) return false;
    point[0] = lon;
    point[1] = lat;
    return polygonContains(ring, point);
  };
}

/** The series `aside` are left out unless the filter's group holds nothing else. */
export function select(channel: Channel, filter: Filter, aside: readonly string[] = []): Selection {
  const { frame, values } = channel;
  const { day, hour, hourEnd, lat, lon } = frame;
  const [firstDay, lastDay] = filter.days ?? [-Infinity, Infinity];
  const [firstHour, lastHour] = filter.hours ?? [0, 23];
  const hourPasses = Uint8Array.from({ length: 24 }, (_, h) =>
    Number((h - firstHour + 24) % 24 <= (lastHour - firstHour + 24) % 24),
  );
  const inArea = filter.area && areaTest(filter.area);
  const onlyAside = frame.series.every(
    ({ id, group }) => (filter.group ?? group) !== group || aside.includes(id),
  );

  const rows = new Uint32Array(values.length);
  let count = 0;
  for (const { id, group, person, start, end } of frame.series) {
    if (!onlyAside && aside.includes(id)) continue;
    if ((filter.group ?? group) !== group || (filter.person ?? person) !== person) continue;
    for (let first = start; first < end; first = hourEnd[first]) {
      if (day[first] < firstDay || day[first] > lastDay || !hourPasses[hour[first]]) continue;
      for (let row = first, last = hourEnd[first]; row < last; row++) {
        if (!Number.isNaN(values[row]) && (!inArea || inArea(lat[row], lon[row]))) rows[count++] = row;
      }
    }
  }
  return { ...channel, rows: rows.subarray(0, count) };
}

/** The part of a selection from one instant up to another. */
export function during(selection: Selection, [from, to]: readonly number[]): Selection {
  const { time } = selection.frame;
  return { ...selection, rows: selection.rows.filter((row) => time[row] >= from && time[row] <= to) };
}
