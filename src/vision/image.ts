/** An opaque sRGB picture, row by row, four bytes a pixel as in `ImageData`. The fourth is not read. */
export interface RgbImage {
  width: number;
  height: number;
  data: Uint8ClampedArray<ArrayBuffer>;
}

/** One number for each pixel, row by row. */
export interface ImagePlane {
  width: number;
  height: number;
  values: Float32Array;
}

export type Size = Pick<ImagePlane, 'width' | 'height'>;

export function blankImage({ width, height }: Size): RgbImage {
  return { width, height, data: new Uint8ClampedArray(4 * width * height).fill(255) };
}

export function blankPlane({ width, height }: Size): ImagePlane {
  return { width, height, values: new Float32Array(width * height) };
}

export function planeOf(size: Size, valueAt: (pixel: number) => number): ImagePlane {
  const plane = blankPlane(size);
  for (let pixel = 0; pixel < plane.values.length; pixel++) plane.values[pixel] = valueAt(pixel);
  return plane;
}

/** The mean of each cell of a grid laid over the plane, row by row. */
export function cellMeans({ width, height, values }: ImagePlane, grid: Size): Float32Array {
  const sums = new Float32Array(grid.width * grid.height);
  const counts = new Uint32Array(sums.length);
  const columns = Uint16Array.from({ length: width }, (_, x) => ((x + 0.5) * grid.width) / width);
  for (let y = 0; y < height; y++) {
    const row = Math.floor(((y + 0.5) * grid.height) / height) * grid.width;
    for (let x = 0; x < width; x++) {
      sums[row + columns[x]] += values[y * width + x];
      counts[row + columns[x]]++;
    }
  }
  return sums.map((sum, cell) => sum / (counts[cell] || 1));
}
