import { expect, test } from 'vitest';
import { colourDescriptor } from '../../src/vision/descriptors/colour';
import { edgeDescriptor } from '../../src/vision/descriptors/edges';
import { textureDescriptor } from '../../src/vision/descriptors/texture';
import { blankImage, planeOf } from '../../src/vision/image';

const size = { width: 14, height: 14 };
/** The bins of the middle band that hold anything. */
function filled(descriptor: number[]) {
  const bins = descriptor.length / 3;
  return descriptor.slice(bins, 2 * bins).flatMap((share, bin) => (share ? bin : []));
}

test('white is the palest grey, and pure blue the ninth strong hue', () => {
  const image = blankImage(size);
  expect(filled(colourDescriptor(image))).toEqual([4]);
  expect(
    filled(colourDescriptor({ ...image, data: image.data.map((_, i) => (i % 4 < 2 ? 0 : 255)) })),
  ).toEqual([5 + 12 + 8]);
});

test('level and upright edges fall in the first and last slants', () => {
  expect(filled(edgeDescriptor(planeOf(size, (pixel) => 0.05 * Math.floor(pixel / 14))))).toEqual([6]);
  expect(filled(edgeDescriptor(planeOf(size, (pixel) => 0.05 * (pixel % 14))))).toEqual([10]);
});

test('a flat has no brighter neighbours, and a slope has three', () => {
  expect(filled(textureDescriptor(planeOf(size, () => 0.5)))).toEqual([0]);
  expect(filled(textureDescriptor(planeOf(size, (pixel) => 0.05 * (pixel % 14))))).toEqual([3]);
});
