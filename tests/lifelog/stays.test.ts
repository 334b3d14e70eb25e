import { pairs } from 'd3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toX } from '../../src/core/geo';
import { MINUTE } from '../../src/core/time';
import { findStays } from '../../src/lifelog/stays/find';
import { peopleOf } from '../../src/lifelog/people/people';
import { isInferred } from '../../src/lifelog/stays/stay';
import { MIDNIGHT, moving, ORIGIN, traceOf } from './fixtures';

function staysIn(rows, settings) {
  const table = traceOf(rows);
  return findStays(table, peopleOf(table)[0], settings).map(({ start, end, lon, place, radiusMetres }) => ({
    minutes: [start, end].map((time) => Math.round((time - MIDNIGHT) / MINUTE)),
    metres: Math.round(toX(ORIGIN, lon)) + 0,
    place,
    radiusMetres,
  }));
}
const minutesIn = (rows) => staysIn(rows).map((stay) => stay.minutes);

test('a visit and a return give three stays at two places', () => {
  const rows = [
    moving([0, 60], [0]),
    moving([60, 70], [0, 900]),
    moving([70, 100], [900]),
    moving([100, 110], [900, 0]),
    moving([110, 150], [0]),
  ];
  expect(staysIn(rows.flat())).toMatchObject([
    { minutes: [0, 60], metres: 0, place: 0 },
    { minutes: [70, 100], metres: expect.closeTo(900, -1), place: 1 },
    { minutes: [110, 150], metres: 0, place: 0 },
  ]);
});

test('a walk, even with a wait at the lights, is no stay', () => {
  expect(
    minutesIn([moving([0, 20], [0, 1400]), moving([20, 22], [1400]), moving([22, 40], [1400, 2700])].flat()),
  ).toEqual([]);
});

test('Chebyshev’s bound keeps stray fixes out of the centre and the radius', () => {
  const rows = moving([0, 120], [0]);
  rows[50][1] = 3000;
  rows[120][1] = -400;
  expect(staysIn(rows)).toEqual([{ minutes: [0, 120], metres: 0, place: 0, radiusMetres: 15 }]);
});

test('a silent phone stayed until it had to leave, but one that was off says nothing', () => {
  expect(minutesIn([...moving([0, 2], [0]), ...moving([480, 490], [390, 1200])])).toEqual([[0, 475]]);
  expect(minutesIn([...moving([0, 10], [0]), ...moving([480, 490], [30_000, 31_000])])).toEqual([[0, 10]]);
});

test('a ride underground is no stay at the station', () => {
  expect(minutesIn([...moving([0, 10], [0, 800]), ...moving([40, 50], [6000, 6800])])).toEqual([]);
});

test('a position that jumps indoors is one stay, while a walk next door makes two', () => {
  expect(minutesIn([...moving([0, 60], [0], 40), ...moving([60, 120], [170], 40)])).toEqual([[0, 120]]);
  expect(
    minutesIn([...moving([0, 60], [0]), ...moving([60, 62], [0, 170]), ...moving([62, 120], [170])]),
  ).toHaveLength(2);
});

test('a visit survives a point of the way on, whose time was cut to the minute before its end', () => {
  const rows = [
    [0, 0],
    [1, 9],
    [75, 2500],
    [75.5, 0],
    [78, 4000],
  ];
  expect(staysIn(rows)).toMatchObject([{ minutes: [0, 76], radiusMetres: expect.closeTo(15, -1) }]);
});

test('a visit given only by its two ends may last a weekend', () => {
  expect(
    minutesIn([
      [0, 0],
      [3000, 0],
    ]),
  ).toEqual([[0, 3000]]);
  expect(
    minutesIn([
      [0, 0],
      [3000, 9],
    ]),
  ).toEqual([]);
});

const evening = (from) => [...moving([from - 10, from], [800, 0]), ...moving([from, from + 2], [0])];
const morning = (from) => moving([from, from + 10], [150, 950]);

test('a stray fix just before the phone falls silent does not cut the night in two', () => {
  const rows = [...evening(1080), [1200, 10], [1201, 160], ...morning(1920)];
  expect(staysIn(rows)).toMatchObject([{ minutes: [1080, 1918], metres: expect.closeTo(0, -1.5) }]);
});

test('twenty silent hours are a stay only where the person is known to sleep', () => {
  const longNight = [...evening(2500), ...morning(3700)];
  expect(minutesIn(longNight)).toEqual([]);
  expect(
    minutesIn([...evening(1080), ...morning(1920), ...moving([1930, 1960], [950, 9000]), ...longNight]),
  ).toEqual([
    [1080, 1918],
    [2500, 3698],
  ]);
});

test('nine hours between two fixes are marked as inferred, with the share that was observed', () => {
  const table = traceOf([
    [0, 0],
    [540, 0],
    [541, 0],
    [542, 200],
    [543, 420],
  ]);
  const [stay] = findStays(table, peopleOf(table)[0]);
  expect([isInferred(stay), stay.observed]).toEqual([true, expect.closeTo(15 / 540, 3)]);
});

test('the plain rule ends a stay at the first far fix, and gives no final stay', () => {
  const rows = [
    [0, 0],
    [3, 10],
    [9, 24],
    [20, 30],
    [22, 60],
    [40, 61],
  ];
  expect(staysIn(rows, { method: 'anchor', metres: 25, minutes: 5 }).map((stay) => stay.minutes)).toEqual([
    [0, 20],
  ]);
});

test('stays in any trace are long enough, in order and apart', () => {
  const steps = fc.array(fc.tuple(fc.nat(40), fc.integer({ min: -300, max: 300 }), fc.nat(150)), {
    minLength: 1,
    maxLength: 60,
  });
  const property = fc.property(steps, (own) => {
    let minute = 0;
    const found = minutesIn(own.map(([wait, metres, accuracy]) => [(minute += wait), metres, accuracy]));
    expect(found.every(([start, end]) => end - start >= 5)).toBe(true);
    expect(pairs(found).every(([before, after]) => before[1] <= after[0])).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
