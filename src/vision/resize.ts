import { blankImage, type RgbImage, type Size } from './image';

/** Each new pixel is the mean of the area that it covers, so fine detail does not alias. */
export function resize(image: RgbImage, size: Size): RgbImage {
  if (size.width === image.width && size.height === image.height) return image;
  const resized = blankImage(size);
  const [across, down] = [image.width / size.width, image.height / size.height];
  const band = new Float32Array(4 * image.width);
  const { data } = image;
  for (let y = 0; y < size.height; y++) {
    band.fill(0);
    const [top, bottom] = [y * down, Math.min(image.height, (y + 1) * down)];
    for (let row = Math.floor(top); row < bottom; row++) {
      const share = (Math.min(bottom, row + 1) - Math.max(top, row)) / (across * down);
      const start = row * band.length;
      for (let at = 0; at < band.length; at += 4) {
        band[at] += share * data[start + at];
        band[at + 1] += share * data[start + at + 1];
        band[at + 2] += share * data[start + at + 2];
      }
    }
    for (let x = 0; x < size.width; x++) {
      const left = x * across;
      const right = Math.min(image.width, left + across);
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let column = Math.floor(left); column < right; column++) {
        const share = Math.min(right, column + 1) - Math.max(left, column);
        red += share * band[4 * column];
        green += share * band[4 * column + 1];
        blue += share * band[4 * column + 2];
      }
      const at = 4 * (y * size.width + x);
      resized.data[at] = red;
      resized.data[at + 1] = green;
      resized.data[at + 2] = blue;
    }
  }
  return resized;
}

/** Keeps the shape, and never enlarges. */
export function shrinkToFit(image: RgbImage, longestSide: number): RgbImage {
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
  return resize(image, { width: scaled(image.width), height: scaled(image.height) });
}
