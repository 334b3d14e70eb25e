import type { Question } from '../../src/analysis';
import { columnOf } from '../../src/analysis/columns';
import { select, type Filter } from '../../src/analysis/filter';
import { channelOf, frameOf } from '../../src/analysis/frame';
import {
  NO_STATIONS,
  NO_TRACES,
  type Station,
  type StationTable,
  type TraceTable,
} from '../../src/core/readings';
import { HOUR } from '../../src/core/time';

export const ZONE = 'Asia/Tokyo';
/** Midnight in Tokyo at the start of 1 April 2019, which is day 17987. */
export const START = Date.parse('2019-04-01T00:00+09:00');

type Fix = [time: number, lat: number, lon: number, pm25: number];

export function tracesOf(walks: { route?: string; person?: string; fixes: Fix[] }[]): TraceTable {
  const fixes = walks.flatMap((walk) => walk.fixes);
  const column = (index: number) => fixes.map((fix) => fix[index]);
  let end = 0;
  return {
    traces: walks.map(({ fixes: own, ...labels }, i) => ({
      id: `t${i}`,
      ...labels,
      start: end,
      end: (end += own.length),
    })),
    time: Float64Array.from(column(0)),
    lat: Float64Array.from(column(1)),
    lon: Float64Array.from(column(2)),
    values: { pm25: Float32Array.from(column(3)) },
  };
}

/** Each station reports every hour from `START`. */
export function stationsOf(sites: (Partial<Station> & { hourly: Record<string, number[]> })[]): StationTable {
  const names = Object.keys(sites[0].hourly);
  const rows = sites.flatMap(({ hourly }, site) => hourly[names[0]].map((_, hour) => ({ site, hour })));
  return {
    sites: sites.map(({ hourly: _hourly, ...site }, i) => ({
      id: `s${i}`,
      name: `s${i}`,
      kind: 'general',
      lat: 35,
      lon: 139,
      ...site,
    })),
    site: Uint32Array.from(rows, ({ site }) => site),
    time: Float64Array.from(rows, ({ hour }) => START + hour * HOUR),
    values: Object.fromEntries(
      names.map((name) => [
        name,
        Float32Array.from(rows, ({ site, hour }) => sites[site].hourly[name][hour]),
      ]),
    ),
  };
}

export function selectionOf(table: StationTable | TraceTable, filter: Filter = {}, column = 'pm25') {
  return select(channelOf(frameOf(table, ZONE), columnOf(table, { column, scale: 'us' })), filter);
}

export function questionOf(parts: Partial<Question>, column = 'pm25'): Question {
  const choice = { column, scale: 'us' } as const;
  return {
    stations: NO_STATIONS,
    traces: NO_TRACES,
    zone: ZONE,
    source: 'traces',
    choice,
    filter: {},
    ...parts,
  };
}
