import { METRES_PER_DEGREE } from '../../src/core/geo';
import { HOUR, isoTime, SECOND } from '../../src/core/time';

export const START = Date.parse('2024-04-13T00:00:00Z');

export const table = (header: string, rows: (string | number)[][]) =>
  `${header}\n${rows.map((row) => row.join()).join('\n')}`;

export const latAt = (metres: number) => 35 + metres / METRES_PER_DEGREE;

/** A walk north at a metre a second. `astray` moves some fixes further north, by metres. */
export function walk(id: string, values: number[], { from = 0, step = 10, sensor = 'A', astray = {} } = {}) {
  const rows = values.map((value, row) => [
    isoTime(START + (from + row * step) * SECOND),
    id,
    sensor,
    latAt(row * step + (astray[row] ?? 0)),
    139,
    value,
    row % 2 ? 'out' : 'Indoors',
  ]);
  return table('time,trace,sensor,lat,lon,pm25,place', rows);
}

export function stations(series: Record<string, number[]>) {
  const rows = Object.entries(series).flatMap(([id, values], site) =>
    values.map((value, hour) => [isoTime(START + hour * HOUR), id, latAt(2000 * site), 139, value]),
  );
  return table('time,station,lat,lon,pm25', rows);
}

/** Values that never repeat from one to the next. */
export const lively = (length: number, phase = 0) =>
  Array.from({ length }, (_, i) => Math.round(200 + 60 * Math.sin(i / 3 + phase) + 25 * (i % 2)) / 10);
