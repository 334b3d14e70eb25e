import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random';
import { readingsOf } from '../../src/measurements';
import { read } from '../formats/read';
import { lively, stations, walk } from './logs';

const found = ({ flags }) => flags.map(({ reason, owner, count, kept }) => [reason, owner, count, kept]);
const level = (length: number, value: number) => Array.from({ length }, () => value);

describe('one value that lasts', () => {
  test('all through is a stuck station, which is named, left out, and can be put back', async () => {
    const study = await read(stations({ a: lively(72), b: level(72, 999), c: lively(72, 1) }));
    expect(found(study)).toEqual([['stuck', 'b', 72, false]]);
    expect(study.said).toMatch(/stuck sensor.*left out: b \(PM2\.5\)/);
    expect(study.stations.values.pm25).not.toContain(999);
    const kept = readingsOf({ ...study, edits: [{ kind: 'keep', reason: 'stuck', owner: 'b', keep: true }] });
    expect(kept.stations.values.pm25).toContain(999);
  });

  test('for part of a walk is a flat line', async () => {
    const study = await read(walk('w', [...lively(100), ...level(200, 40), ...lively(100)]));
    expect(found(study)).toEqual([['flat', 'w', 200, false]]);
  });

  test('is named but kept where nothing shows that the air moved', async () => {
    expect(found(await read(walk('w', level(200, 40))))).toEqual([['stuck', 'w', 200, true]]);
  });

  test.each([
    [
      'half a day of smoke at the top of the scale',
      stations({ a: [...lively(40), ...level(12, 999), ...lively(40)] }),
    ],
    ['two days at the detection limit', stations({ a: [...lively(100), ...level(48, 0), ...lively(100)] })],
    [
      'a logger that repeats each value',
      walk(
        'w',
        lively(9).flatMap((value) => level(200, value)),
      ),
    ],
  ])('is no fault in %s', async (_, file) => {
    expect(found(await read(file))).toEqual([]);
  });
});

describe('GPS drift', () => {
  test('takes the position of a walker’s fixes that stray and return, and keeps their readings', async () => {
    const study = await read(walk('w', lively(300), { step: 1, astray: { 100: 40, 101: 45, 102: 38 } }));
    expect(found(study)).toEqual([['drift', 'w', 3, false]]);
    expect([...study.traces.lat.keys()].filter((row) => Number.isNaN(study.traces.lat[row]))).toEqual([
      100, 101, 102,
    ]);
    expect(study.traces.values.pm25).not.toContain(NaN);
  });

  test('is found between fixes that are minutes apart', async () => {
    expect(found(await read(walk('w', lively(9), { step: 300, astray: { 4: 5000 } })))).toEqual([
      ['drift', 'w', 1, false],
    ]);
  });

  test('is never a ride between two walks, at any speed or rate of logging', async () => {
    const ride = fc.record({
      speed: fc.integer({ min: 11, max: 24 }),
      step: fc.constantFrom(1, 5, 30, 120),
      seed: fc.nat(),
    });
    await fc.assert(
      fc.asyncProperty(ride, async ({ speed, step, seed }) => {
        const { normal } = seededRandom(seed);
        const rows = 1800 / step;
        const ridden = (row: number) => speed * Math.min(300, Math.max(0, row * step - 720));
        const astray = Array.from({ length: rows }, (_, row) => ridden(row) + normal());
        expect(found(await read(walk('w', lively(rows), { step, astray })))).toEqual([]);
      }),
      { seed: 5, numRuns: 30 },
    );
  });
});
