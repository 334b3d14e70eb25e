import { sum } from 'd3';
import { expect, test } from 'vitest';
import { explainedShares } from '../../src/evaluation/answer';
import { breakDown } from '../../src/evaluation/breakdowns';
import { importanceOf } from '../../src/evaluation/importance';
import { outsideEntry } from '../../src/evaluation/outside';
import { pairsOf } from '../../src/evaluation/pairs';
import { errorSpots, scatterOf } from '../../src/evaluation/error-plots';
import { leaderboard } from '../../src/evaluation/scores';
import { splitStudy } from '../../src/evaluation/split';
import { say } from '../../src/core/messages';
import { town } from './town';

const PM25 = { measure: 'pm25', scale: 'us' } as const;
const around = (values, reach = 2) => {
  const value = Float32Array.from(values);
  return { value, low: value.map((v) => v - reach), high: value.map((v) => v + reach) };
};
const entry = (id, pm25, no2?) => ({ id, predicted: { pm25: around(pm25), no2: no2 && around(no2) } });
const truth = { measured: { pm25: Float32Array.of(10, 10, 20, 20) }, group: Uint32Array.of(0, 0, 1, 1) };

test('gain uses only shared readings, and intervals run between the best and the worst walk', () => {
  const entries = [entry('idw', [14, 14, 26, 120]), entry('mine', [11, 11, 23, NaN])];
  const [mine, idw] = leaderboard(truth, entries, PM25);
  expect(mine).toMatchObject({ id: 'mine', count: 3, groups: 2, coverage: 2 / 3, width: 4 });
  expect(mine.gain).toBeCloseTo(1 - Math.sqrt(11 / 68));
  expect(mine.ranges.rmse).toEqual([1, 3]);
  expect(idw.gain).toBe(0);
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
  const shifted = { ...columns, time: columns.time.map((time) => time + 9 * 3_600_000) };
  expect(() => outsideEntry(split, 'theirs.csv', shifted)).toThrow('time zone');
  expect(() => outsideEntry(split, 'theirs.csv', { ...columns, pm25: undefined })).toThrow('pm25, no2');
});

test('a row that measured nothing has no AQI, and spoils no figure', () => {
  const some = { measured: { pm25: Float32Array.of(9, NaN) }, group: Uint32Array.of(0, 0) };
  const [score] = leaderboard(some, [entry('idw', [35.4, 1])], { measure: 'aqi', scale: 'us' });
  expect(score).toMatchObject({ count: 1, rmse: 50, gain: 0 });
});
