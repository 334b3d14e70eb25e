import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Edit } from '../../src/core/measurements';
import { SECOND } from '../../src/core/time';
import { readingsOf, withoutRemoved } from '../../src/measurements';
import { read } from '../formats/read';
import { latAt, START, stations, table, walk } from './logs';

const first = await read({
  'one.csv': walk('one', [1, 2, 3, 4, 5, 6]),
  'stations.csv': stations({ a: [10, 11], b: [20, 21] }),
});
const study = await read({ 'two.csv': walk('two', [7, 9, 8], { from: 9000, sensor: 'B' }) }, { into: first });
const edited = (...edits: Edit[]) => readingsOf({ ...study, edits });
const pm25 = ({ values }) => [...(values.pm25 ?? [])];
const calibration = { method: 'factor' as const, slope: 2, intercept: -3, covariates: [] };

describe('an edit', () => {
  test('undoes an import', () => {
    const { traces, sensors } = edited({ kind: 'remove', what: 'import', ids: [study.imports[1].id] });
    expect([traces, sensors]).toEqual([first.traces, first.sensors]);
  });

  test('removes a trace or a station', () => {
    const { traces, stations: left } = edited(
      { kind: 'remove', what: 'trace', ids: ['one'] },
      { kind: 'remove', what: 'station', ids: ['a'] },
    );
    expect([traces.traces, pm25(traces)]).toEqual([
      [{ id: 'two', sensor: 'B', start: 0, end: 3 }],
      [7, 9, 8],
    ]);
    expect([left.sites.map(({ id }) => id), [...left.site], pm25(left)]).toEqual([['b'], [0, 0], [20, 21]]);
  });

  test('trims ends, and a later trim of a trace takes the place of an earlier', () => {
    const all: Edit = { kind: 'trim', head: 10, tail: 0 };
    expect(pm25(edited(all).traces)).toEqual([2, 3, 4, 5, 6, 9, 8]);
    expect(pm25(edited(all, { kind: 'trim', trace: 'one', head: 0, tail: 25 }).traces)).toEqual([
      1, 2, 3, 9, 8,
    ]);
  });

  test.each([
    ['place', 'is', 'indoors', [2, 4, 6, 9]],
    ['place', 'isNot', 'INDOORS', [1, 3, 5, 7, 8]],
    ['pm25', 'above', 4, [1, 2, 3, 4]],
    ['pm25', 'below', 8, [9, 8]],
    ['absent', 'is', 1, [1, 2, 3, 4, 5, 6, 7, 9, 8]],
  ] as const)('excludes the rows whose %s %s %s', (column, test, value, left) => {
    expect(pm25(edited({ kind: 'exclude', table: 'traces', column, test, value }).traces)).toEqual(left);
  });

  test('moves a slow sensor’s readings back to when and where it met the air', () => {
    const { traces } = edited({ kind: 'lag', sensor: 'A', seconds: 15 });
    expect([traces.time[3], traces.values.pm25[3]]).toEqual([START + 15 * SECOND, 4]);
    expect(traces.lat[3]).toBeCloseTo(latAt(15), 9);
    expect(traces.lat[0]).toBe(35);
    expect(traces.time[6]).toBe(study.traces.time[6]);
  });

  test('calibrates one sensor, never below zero, and follows a trace that is given to it', () => {
    const calibrate: Edit = { kind: 'calibrate', sensor: 'B', pollutant: 'pm25', calibration };
    const { traces } = edited(calibrate);
    expect(pm25(traces)).toEqual([1, 2, 3, 4, 5, 6, 11, 15, 13]);
    expect(traces.traces.map(({ calibrated }) => calibrated)).toEqual([undefined, ['pm25']]);
    const both = edited(calibrate, { kind: 'assign', traces: ['one'], sensor: 'B' });
    expect(pm25(both.traces).slice(0, 3)).toEqual([0, 1, 3]);
  });

  test('changes the zone and no instant', () => {
    const { zone, traces } = edited({ kind: 'zone', zone: 'Europe/Paris' });
    expect([zone, traces]).toEqual(['Europe/Paris', study.traces]);
  });
});

test('no edits change the raw readings, and what is passed on reads the same without them', () => {
  const [trace, sensor] = [fc.constantFrom('one', 'two'), fc.constantFrom('A', 'B')];
  const edit = fc.oneof(
    trace.map((id) => ({ kind: 'remove', what: 'trace', ids: [id] })),
    fc.record({ kind: fc.constant('trim'), trace, head: fc.nat(40), tail: fc.nat(40) }),
    fc.record({ kind: fc.constant('lag'), sensor, seconds: fc.integer({ min: -60, max: 60 }) }),
    fc.nat(9).map((value) => ({ kind: 'exclude', table: 'traces', column: 'pm25', test: 'above', value })),
    sensor.map((id) => ({ kind: 'calibrate', sensor: id, pollutant: 'pm25', calibration })),
  );
  const raw = structuredClone(study.imports);
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 6 }), (edits) => {
      const whole = { ...study, name: 'study', edits: edits as Edit[] };
      const [{ traces }, passed] = [readingsOf(whole), readingsOf(withoutRemoved(whole)).traces];
      expect(study.imports).toEqual(raw);
      expect([passed.time, passed.lat, pm25(passed)]).toEqual([traces.time, traces.lat, pm25(traces)]);
      expect(traces.traces.at(-1)?.end ?? 0).toBe(traces.time.length);
    }),
    { seed: 11 },
  );
});

describe('a file that is imported again', () => {
  const rows = [0.012, 0.02, 0.015].map((value, row) => [
    `2024-04-13 09:0${row}`,
    latAt(60 * row),
    139,
    value,
  ]);
  const log = { 'log.csv': table('time,lat,lon,pm25', rows) };
  const inMilligrams = { columns: { pm25: { unit: 'mg/m³' } } };

  test.each([
    ['another unit', inMilligrams, 12, '2024-04-13T00:00:00Z'],
    ['another zone', { zone: 'UTC' }, 0.012, '2024-04-13T09:00:00Z'],
    ['both', { ...inMilligrams, zone: 'UTC' }, 12, '2024-04-13T09:00:00Z'],
  ])('in %s replaces itself, until that is undone', async (_, corrections, value, time) => {
    const once = await read(log);
    const again = await read(log, { ...corrections, into: once });
    expect([again.lines.length, again.lines[0]]).toEqual([3, `${time},log,35,139,${value}`]);
    expect(again.said).toContain('takes the place');
    const undo: Edit = { kind: 'remove', what: 'import', ids: [again.imports[1].id] };
    expect(readingsOf({ ...again, edits: [undo] }).traces).toEqual(once.traces);
  });

  test('with its heading mended under another name replaces itself, and keeps its edits', async () => {
    const into = {
      ...(await read(log)),
      edits: [{ kind: 'trim' as const, trace: 'log', head: 30, tail: 0 }],
    };
    const again = await read({ 'mended.csv': log['log.csv'].replace('pm25', 'pm25 (mg/m3)') }, { into });
    expect(pm25(again.traces)).toEqual([20, 15]);
  });

  test('as stations on another clock leaves no stray hours', async () => {
    const file = stations({ a: [1, 5, 3] }).replaceAll('Z,', ',');
    const again = await read(file, { zone: 'UTC', into: await read(file) });
    expect([pm25(again.stations), again.stations.time[0]]).toEqual([[1, 5, 3], START]);
  });

  test('after its trace was removed brings it back', async () => {
    const into = { ...(await read(log)), edits: [{ kind: 'remove', what: 'trace', ids: ['log'] } as Edit] };
    expect((await read(log, { into })).lines).toHaveLength(3);
  });

  test('is not the next day’s log of the same name, nor a twin sensor’s', async () => {
    const others = [log['log.csv'].replaceAll('04-13', '04-14'), log['log.csv'].replace('0.02', '0.03')];
    for (const other of others)
      expect((await read({ 'log.csv': other }, { into: await read(log) })).lines.length).toBeGreaterThan(3);
  });
});

test('a sensor that no file names is its wearer’s, or shared by the traces of the same pollutants', async () => {
  const log = (hour, header, ...more) =>
    table(
      header,
      [0, 1].map((row) => [`2024-04-13T0${hour}:0${row}Z`, hour + row, ...more]),
    );
  const { sensors } = await read({
    'a.csv': log(1, 'time,pm25'),
    'b.csv': log(3, 'time,no2'),
    'c.csv': log(5, 'time,pm25'),
    'd.csv': log(7, 'time,pm25,person', 'Aiko'),
  });
  expect(sensors.map(({ id, traces }) => [id, traces.length])).toEqual([
    ['sensor', 2],
    ['sensor (2)', 1],
    ['Aiko', 1],
  ]);
});

test('a sensor is one however its name is typed, in one file or in several', async () => {
  const log = (day, ...names) =>
    table(
      'time,sensor,pm25',
      names.map((name, row) => [`2024-04-0${day}T01:0${row}Z`, name, row]),
    );
  const { sensors } = await read({
    'a.csv': log(1, 'NORTH', 'North', 'North', 'Ｎｏｒｔｈ'),
    'b.csv': log(2, 'north', 'north', 'sensor 7'),
  });
  expect(sensors.map(({ id, traces }) => [id, traces.length])).toEqual([
    ['North', 2],
    ['sensor 7', 1],
  ]);
});
