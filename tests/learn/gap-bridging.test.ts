import { mean } from 'd3';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random';
import { bridgeGaps } from '../../src/learn/gap-bridging';
import { fitVariogram, semivariance } from '../../src/learn/variogram';

const seriesOf = (values) => ({
  runs: [{ start: 0, end: values.length }],
  time: Float64Array.from(values, (_, row) => row),
  values: Float32Array.from(values),
});

/** An Ornstein–Uhlenbeck process of variance 1 that forgets over 100 steps. */
function wandering(count) {
  const { normal } = seededRandom(1);
  const kept = Math.exp(-1 / 100);
  let level = normal();
  return Array.from({ length: count }, () => (level = kept * level + Math.sqrt(1 - kept ** 2) * normal()));
}

const WANDERING = { ranges: [100], nugget: 1e-6, sills: Float64Array.of(1) };

test('spikes in one reading of two hundred leave the variogram as it is', () => {
  const spiked = wandering(40_000).map((value, row) => (row % 200 ? value : 500));
  expect(semivariance(seriesOf(spiked), 13).variance / (1 - Math.exp(-13 / 100))).toBeCloseTo(1, 0.5);
  expect(fitVariogram(seriesOf(spiked), [100]).sills[0]).toBeCloseTo(1, 0.5);
});

test('the middle of a gap has the deviation of an Ornstein–Uhlenbeck bridge, and errs by as much', () => {
  const truth = wandering(40_000);
  const gapped = truth.map((value, row) => (row % 200 > 50 && row % 200 < 150 ? NaN : value));
  const { level, deviation, distance } = bridgeGaps(seriesOf(gapped), WANDERING);
  expect(distance[20_100]).toBe(50);
  expect(deviation[20_100]).toBeCloseTo(Math.sqrt(Math.tanh(50 / 100)), 1.5);
  const squares = mean(truth, (value, row) => (row % 200 === 100 ? (level[row] - value) ** 2 : NaN));
  expect(squares).toBeCloseTo(Math.tanh(50 / 100), 0.7);
});

test('a plume at the edge of a gap does not fill it', () => {
  const values = Array.from({ length: 900 }, (_, row) =>
    row < 290 || row >= 600 ? 0 : row < 300 ? 50 : NaN,
  );
  expect(bridgeGaps(seriesOf(values), WANDERING).level[450]).toBeLessThan(0.5);
});
