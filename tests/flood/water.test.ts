import { expect, test } from 'vitest';
import { projectionOf } from '../../src/vision/raster/projection';
import { overlapOf, pooledIou } from '../../src/flood/metrics';
import { classifyWater } from '../../src/flood/water/classify';
import { examplesFromMask } from '../../src/flood/water/examples';
import { PERMANENT, UNSEEN, WATER } from '../../src/flood/water/mask';
import { separateFlood } from '../../src/flood/water/permanent';
import { surveyOf } from '../../src/flood/water/pixel-features';
import { findWater } from '../../src/flood/water/spectral';
import { fitWaterModel } from '../../src/flood/water/model';
import { maskOf, sceneOf, UTM, type CoverAt } from './scenes';

const iou = (found: Uint8Array, truth: Uint8Array) => pooledIou([overlapOf(found, truth)]);
const valley: CoverAt = (x, y) => (x < 12 ? 'lake' : x >= 40 && x < 52 ? 'mud' : y < 32 ? 'grass' : 'soil');
const valleyWater = maskOf(64, (x) => x < 12 || (x >= 40 && x < 52));

test.each([
  ['ten-thousandths', (value) => value],
  ['fractions', (value) => value / 10_000],
  ['bytes', (value) => Math.round(value / 25)],
  ['Landsat counts', (value) => (value / 10_000 + 0.2) / 2.75e-5],
  ['Landsat level 1 counts', (value) => (value / 10_000 + 0.1) / 2e-5],
  ['Sentinel-2 counts with their offset', (value) => value + 1000],
  ['hazy top-of-atmosphere values', (value, band) => value + [900, 530, 260, 100][band]],
])('clear and muddy water are found in %s', (_, store) => {
  expect(findWater(sceneOf(64, valley, store))).toEqual(valleyWater);
});

test.each<[string, CoverAt]>([
  ['fields', (x) => (x < 32 ? 'grass' : 'soil')],
  ['a town with small shadows', (x, y) => (x % 8 < 2 && y % 8 < 3 ? 'shadow' : y < 40 ? 'asphalt' : 'grass')],
  ['cloud', (x) => (x < 32 ? 'cloud' : 'grass')],
  ['one colour', () => 'soil'],
])('a dry scene of %s stays dry', (_, coverAt) => {
  expect(findWater(sceneOf(64, coverAt))).not.toContain(WATER);
});

test('open sea is all water, and no-data is neither water nor land', () => {
  const mask = findWater(sceneOf(32, (x) => (x < 8 ? 'nothing' : 'lake')));
  expect(mask).toEqual(maskOf(32, (x) => (x < 8 ? UNSEEN : WATER)));
  expect(
    new Set(
      findWater(
        sceneOf(
          8,
          () => 'soil',
          () => NaN,
        ),
      ),
    ),
  ).toEqual(new Set([UNSEEN]));
});

const marsh: CoverAt = (x, y) =>
  x < 20 ? 'lake' : x % 40 >= 24 && y < 60 ? 'reeds' : y < 80 ? 'grass' : 'soil';
const marshWater = (side: number) => maskOf(side, (x, y) => ['lake', 'reeds'].includes(marsh(x, y)));

test('a mask teaches water that the rules miss, in a scene of several tiles', () => {
  const model = fitWaterModel(examplesFromMask(surveyOf(sceneOf(100, marsh)), marshWater(100), 4000));
  const survey = surveyOf(sceneOf(300, marsh));
  expect(iou(survey.ruled, marshWater(300))).toBeLessThan(0.6);
  expect(iou(classifyWater(survey, model), marshWater(300))).toBeGreaterThan(0.97);
});

test('an earlier scene on another grid, or the map, tells the river from the flood', () => {
  const grid = { width: 40, height: 40, placement: UTM };
  const during = maskOf(40, (x) => x < 30);
  // The river is 100 m wide, and its bank is given one more pixel.
  const expected = maskOf(40, (x) => (x < 11 ? PERMANENT : x < 30 ? WATER : 0));
  const coarse = {
    width: 20,
    height: 20,
    placement: { ...UTM, transform: [500_000, 20, 0, 4_000_000, 0, -20] },
  };
  expect(
    separateFlood(during, grid, { earlier: { grid: coarse, values: maskOf(20, (x) => x < 5) } }),
  ).toEqual(expected);
  const river = [
    [-5, -5],
    [10, -5],
    [10, 45],
    [-5, 45],
  ].map(projectionOf(UTM).toLonLat);
  expect(separateFlood(during, grid, { polygons: [[river]] })).toEqual(expected);
});
