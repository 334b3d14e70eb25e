import fc from 'fast-check';
import { expect, test } from 'vitest';
import { averagePrecision, overlapOf, pooledIou, scoreRanking } from '../../src/flood/metrics';

const ranking = (marks: string) => Array.from(marks, (mark) => mark === '1');

test('average precision matches sums worked on paper', () => {
  // Hits at ranks 1, 3 and 6 have precisions 1, 2/3 and 1/2.
  expect(averagePrecision(ranking('101001'), 6)).toBeCloseTo(13 / 18);
  // Three hits would fit in the first four, and two are there.
  expect(averagePrecision(ranking('101001'), 4)).toBeCloseTo(5 / 9);
  expect(averagePrecision(ranking('101001'), 2)).toBeCloseTo(1 / 2);
  expect(averagePrecision(ranking('0011'), 2)).toBe(0);
});

test('the six cut-offs and their mean leave unlabelled posts out', () => {
  // 50 floods, 450 others, then 50 floods: all of the first 50 places are right, and half of the 100 floods found.
  const labels = [undefined, ...ranking('1'.repeat(50) + '0'.repeat(450) + '1'.repeat(50))];
  const { precisions, mean, labelled } = scoreRanking(labels);
  expect(precisions).toEqual([1, 0.5, 0.5, 0.5, 0.5, 0.5]);
  expect(mean).toBeCloseTo(3.5 / 6);
  expect(labelled).toBe(550);
  expect(scoreRanking([false, undefined])).toBeUndefined();
});

test('no order beats the one with every flood first', () => {
  const property = fc.property(fc.array(fc.boolean()), fc.integer({ min: 1, max: 20 }), (rest, cutoff) => {
    const labels = [...rest, true];
    const best = labels.toSorted((a, b) => Number(b) - Number(a));
    expect(averagePrecision(best, cutoff)).toBe(1);
    expect(averagePrecision(labels, cutoff)).toBeLessThanOrEqual(1);
  });
  fc.assert(property, { seed: 1 });
});

test('IoU pools pixels, not patches, and skips unknown truth', () => {
  // 2 right, 1 invented and 1 missed; then 6 right.
  const first = overlapOf(Uint8Array.of(1, 1, 1, 0, 0, 1), Uint8Array.of(1, 1, 0, 1, 0, 255));
  const second = overlapOf(new Uint8Array(6).fill(1), new Uint8Array(6).fill(1));
  expect(pooledIou([first])).toBe(2 / 4);
  expect(pooledIou([first, second])).toBe(8 / 10);
});
