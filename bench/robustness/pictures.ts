import { join } from 'node:path';
import { deviation, mean, range } from 'd3';
import sharp from 'sharp';
import { seededRandom, type Random } from '../../src/core/random';
import { rgbPlanes } from '../../src/vision/colour';
import { gradientsOf, minFilter } from '../../src/vision/filters';
import { planeOf, type RgbImage } from '../../src/vision/image';
import { shrinkToFit } from '../../src/vision/resize';

/** A share of the picture's sides. `across` and `down` place it, from 0 to 1. */
function cropped({ width, height, data }: RgbImage, share: number, [across, down] = [0.5, 0.5]): RgbImage {
  const size = { width: Math.round(share * width), height: Math.round(share * height) };
  const [left, top] = [Math.round(across * (width - size.width)), Math.round(down * (height - size.height))];
  const kept = new Uint8ClampedArray(4 * size.width * size.height);
  for (let y = 0; y < size.height; y++) {
    const from = 4 * ((top + y) * width + left);
    kept.set(data.subarray(from, from + 4 * size.width), 4 * y * size.width);
  }
  return { ...size, data: kept };
}

/** What another camera, or another hand, would make of the same scene. */
export const CAMERAS = {
  same: (image) => image,
  narrow: (image) => cropped(image, 0.7),
  small: (image) => shrinkToFit(image, Math.max(image.width, image.height) / 3),
  shaken: (image, { uniform }) => cropped(image, 0.85, [uniform(), uniform()]),
  unsteady: (image, { normal }) => {
    const exposure = Math.exp(0.1 * normal());
    const gains = range(4).map(() => exposure * Math.exp(0.02 * normal()));
    return { ...image, data: image.data.map((byte, at) => byte * gains[at % 4]) };
  },
} satisfies Record<string, (image: RgbImage, random: Random) => RgbImage>;

export type Camera = keyof typeof CAMERAS;

export async function describeAll(
  folder: string,
  names: string[],
  camera: Camera,
  describe: (image: RgbImage) => ArrayLike<number>,
): Promise<number[][]> {
  const random = seededRandom(1);
  const described = [];
  for (const name of names) {
    const { data, info } = await sharp(join(folder, name))
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    described.push(
      Array.from(describe(CAMERAS[camera]({ ...info, data: new Uint8ClampedArray(data) }, random))),
    );
  }
  return described;
}

/** The references' descriptor: the mean and deviation of colour, dark channel and contrast in three bands. */
export function plainLook(image: RgbImage): number[] {
  const colours = rgbPlanes(image);
  const [red, green, blue] = colours.map(({ values }) => values);
  const least = planeOf(image, (i) => Math.min(red[i], green[i], blue[i]));
  const chroma = planeOf(image, (i) => Math.max(red[i], green[i], blue[i]) - least.values[i]);
  const { across, down } = gradientsOf(planeOf(image, (i) => (red[i] + green[i] + blue[i]) / 3));
  const planes = [
    ...[...colours, minFilter(least, 3), chroma].map(({ values }) => values),
    ...[down, across].map(({ values }) => values.map(Math.abs)),
  ];
  const rowAt = (band: number): number => image.width * Math.ceil((band * image.height) / 3);
  return planes.flatMap((values) =>
    range(3).flatMap((band) => {
      const own = values.subarray(rowAt(band), rowAt(band + 1));
      return [mean(own)!, deviation(own)!];
    }),
  );
}
