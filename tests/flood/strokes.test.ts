import { mean, range } from 'd3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Stroke } from '../../src/core/flood';
import { seededRandom } from '../../src/core/random';
import { DRY, spreadStrokes, undoStroke, UNSEEN, WATER, WaterMapper } from '../../src/flood';
import { overlapOf, pooledIou } from '../../src/flood/metrics';
import { findWater } from '../../src/flood/water/spectral';
import { applyStrokes } from '../../src/flood/water/strokes';
import { maskOf, sceneOf } from './scenes';
import { bestDab } from './simulated-user';

const SIDE = 64;
const dab = (water: boolean, x: number, y: number, radius = 2): Stroke => ({
  water,
  radius,
  points: [[x, y]],
});
const count = (mask: Uint8Array, value = WATER) => mask.filter((each) => each === value).length;

/** Reeds are missed and shadow is taken for water. So are brown roofs, which no spectrum tells from the mud. */
const GROUND = [
  ['lake', true],
  ['mud', true],
  ['reeds', true],
  ['shadow', false],
  ['mud', false],
  ['grass', false],
] as const;

/** Fields of 12 pixels between tracks of soil. */
function patchwork(seed: number) {
  const { uniform } = seededRandom(seed);
  const fields = range(16).map((i) => GROUND[i < GROUND.length ? i : Math.floor(GROUND.length * uniform())]);
  fields.sort(() => uniform() - 0.5);
  const at = (x: number, y: number) =>
    x % 16 < 4 || y % 16 < 4 ? (['soil', false] as const) : fields[4 * (y >> 4) + (x >> 4)];
  return { scene: sceneOf(SIDE, (x, y) => at(x, y)[0]), truth: maskOf(SIDE, (x, y) => at(x, y)[1]) };
}

/** The IoU at the start and after each of a user's dabs on the worst mistake. */
function correct(seed: number, spreading: boolean): number[] {
  const { scene, truth } = patchwork(seed);
  const found = findWater(scene);
  let strokes: Stroke[] = [];
  const scores: number[] = [];
  for (let step = 0; step < 6; step++) {
    const mask = applyStrokes(scene, found, strokes);
    scores.push(pooledIou([overlapOf(mask, truth)]));
    const next = bestDab(mask, truth, scene, 2);
    if (!next) break;
    strokes = spreading ? spreadStrokes([...strokes, next]) : [...strokes, next];
  }
  return scores;
}

test('every true dab raises the IoU, and spreading each raises it faster', () => {
  const gains: number[] = [];
  const property = fc.property(fc.nat(), (seed) => {
    const [plain, spread] = [correct(seed, false), correct(seed, true)];
    for (const scores of [plain, spread])
      expect(scores.slice(1).every((score, step) => score > scores[step])).toBe(true);
    gains.push(spread.at(-1)! - plain.at(-1)!);
  });
  fc.assert(property, { seed: 1, numRuns: 15, endOnFailure: true });
  // Where all the dabs fall on roofs, spreading rightly adds nothing.
  expect(Math.min(...gains)).toBeGreaterThanOrEqual(0);
  expect(mean(gains)).toBeGreaterThan(0.1);
});

test('whatever came before it, a stroke changes only what it covers, and undoing it brings all back', () => {
  const { scene } = patchwork(1);
  const found = findWater(scene);
  const place = fc.integer({ min: -5, max: SIDE + 5 });
  const anyDab = fc.tuple(fc.boolean(), place, place).map(([water, x, y]) => dab(water, x, y, 3));
  const earlier = fc.array(
    fc.tuple(anyDab, fc.nat(2)).map(([stroke, spreads]) => ({ ...stroke, spreads })),
    { maxLength: 5 },
  );
  const property = fc.property(earlier, anyDab, (strokes, last) => {
    const before = applyStrokes(scene, found, strokes);
    const [[x0, y0]] = last.points;
    const expected = maskOf(SIDE, (x, y) =>
      (x + 0.5 - x0) ** 2 + (y + 0.5 - y0) ** 2 <= 9 ? last.water : before[y * SIDE + x],
    );
    expect(applyStrokes(scene, found, [...strokes, last]).join()).toBe(expected.join());
    const undone = undoStroke(undoStroke(spreadStrokes([...strokes, last])));
    expect(undone).toEqual(strokes);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('a dry dab on what looks like the rest of the water does not spread into it', () => {
  const scene = sceneOf(SIDE, (x) => (x < 40 ? 'mud' : 'grass'));
  const strokes = [dab(false, 20, 20)];
  const found = findWater(scene);
  const lost = count(found) - count(applyStrokes(scene, found, spreadStrokes(strokes)));
  expect(lost).toBeLessThan(0.01 * count(found));
});

test('a preview shows just what spreading then changes, and each spreading goes a little further', async () => {
  const pixels = sceneOf(SIDE, (x, y) => (x < 8 ? 'lake' : y < 4 ? 'nothing' : y < 12 ? 'reeds' : 'soil'));
  const mapper = new WaterMapper({ reflectance: async () => pixels });
  let scene = { id: 'a', name: 'a', grid: { width: SIDE, height: SIDE }, strokes: [dab(true, 14, 5)] };
  for (const reached of [29, 43]) {
    const before = (await mapper.map(scene, { scenes: [] })).mask;
    const { change, gained, lost } = await mapper.previewSpread(scene, { scenes: [] });
    scene = { ...scene, strokes: spreadStrokes(scene.strokes) };
    const { mask } = await mapper.map(scene, { scenes: [] });
    expect(mask).toEqual(before.map((value, pixel) => (change[pixel] === UNSEEN ? value : change[pixel])));
    expect([gained.pixels, lost.pixels]).toEqual([count(mask) - count(before), 0]);
    const [above, row] = [3, 5].map((y) => mask.subarray(y * SIDE, (y + 1) * SIDE));
    expect([row[reached], row[reached + 1], above[14]]).toEqual([WATER, DRY, UNSEEN]);
  }
});
