import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random';
import { fitBoosting } from '../../src/learn/boosting/fit';
import { predictBoosting } from '../../src/learn/boosting/predict';
import { errorMetrics } from '../../src/learn/metrics';

const uniformColumns = (columns, rows, seed = 1) => {
  const { uniform } = seededRandom(seed);
  return Array.from({ length: columns }, () => Float32Array.from({ length: rows }, uniform));
};
const at = (model, ...values) =>
  predictBoosting(
    model,
    values.map((value) => Float32Array.of(value)),
  )[0];
const EXACT = { trees: 1, learningRate: 1, penalty: 0, leafRows: 1 };

test('one stump finds a step and the mean on each side', () => {
  const model = fitBoosting([Float32Array.of(1, 2, 3, 4)], [1, 3, 10, 12], { ...EXACT, depth: 1 });
  expect([at(model, 2.4), at(model, 2.6)]).toEqual([2, 11]);
});

test.each([3, 6, 8])('depth %i learns an interaction and credits only its inputs', (depth) => {
  const truth = (columns) => columns[9].map((value, row) => 10 * value * columns[2][row]);
  const [train, unseen] = [uniformColumns(11, 4000), uniformColumns(11, 501, 2)];
  const model = fitBoosting(train, truth(train), { depth, rowShare: 0.7 });
  expect(errorMetrics(truth(unseen), predictBoosting(structuredClone(model), unseen)).rmse).toBeLessThan(0.2);
  expect(model.importance[2] + model.importance[9]).toBeGreaterThan(0.98);
});

test.each([
  ['low', [0, 0, 9, 9, 0, 0], 0],
  ['high', [0, 0, 9, 9, 9, 9], 9],
  ['neither', [0, 0, 0, 0, 6, 6], 6],
])('missing values that resemble %s ones are predicted so', (_, target, expected) => {
  const model = fitBoosting([Float32Array.of(1, 2, 3, 4, NaN, NaN)], target, { ...EXACT, depth: 1 });
  expect([at(model, NaN), at(model, 1)]).toEqual([expected, 0]);
});

test('weights count, and rows without a target or a weight do not', () => {
  const model = fitBoosting([new Float32Array(4)], [0, 8, NaN, 99], { weights: [3, 1, 1, 0] });
  expect(at(model, 0)).toBeCloseTo(2);
});

test('logistic loss gives the share of ones', () => {
  const column = Float32Array.from({ length: 1000 }, (_, row) => row % 2);
  const labels = column.map((side, row) => Number(row % 10 < (side ? 8 : 2)));
  const model = fitBoosting([column], labels, { loss: 'logistic' });
  expect(at(model, 0)).toBeCloseTo(0.2, 2);
  expect(at(model, 1)).toBeCloseTo(0.8, 2);
});

test('the seed alone decides the subsamples', () => {
  const columns = uniformColumns(3, 300);
  const leaves = (seed) =>
    fitBoosting(columns, columns[0], { trees: 5, rowShare: 0.5, columnShare: 0.5, seed }).leaves;
  expect(leaves(1)).toEqual(leaves(1));
  expect(leaves(1)).not.toEqual(leaves(2));
});
