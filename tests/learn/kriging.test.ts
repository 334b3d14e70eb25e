import { range, sum } from 'd3';
import fc from 'fast-check';
import { Matrix, solve as solveDirectly } from 'ml-matrix';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random';
import { factorise, solve } from '../../src/learn/cholesky';
import { groupOf, NUGGET, STRUCTURES, writeStructures } from '../../src/learn/kriging/covariance';
import { compactGroups, fitCovariance } from '../../src/learn/kriging/fit';
import { krigingOf, weightsAt, weightsWithout } from '../../src/learn/kriging/weights';
import { nonNegativeFit } from '../../src/learn/non-negative';

function scattered(count: number) {
  const { uniform } = seededRandom(3);
  const axis = () => Float64Array.from({ length: count }, () => 8 * uniform());
  return { x: axis(), y: axis(), marked: new Uint8Array(count) };
}

test('a Cholesky solution agrees with a general solver', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 12 }), fc.integer(), (size, seed) => {
      const { normal } = seededRandom(seed);
      const root = Matrix.rand(size, size, { random: normal });
      const matrix = root.mmul(root.transpose()).add(Matrix.eye(size));
      const vector = range(size).map(normal);
      const ours = solve(factorise(Float64Array.from(matrix.to1DArray()), size), Float64Array.from(vector));
      solveDirectly(matrix, Matrix.columnVector(vector))
        .to1DArray()
        .forEach((value, i) => expect(ours[i]).toBeCloseTo(value, 8));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('kriging weights solve the textbook system, and leaving one out agrees with it', () => {
  const points = scattered(7);
  const variances = new Float64Array(NUGGET + 1);
  [variances[0], variances[NUGGET]] = [2, 0.3];
  const covariance = { variances, relativeNuggets: new Float64Array(7).fill(1) };
  const between = (i, j) => 2 * Math.exp(-Math.hypot(points.x[i] - points.x[j], points.y[i] - points.y[j]));
  const others = range(6);
  const system = [
    ...others.map((i) => [...others.map((j) => between(i, j) + (i === j ? 0.3 : 0)), 1]),
    [...others.map(() => 1), 0],
  ];
  const links = [...others.map((i) => between(i, 6)), 1];
  const textbook = solveDirectly(system, Matrix.columnVector(links)).to1DArray();

  const structures = new Float64Array(6 * STRUCTURES);
  for (const i of others)
    writeStructures(points.x[i] - points.x[6], points.y[i] - points.y[6], structures, i * STRUCTURES);
  for (const { weights, variance } of [
    weightsAt(krigingOf(groupOf(points, others), covariance), structures),
    weightsWithout(krigingOf(groupOf(points, range(7)), covariance), 6),
  ]) {
    for (const i of others) expect(weights[i]).toBeCloseTo(textbook[i], 9);
    expect(variance).toBeCloseTo(2.3 - sum(links, (link, i) => link * textbook[i]), 9);
  }
});

test('the fit finds the level of noise and the one noisy sensor', () => {
  const [points, { normal }] = [scattered(20), seededRandom(5)];
  const values = Float32Array.from(
    range(400).flatMap(() => {
      const [level, east, north] = [50 * normal(), normal(), normal()];
      return range(20).map(
        (i) => level + east * points.x[i] + north * points.y[i] + (i === 4 ? 5 : 1) * normal(),
      );
    }),
  );
  const { variances, relativeNuggets } = fitCovariance(compactGroups(points, range(20)), {
    points: 20,
    values,
    independent: 400,
    nuggetPrior: 0.1,
  });
  const noise = relativeNuggets.map((own) => own * variances[NUGGET]);
  expect(noise[4]).toBeGreaterThan(12);
  expect(Math.abs(sum(noise.filter((_, i) => i !== 4)) / 19 - 1)).toBeLessThan(0.4);
});

test('a non-negative fit drops the column that would go below zero', () => {
  const columns = [Float64Array.of(1, 1, 0), Float64Array.of(0, 1, 1)];
  expect([...nonNegativeFit(columns, Float64Array.of(3, 1, -2))]).toEqual([2, 0]);
});
