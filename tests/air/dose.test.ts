import { range, sum } from 'd3';
import { expect, test } from 'vitest';
import { inhaledDose } from '../../src/air/dose';
import { durationsOf, measuredMinutes } from '../../src/air/exposure';
import { gaitsOf } from '../../src/air/gait';
import { METRES_PER_DEGREE } from '../../src/core/geo';
import { seededRandom } from '../../src/core/random';
import { DAY, MINUTE, SECOND } from '../../src/core/time';

const instants = (minutes: number[]) => Float64Array.from(minutes, (minute) => minute * MINUTE);

const minutesFor = (minutes: number[], values = minutes) =>
  Array.from(durationsOf(instants(minutes), values), (duration) => duration / MINUTE);

test('an hour of running in 10 ppb of NO2 is 57.3 µg, and in 10,000 particles a cm³ is 30 billion', () => {
  expect(inhaledDose('no2', 10, 1, 'running')).toBeCloseTo(57.3);
  expect(inhaledDose('ufp', 10_000, 1, 'running')).toBeCloseTo(30);
});

test.each([
  ['a slow logger', [0, 10, 20], [10, 10, 10]],
  ['a gap', [0, 1, 2, 60, 61], [1, 1, 1, 1, 1]],
  ['a gap after the first reading', [0, 50, 52, 54], [2, 2, 2, 2]],
  ['a change of rate', [0, 1, 2, 3, 4, 9, 14, 19, 24], [1, 1, 1, 1, 5, 5, 5, 5, 5]],
  ['two sensors at each instant', [0, 0, 4, 4], [2, 2, 2, 2]],
  ['a reading every three hours', [0, 180, 360], [60, 60, 60]],
  ['two readings a day apart', [0, 1440], [1, 1]],
  ['a lone reading', [7], [1]],
])('each reading stands for its interval, with %s', (_, minutes, expected) => {
  expect(minutesFor(minutes)).toEqual(expected);
});

test('a missing reading is a gap', () => {
  expect(minutesFor([0, 1, 2, 3, 4, 60, 61], [10, 30, NaN, 20, 20, 40, 40])).toEqual([1, 1, 0, 1, 1, 1, 1]);
});

test('a channel that is read on every third row has its own interval, and a gap where it missed its turn', () => {
  const readings = range(19).map((row) => (row % 3 || row === 9 ? NaN : 10));
  expect(minutesFor(range(19), readings).filter(Boolean)).toEqual([3, 3, 3, 3, 3, 3]);
});

test('a logger that writes at uneven moments loses next to no time', () => {
  const { uniform } = seededRandom(1);
  let now = 0;
  const minutes = range(500).map(() => (now += 0.5 + uniform()));
  expect(sum(minutesFor(minutes)) / now).toBeGreaterThan(0.98);
});

test('a reading is shared among the minutes that it reaches, and two sensors make no minute longer', () => {
  const [time, values] = [instants([0.5, 2, 1, 2]), Float32Array.of(10, 40, 30, NaN)];
  const [first, second] = [0, 2].map((start) => ({ start, end: start + 2 }));
  const table = (loggers: (typeof first)[]) =>
    Array.from(measuredMinutes(time, values, loggers, [0, 3 * MINUTE]), ([middle, { mean, hours }]) => [
      middle / MINUTE,
      mean,
      hours * 60,
    ]);
  expect(table([first])).toEqual([
    [0.5, 10, 0.5],
    [1.5, 10, 1],
    [2.5, 40, 1],
  ]);
  expect(table([first, second])[1]).toEqual([1.5, 20, 1]);
});

/** Due north, a fix every 10 s, at one pace in metres a minute after another. NaN is a minute's ride without fixes. */
function gaitsAlong(paces: number[]) {
  let metres = 0;
  const lat = Float64Array.from(range(6 * paces.length), (fix) => {
    const pace = paces[Math.floor(fix / 6)];
    metres += (Number.isNaN(pace) ? 400 : pace) / 6;
    return Number.isNaN(pace) ? NaN : metres / METRES_PER_DEGREE;
  });
  const gaitAt = gaitsOf({ time: lat.map((_, fix) => DAY + 10 * SECOND * fix), lat, lon: lat.map(() => 0) });
  return [...new Set(paces.map((_, minute) => gaitAt(DAY + (minute + 0.5) * MINUTE)))];
}

const lasting = (minutes: number, pace: number): number[] => Array(minutes).fill(pace);

test.each([
  ['a stroll', [lasting(10, 35)], ['stroll']],
  ['a walk with a wait at a crossing', [lasting(6, 80), [0, 0], lasting(6, 80)], ['walk']],
  ['a run and then a rest', [lasting(10, 160), lasting(10, 0)], ['run', 'rest']],
  ['a bus in traffic', [[600, 150, 0, 250, 700, 100, 550, 200]], ['vehicle']],
  ['a walk to the underground', [lasting(8, 80), lasting(15, NaN), lasting(3, 80)], ['walk', 'vehicle']],
])('the gait of %s', (_, paces, expected) => {
  expect(gaitsAlong(paces.flat())).toEqual(expected);
});
