import { sum } from 'd3';
import { expect, test } from 'vitest';
import { contestNotes, explainedShares, plainAnswer } from '../../src/evaluation/answer';
import { breakDown } from '../../src/evaluation/breakdowns';
import { importanceOf } from '../../src/evaluation/importance';
import { contenders } from '../../src/evaluation/contenders';
import { outsideEntry } from '../../src/evaluation/outside';
import { pairsOf } from '../../src/evaluation/pairs';
import { errorSpots, scatterOf } from '../../src/evaluation/error-plots';
import { leaderboard } from '../../src/evaluation/scores';
import { splitStudy } from '../../src/evaluation/split';
import { NO_STATIONS } from '../../src/core/readings';
import { say } from '../../src/core/messages';
import { town } from './town';

const PM25 = { measure: 'pm25', scale: 'us' } as const;
const around = (values, reach = 2) => {
  const value = Float32Array.from(values);
  return { value, low: value.map((v) => v - reach), high: value.map((v) => v + reach) };
};
const entry = (id, pm25, no2?) => ({ id, predicted: { pm25: around(pm25), no2: no2 && around(no2) } });
const truth = { measured: { pm25: Float32Array.of(10, 10, 20, 20) }, group: Uint32Array.of(0, 0, 1, 1) };

test('all are scored on shared readings, and intervals run between the best and the worst walk', () => {
  const entries = [entry('idw', [14, 14, 26, 120]), entry('mine', [11, 11, 23, NaN])];
  const [mine, idw] = leaderboard(truth, entries, PM25);
  expect(mine).toMatchObject({ id: 'mine', count: 3, groups: 2, coverage: 2 / 3, width: 4 });
  expect(mine.gain).toBeCloseTo(1 - Math.sqrt(11 / 68));
  expect(mine.ranges.rmse).toEqual([1, 3]);
  expect(idw).toMatchObject({ count: 3, gain: 0 });
  expect(say(contestNotes(truth, entries, PM25)[0], 'en')).toContain('the 3 of 4 readings');
});

test('a file that predicts only the easiest reading does not rank first for that', () => {
  const entries = [entry('blend', [10.5, 30, 40, 40]), entry('file:easy', [11, NaN, NaN, NaN])];
  expect(leaderboard(truth, entries, PM25).map(({ id }) => id)).toEqual(['blend', 'file:easy']);
});

test('an entry that lacks a measured pollutant gets no AQI', () => {
  const both = { ...truth, measured: { ...truth.measured, no2: Float32Array.of(90, 90, 90, NaN) } };
  expect(leaderboard(both, [entry('mine', [9, 9, 19, 19])], { measure: 'aqi', scale: 'us' })).toEqual([]);
});

test.each([
  ['reading', 4, Math.sqrt((9 + 1 + 36 + 4) / 4)],
  ['minute', 3, Math.sqrt((4 + 36 + 4) / 3)],
  ['walk', 2, Math.sqrt((4 + 16) / 2)],
  // Each walk's mean error is taken off, which leaves 1 and 2 on the first segment, and as much below on the second.
  ['segment', 2, 1.5],
])('by %s, %i means are scored', (support, count, rmse) => {
  const split = {
    ...truth,
    groups: [{}, {}],
    row: Uint32Array.of(0, 1, 2, 3),
    time: Float64Array.of(0, 30_000, 30_000, 70_000),
    matching: { segmentOfRow: Int32Array.of(0, 1, 0, 1) },
  };
  const [score] = leaderboard(split, [entry('mine', [13, 11, 26, 22])], { ...PM25, support });
  expect(score).toMatchObject({ count, rmse: expect.closeTo(rmse) });
});

test('AQI follows the scale, and ignores a pollutant that the reading lacks', () => {
  const one = { measured: { pm25: Float32Array.of(9), no2: Float32Array.of(NaN) }, group: Uint32Array.of(0) };
  const bias = (scale) => leaderboard(one, [entry('mine', [35.4], [300])], { measure: 'aqi', scale })[0].bias;
  expect(bias('us')).toBe(100 - 50);
  expect(bias('taiwan')).toBe(100 - 29);
});

test('a model that knows only each walk’s mean explains nothing within a walk', () => {
  const shares = explainedShares(Float32Array.of(9, 11, 19, 21), truth.measured.pm25, truth.group);
  expect(shares).toEqual({ mean: 15, overall: 1 - 4 / 104, within: 0 });
});

test('an input’s importance is the rise in RMSE without it', () => {
  const omissions = [entry('without-time', [12, 12, 22, 22]), entry('without-place', [13, 13, 23, 23])];
  expect(importanceOf(truth, omissions, entry('blend', [8, 8, 18, 18]), PM25)).toMatchObject([
    { input: 'place', rise: 0.5 },
    { input: 'time', rise: expect.closeTo(0) },
  ]);
});

const data = town();

test('breakdowns and the map find an error where it was put', () => {
  const split = splitStudy(data);
  const north = entry(
    'mine',
    split.measured.pm25.map((value, row) => value + (split.lat[row] > 34.69 ? 3 : 0)),
  );
  const comparison = { ...PM25, entry: north, reference: north };
  const bands = breakDown(data, split, comparison);
  expect(bands.route).toMatchObject([
    { label: 'W0', bias: 0 },
    { label: 'W1', bias: expect.closeTo(3) },
  ]);
  expect(bands.hour).toMatchObject([
    { label: '08:00', count: 360 },
    { label: '09:00', count: 360 },
  ]);
  expect(bands.distance.map(({ label }) => label)).toEqual(['0.25–0.5', '0.5–1', '1–2']);
  expect(sum(bands.level, ({ count }) => count)).toBe(720);
  const pairs = pairsOf(split, comparison);
  for (const { lat, bias } of errorSpots(split, pairs)) expect(bias).toBeCloseTo(lat > 34.69 ? 3 : 0);
  const { squares, beyond } = scatterOf(pairs);
  expect(sum(squares, ({ count }) => count) + beyond).toBe(720);
});

test('a held-out station is not its own nearest station', () => {
  const split = splitStudy(data, 'stations');
  const exact = entry('mine', split.measured.pm25);
  const { distance } = breakDown(data, split, { ...PM25, entry: exact, reference: exact });
  expect(distance[0].label).toBe('1–2');
});

test('a file is matched by time and place in any order, and what it lacks is said', () => {
  const split = splitStudy(data);
  const some = (column) => Float64Array.from(column).slice(20).reverse();
  const columns = {
    time: some(split.time),
    lat: some(split.lat).map((lat) => lat + 0.00005),
    lon: some(split.lon),
    pm25: some(split.measured.pm25).map((value) => value + 2),
  };
  const { entry: theirs, notes } = outsideEntry(split, 'theirs.csv', columns);
  expect(leaderboard(split, [theirs], PM25)).toMatchObject([{ count: 700, rmse: expect.closeTo(2) }]);
  expect(say(notes[0], 'en')).toContain('700 of the 720');
  const sparse = { ...columns, pm25: columns.pm25.map((value, row) => (row < 10 ? value : NaN)) };
  expect(say(outsideEntry(split, 'theirs.csv', sparse).notes[0], 'en')).toContain('10 of the 720');
  const shifted = { ...columns, time: columns.time.map((time) => time + 9 * 3_600_000) };
  expect(() => outsideEntry(split, 'theirs.csv', shifted)).toThrow('time zone');
  expect(() => outsideEntry(split, 'theirs.csv', { ...columns, pm25: undefined })).toThrow('pm25, no2');
});

test('a row that measured nothing has no AQI, and spoils no figure', () => {
  const some = { measured: { pm25: Float32Array.of(9, NaN) }, group: Uint32Array.of(0, 0) };
  const [score] = leaderboard(some, [entry('idw', [35.4, 1])], { measure: 'aqi', scale: 'us' });
  expect(score).toMatchObject({ count: 1, rmse: 50, gain: 0 });
});

test('no entry is named after stations where none reports in the walks’ hours', () => {
  const entries = ['nearest', 'idw', 'kriging', 'blend'].map((id) => ({ id }));
  const later = { ...data.stations, time: data.stations.time.map((time) => time + 400 * 86_400_000) };
  expect(contenders(splitStudy(data), entries, 'pm25')).toEqual(entries);
  for (const stations of [NO_STATIONS, later])
    expect(contenders(splitStudy({ ...data, stations }), entries, 'pm25')).toEqual([
      { id: 'level' },
      { id: 'blend' },
    ]);
});

test('AQI is not called well predicted while the pollutant that sets it is not', () => {
  const usual = Float32Array.from({ length: 4000 }, (_, row) => 2 + (row % 30));
  const pm25 = usual.map((value, row) => (row ? value : 2000));
  const split = { measured: { pm25 }, group: new Uint32Array(4000), atStations: ['pm25'] };
  for (const measure of ['pm25', 'aqi'])
    expect(
      say(plainAnswer(split, [entry('blend', usual)], { measure, scale: 'us' }).verdict, 'en'),
    ).toContain('poorly');
});
