import { expect, test } from 'vitest';
import { keyOf } from '../../src/app/jobs/key';

test('small inputs are the same when their content is', () => {
  expect(keyOf({ bounds: [1, 2], mode: 'walk' })).toBe(keyOf({ bounds: [1, 2], mode: 'walk' }));
  expect(keyOf({ trips: [1] })).not.toBe(keyOf({ trips: ['1'] }));
});

test('columns are the same only when they are the very same', () => {
  const column = Float32Array.of(1);
  expect(keyOf({ column })).toBe(keyOf({ column }));
  expect(keyOf({ column })).not.toBe(keyOf({ column: Float32Array.of(1) }));
});
