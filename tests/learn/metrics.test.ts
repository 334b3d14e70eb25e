import { mean } from 'd3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupedFolds } from '../../src/learn/folds';
import { errorMetrics, resampleGroups } from '../../src/learn/metrics';

test('metrics match a worked example, with 0/0 as 0 and gaps left out', () => {
  expect(errorMetrics([10, 0, 4, NaN, 2], [30, 0, 0, 5, 2])).toEqual({
    count: 4,
    smape: (1 + 0 + 2 + 0) / 4,
    rmse: Math.sqrt(104),
    mae: 6,
    bias: 4,
  });
});

test('SMAPE is symmetric and at most 2, and bias ≤ MAE ≤ RMSE', () => {
  const value = fc.integer({ min: -50, max: 500 });
  const holds = fc.property(fc.array(fc.tuple(value, value), { minLength: 1 }), (pairs) => {
    const [a, b] = [pairs.map((pair) => pair[0]), pairs.map((pair) => pair[1])];
    const { smape, rmse, mae, bias } = errorMetrics(a, b);
    expect(smape).toBe(errorMetrics(b, a).smape);
    expect(smape).toBeLessThanOrEqual(2);
    expect(Math.abs(bias)).toBeLessThanOrEqual(mae);
    expect(mae).toBeLessThanOrEqual(rmse + 1e-9);
  });
  fc.assert(holds, { seed: 1 });
});

test('resampling gives about two standard errors each way, and nothing for one group', () => {
  const groups = Array.from({ length: 400 }, (_, i) => (i % 2 ? 1 : -1));
  const [low, high] = resampleGroups(groups, (drawn) => ({ mean: mean(drawn) })).mean;
  expect(high - low).toBeCloseTo(2 * 1.96 * 0.05, 1);
  expect(resampleGroups([1], (drawn) => ({ mean: mean(drawn) })).mean).toEqual([NaN, NaN]);
});

test('folds test every row once and never part a group', () => {
  const holds = fc.property(fc.array(fc.nat(12)), fc.integer({ min: 2, max: 6 }), (groups, count) => {
    const folds = groupedFolds(groups, count);
    expect(folds.flatMap(({ test }) => [...test]).sort((a, b) => a - b)).toEqual([...groups.keys()]);
    for (const { train, test } of folds) {
      const held = new Set(Array.from(test, (row) => groups[row]));
      expect(train.length + test.length).toBe(groups.length);
      expect(train.some((row) => held.has(groups[row]))).toBe(false);
    }
  });
  fc.assert(holds, { seed: 1 });
});
