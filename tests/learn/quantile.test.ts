import { quantile } from 'd3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quantileOf } from '../../src/learn/quantile';

test('a quantile is the one that d3 gives, with ties, NaN or nothing at all', () => {
  const value = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer(), fc.constant(NaN));
  const share = fc.integer({ min: 0, max: 20 }).map((step) => step / 20);
  fc.assert(
    fc.property(fc.array(value, { maxLength: 60, size: 'max' }), share, (values, at) => {
      const given = Float64Array.from(values);
      expect(quantileOf(given, at)).toBe(quantile(values, at) ?? NaN);
      expect([...given]).toEqual(values);
    }),
    { seed: 1, numRuns: 500 },
  );
});
