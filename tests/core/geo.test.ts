import { expect, test } from 'vitest';
import { boundsOf, metresBetween } from '../../src/core/geo';

test('the pole is a quarter of a great circle from the equator', () => {
  expect(metresBetween(0, 10, 90, 50) / 1000).toBeCloseTo((6371 * Math.PI) / 2, 1);
});

test('bounds pass over missing positions', () => {
  expect(boundsOf([35, NaN, 36], [139, NaN, 140])).toEqual([139, 35, 140, 36]);
  expect(boundsOf([NaN], [NaN])).toBeUndefined();
});
