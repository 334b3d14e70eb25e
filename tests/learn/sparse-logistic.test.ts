import { expect, test } from 'vitest';
import { fitSparseLogistic } from '../../src/learn/sparse-logistic';

const example = (column: number, label: number, offset = 0) => ({
  row: { columns: Int32Array.of(column), values: Float32Array.of(1) },
  label,
  offset,
});

test('with many examples a slope is the log-odds of its column, less the offset', () => {
  const examples = Array.from({ length: 400 }, (_, i) => [
    example(0, Number(i % 4 > 0)),
    example(2, i % 2, 1),
  ]).flat();
  const slopes = fitSparseLogistic(examples, { width: 3, penalty: 1 });
  expect([...slopes]).toEqual([expect.closeTo(Math.log(3), 1), 0, expect.closeTo(-1, 1)]);
});

test('one example moves its slope to where the penalty balances its error', () => {
  // The root of slope = 1 − sigmoid(slope).
  expect(fitSparseLogistic([example(0, 1)], { width: 1, penalty: 1 })[0]).toBeCloseTo(0.4011, 3);
});
