import type { Size } from '../image';

interface HistogramLayout {
  /** How many horizontal bands the picture is cut into: sky, middle distance and ground differ. */
  bands: number;
  bins: number;
}

/** The square root of the share of each band's pixels in each bin. The root keeps common bins from ruling. */
export function bandHistograms(
  { width, height }: Size,
  { bands, bins }: HistogramLayout,
  binOf: (pixel: number) => number,
): number[] {
  const counts = new Float32Array(bands * bins);
  for (let y = 0; y < height; y++) {
    const first = Math.floor((y * bands) / height) * bins;
    for (let pixel = y * width; pixel < (y + 1) * width; pixel++) counts[first + binOf(pixel)]++;
  }
  return Array.from(counts, (count) => Math.sqrt((count * bands) / (width * height)));
}
