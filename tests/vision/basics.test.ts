import { mean } from 'd3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byteOfLight, hsvPlanes, LINEAR_LIGHT } from '../../src/vision/colour';
import { boxFilter, gradientsOf, minFilter } from '../../src/vision/filters';
import { blankImage, cellMeans, planeOf } from '../../src/vision/image';
import { resize, shrinkToFit } from '../../src/vision/resize';

const greys = (width, levels) => ({
  width,
  height: levels.length / width,
  data: Uint8ClampedArray.from(levels.flatMap((level) => [level, level, level, 255])),
});
const reds = (image) => [...image.data].filter((_, at) => at % 4 === 0);

test('resizing shares a pixel between the new pixels that cover it', () => {
  expect(reds(resize(greys(3, [0, 90, 180]), { width: 2, height: 1 }))).toEqual([30, 150]);
  expect(shrinkToFit(blankImage({ width: 400, height: 100 }), 80)).toMatchObject({ width: 80, height: 20 });
});

test('resizing to any size keeps the mean brightness', () => {
  const side = fc.integer({ min: 1, max: 20 });
  const levels = fc.array(fc.nat(255), { minLength: 77, maxLength: 77 });
  const property = fc.property(levels, side, side, (pixels, width, height) => {
    const drift = mean(reds(resize(greys(11, pixels), { width, height }))) - mean(pixels);
    expect(Math.abs(drift)).toBeLessThan(0.51);
  });
  fc.assert(property, { seed: 1 });
});

test('filters agree with a worked example', () => {
  const ramp = planeOf({ width: 4, height: 3 }, (pixel) => pixel);
  expect(boxFilter(ramp, 1).values[5]).toBe(5);
  expect(boxFilter(ramp, 1).values[0]).toBe(2.5);
  expect([...minFilter(ramp, 1).values]).toEqual([0, 0, 1, 2, 0, 0, 1, 2, 4, 4, 5, 6]);
  const { across, down } = gradientsOf(ramp);
  expect([across.values[5], down.values[5]]).toEqual([1, 4]);
  expect([...cellMeans(ramp, { width: 2, height: 1 })]).toEqual([4.5, 6.5]);
});

test('colours convert as the standards say', () => {
  expect(LINEAR_LIGHT[128]).toBeCloseTo(0.2159, 4);
  expect(byteOfLight(LINEAR_LIGHT[200])).toBeCloseTo(200, 3);
  const azure = hsvPlanes({ width: 1, height: 1, data: Uint8ClampedArray.of(0, 100, 200, 255) });
  expect(azure.hue.values[0] * 360).toBeCloseTo(210);
  expect(azure.saturation.values[0]).toBe(1);
});
