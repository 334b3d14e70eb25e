import { rollup } from 'd3';
import { expect, test } from 'vitest';
import { foldCount, splitStudy } from '../../src/evaluation/split';
import { walksOf } from '../../src/evaluation/walks';
import { NO_STATIONS, NO_TRACES } from '../../src/core/readings';
import { DAY, HOUR } from '../../src/core/time';
import { START, town } from './town';

const data = town();

/** How many folds each key's readings fall in. */
const foldsPer = (split, keyOf) => [
  ...rollup(
    split.row.keys(),
    (rows) => new Set(rows.map((i) => split.foldOfRow[split.row[i]])).size,
    keyOf,
  ).values(),
];

test('days are local days, held out whole, though each walk crosses midnight in UTC', () => {
  const split = splitStudy(data, 'days');
  expect(foldsPer(split, (i) => Math.floor((split.time[i] - START) / DAY))).toEqual([1, 1, 1, 1, 1, 1]);
  expect([...split.row].sort((a, b) => a - b)).toEqual([...data.traces.time.keys()]);
});

test('walks without a named route are grouped by the ground they cover', () => {
  const split = splitStudy(data, 'routes');
  expect(foldCount(split)).toBe(2);
  expect(foldsPer(split, (i) => split.lat[i])).toEqual([1, 1]);
});

test('stretches are ten minutes long, and neighbours are in different folds', () => {
  const { foldOfRow } = splitStudy(data, 'stretches');
  expect([...foldOfRow.subarray(0, 60)]).toEqual([0, 1, 2, 3, 0, 1].flatMap((fold) => Array(10).fill(fold)));
});

test('a reading without a position is not scored, but is hidden with its day', () => {
  const lat = data.traces.lat.with(5, NaN);
  const split = splitStudy({ ...data, traces: { ...data.traces, lat } }, 'days');
  expect(split.row).not.toContain(5);
  expect(split.foldOfRow[5]).toBe(split.foldOfRow[4]);
});

test('a logger that runs for days counts as a walk a day', () => {
  const time = Float64Array.from({ length: 72 }, (_, hour) => START + hour * HOUR);
  const table = { ...data.traces, time, traces: [{ id: 'logger', start: 0, end: 72 }] };
  expect(walksOf(table, data.zone).map(({ start }) => start)).toEqual([0, 24, 48]);
});

test('the default follows what the study has', () => {
  expect(splitStudy(data).protocol).toBe('days');
  expect(splitStudy(town(1)).protocol).toBe('stretches');
  expect(splitStudy({ ...data, traces: NO_TRACES }).protocol).toBe('stations');
  expect(() => splitStudy(town(1), 'days')).toThrow('at least two days');
  expect(() => splitStudy({ ...data, stations: NO_STATIONS, traces: NO_TRACES })).toThrow('nothing to test');
});
