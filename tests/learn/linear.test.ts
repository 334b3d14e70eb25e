import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random';
import { predictLinear } from '../../src/learn/linear';
import { fitRidge } from '../../src/learn/ridge';

const { normal } = seededRandom(1);
const noise = (length) => Float32Array.from({ length }, normal);

test('ridge recovers a plane, beside a constant column', () => {
  const [a, b] = [noise(200), noise(200).map((value) => 1000 * value)];
  const model = fitRidge(
    [a, b, new Float32Array(200).fill(0.1)],
    a.map((value, row) => 5 + 2 * value - b[row] / 1000),
  );
  const predicted = predictLinear(model, [Float32Array.of(1), Float32Array.of(3000), Float32Array.of(NaN)]);
  expect(predicted[0]).toBeCloseTo(4, 3);
});

test('a penalty equal to the number of rows halves the slope', () => {
  expect(fitRidge([Float32Array.of(-1, 1)], [-4, 4], { penalty: 2 }).slopes[0]).toBeCloseTo(2);
});

test('ridge shrinks pure noise to almost nothing', () => {
  const columns = Array.from({ length: 40 }, () => noise(30));
  expect(fitRidge(columns, noise(30)).penalty).toBeGreaterThan(50);
});

test('a weight is the same as repeating a row', () => {
  const weighted = fitRidge([Float32Array.of(0, 1, 2)], [0, 3, 1], { penalty: 0, weights: [2, 1, 1] });
  const repeated = fitRidge([Float32Array.of(0, 0, 1, 2)], [0, 0, 3, 1], { penalty: 0 });
  expect(weighted.slopes[0]).toBeCloseTo(repeated.slopes[0]);
});
