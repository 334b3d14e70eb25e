import { blankPlane, type ImagePlane, type RgbImage } from './image';

/** The light that each sRGB byte stands for, from 0 to 1. Haze and exposure act on light, not on bytes. */
export const LINEAR_LIGHT = Float32Array.from({ length: 256 }, (_, byte) =>
  byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
);

const AS_STORED = Float32Array.from({ length: 256 }, (_, byte) => byte / 255);

/** The inverse of `LINEAR_LIGHT`, before rounding. */
export function byteOfLight(light: number): number {
  return 255 * (light <= 0.003_130_8 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);
}

/** Red, green and blue from 0 to 1, as stored or through a table such as `LINEAR_LIGHT`. */
export function rgbPlanes(image: RgbImage, levels = AS_STORED): [ImagePlane, ImagePlane, ImagePlane] {
  const [red, green, blue] = [blankPlane(image), blankPlane(image), blankPlane(image)];
  for (let pixel = 0; pixel < red.values.length; pixel++) {
    red.values[pixel] = levels[image.data[4 * pixel]];
    green.values[pixel] = levels[image.data[4 * pixel + 1]];
    blue.values[pixel] = levels[image.data[4 * pixel + 2]];
  }
  return [red, green, blue];
}

/** Brightness from 0 to 1, as stored or through a table such as `LINEAR_LIGHT`. */
export function greyPlane(image: RgbImage, levels = AS_STORED): ImagePlane {
  const grey = blankPlane(image);
  const { data } = image;
  for (let pixel = 0, at = 0; at < data.length; pixel++, at += 4) {
    grey.values[pixel] =
      0.2126 * levels[data[at]] + 0.7152 * levels[data[at + 1]] + 0.0722 * levels[data[at + 2]];
  }
  return grey;
}

/** Each from 0 to 1. Hue runs from red through green (1/3) and blue (2/3), and is 0 for a grey. */
export function hsvPlanes(image: RgbImage): { hue: ImagePlane; saturation: ImagePlane; value: ImagePlane } {
  const [hue, saturation, value] = [blankPlane(image), blankPlane(image), blankPlane(image)];
  const { data } = image;
  for (let pixel = 0, at = 0; at < data.length; pixel++, at += 4) {
    const red = data[at];
    const green = data[at + 1];
    const blue = data[at + 2];
    const most = Math.max(red, green, blue);
    const range = most - Math.min(red, green, blue);
    value.values[pixel] = most / 255;
    if (!range) continue;
    saturation.values[pixel] = range / most;
    let sixths = 4 + (red - green) / range;
    if (most === red) sixths = (6 + (green - blue) / range) % 6;
    else if (most === green) sixths = 2 + (blue - red) / range;
    hue.values[pixel] = sixths / 6;
  }
  return { hue, saturation, value };
}
