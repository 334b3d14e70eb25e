import { range, sum } from 'd3';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random';
import { HOUR, MINUTE } from '../../src/core/time';
import { drawScene } from '../../src/demo/lifelog/draw';
import { eventsOf, segment } from '../../src/lifelog/events/events';
import { lookOf } from '../../src/lifelog/events/look';
import { noiseBounds, noiseCeiling, noiseDensity } from '../../src/lifelog/events/marchenko-pastur';
import { scene } from './fixtures';

const timed = (looks) => looks.map((look, frame) => ({ look, time: frame * MINUTE }));

function noise(frames, length, seed) {
  const { normal } = seededRandom(seed);
  return range(frames).map(() => Float64Array.from({ length }, normal));
}

test.each([
  [60, 150],
  [600, 100],
])('%i series of %i random values stay inside the bounds and give no events', (frames, length) => {
  for (const seed of [1, 2, 3]) {
    const { eigenvalues, law, deviating, starts } = segment(timed(noise(frames, length, seed)));
    const [low, high] = [1 - Math.sqrt(frames / length), 1 + Math.sqrt(frames / length)].map(
      (root) => root ** 2,
    );
    expect(noiseBounds(law)[1] / high).toBeCloseTo(1, 1);
    expect(eigenvalues[0]).toBeLessThan(Math.min(1.05 * high, noiseCeiling(law)));
    expect(eigenvalues.at(-1)).toBeGreaterThan(0.8 * low);
    expect([deviating, starts]).toEqual([0, [0]]);
  }
});

test('pictures of noise, and one picture repeated, give no events', () => {
  const { uniform } = seededRandom(1);
  const speckled = () =>
    lookOf({ width: 48, height: 48, data: new Uint8ClampedArray(4 * 48 * 48).map(() => 256 * uniform()) });
  const still = speckled();
  expect(segment(timed(range(120).map(speckled))).starts).toEqual([0]);
  expect(eventsOf(segment(timed(range(30).map(() => still))))).toMatchObject([
    { first: 0, end: 30, importance: 1 },
  ]);
  expect(eventsOf(segment(timed([still])))).toHaveLength(1);
});

test.each([50, 400])('the density for %i series has an integral of 1', (frames) => {
  const law = { frames, length: 100, variance: 0.7 };
  expect(sum(range(0, 10, 1e-4), (value) => noiseDensity(law, value) * 1e-4)).toBeCloseTo(1, 3);
});

test('the smaller Gram matrix gives the eigenvalues of the cleaned correlation matrix', () => {
  const patterns = noise(4, 40, 8);
  const looks = noise(120, 40, 9).map((own, frame) =>
    own.map((value, i) => value + 9 * patterns[3][i] + 2 * patterns[Math.floor(frame / 40)][i]),
  );
  const { components, eigenvalues, deviating, starts, largest } = segment(timed(looks));
  expect([deviating, starts]).toEqual([2, [0, 40, 80]]);
  expect(largest).toBeGreaterThan(100);
  expect(sum(eigenvalues)).toBeCloseTo(120, 6);
  const rows = new Matrix(components);
  const cleaned = new EigenvalueDecomposition(rows.mmul(rows.transpose())).realEigenvalues.toSorted(
    (a, b) => b - a,
  );
  expect(cleaned.slice(0, 3)).toEqual(
    [eigenvalues[0], eigenvalues[1], 0].map((value) => expect.closeTo(value, 6)),
  );
});

const DAY = [
  ['home', 30],
  ['lane', 8],
  ['office', 45],
  ['diner', 15],
  ['office', 35],
  ['home', 25],
];
const looks = DAY.flatMap(([setting, frames]) => range(frames).map(() => setting)).map((setting, seed) =>
  lookOf(drawScene(scene(setting, seed), 48)),
);
const day = segment(timed(looks));

test('a drawn day is cut where the place changes, and its returns are grouped', () => {
  const events = eventsOf(day);
  expect(events.map(({ first }) => first)).toEqual([0, 30, 38, 83, 98, 133]);
  expect(events.map(({ group }) => group)).toEqual([0, 1, 2, 3, 2, 0]);
  expect(events.every(({ first, keyFrame, end }) => first <= keyFrame && keyFrame < end)).toBe(true);
  expect(events[3].importance).toBeGreaterThan(events[4].importance);
  expect(day.clusters[10]).toBe(day.clusters[140]);
  expect(day.clusters[10]).not.toBe(day.clusters[60]);
});

test('half the frames, or each frame twice, give the same events', () => {
  const startsIn = (reel) => segment(timed(reel)).starts;
  expect(startsIn(looks.filter((_, frame) => frame % 2 === 0))).toEqual([0, 15, 19, 42, 49, 67]);
  expect(startsIn(looks.flatMap((look) => [look, look]))).toEqual(day.starts.map((first) => 2 * first));
});

test('the user can split and merge', () => {
  const edits = { 10: true, 38: false };
  expect(eventsOf(day, (frame) => edits[frame]).map(({ first }) => first)).toEqual([0, 10, 30, 83, 98, 133]);
});

test('a long pause starts an event', () => {
  const frames = timed(looks.slice(38, 83)).map((own, frame) => ({
    ...own,
    time: own.time + (frame < 20 ? 0 : HOUR),
  }));
  expect(segment(frames).starts).toEqual([0, 20]);
});
