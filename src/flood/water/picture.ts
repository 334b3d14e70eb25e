import type { SpectralBand, Grid } from '../../core/flood';
import type { RgbImage } from '../../vision/image';
import { pathRadianceOf } from './haze';
import { quantileOf } from '../../learn/quantile';
import { NO_DATA, seenSample, WHITE, type Reflectance } from './reflectance';

const LONGEST_SIDE = 1280;
const SAMPLES = 5000;
/** A scene of nothing but water must stay dark. */
const LEAST_RANGE = 0.1 * WHITE;

/** A picture of a grid that fits a screen, each pixel painted after the nearest of the grid's. */
function pictureOf(
  grid: Grid,
  paint: (data: Uint8ClampedArray, at: number, pixel: number) => void,
): RgbImage {
  const step = Math.max(1, Math.max(grid.width, grid.height) / LONGEST_SIDE);
  const [width, height] = [grid.width, grid.height].map((side) => Math.ceil(side / step));
  const data = new Uint8ClampedArray(4 * width * height);
  for (let y = 0, at = 0; y < height; y++) {
    const first = Math.floor(((y + 0.5) * grid.height) / height) * grid.width;
    for (let x = 0; x < width; x++, at += 4)
      paint(data, at, first + Math.floor(((x + 0.5) * grid.width) / width));
  }
  return { width, height, data };
}

/** In natural colour, or with near infrared shown as red. It is clear where there is no data. */
export function pictureOfScene(scene: Reflectance, infrared: boolean): RgbImage {
  const shown: SpectralBand[] = infrared ? ['nir', 'red', 'green'] : ['red', 'green', 'blue'];
  const sample = seenSample(scene, SAMPLES);
  const haze = pathRadianceOf(scene, sample);
  const [bands, blacks] = [shown.map((band) => scene[band]), shown.map((band) => haze[band])];
  // All bands are stretched alike, so that colours stay true.
  const whites = bands.map(
    (band, i) =>
      (quantileOf(
        sample.map((pixel) => band[pixel]),
        0.985,
      ) || 0) - blacks[i],
  );
  const range = Math.max(LEAST_RANGE, ...whites);
  const tones = Uint8ClampedArray.from(
    { length: 2 * WHITE + 1 },
    (_, value) => 255 * (value / range) ** 0.85,
  );
  return pictureOf(scene, (data, at, pixel) => {
    if (scene.nir[pixel] === NO_DATA) return;
    for (let i = 0; i < 3; i++) data[at + i] = tones[Math.max(0, bands[i][pixel] - blacks[i]) | 0];
    data[at + 3] = 255;
  });
}

/** `colours` has red, green, blue and alpha for each value of the mask that is not clear. */
export function pictureOfMask(mask: Uint8Array, grid: Grid, colours: Record<number, number[]>): RgbImage {
  return pictureOf(grid, (data, at, pixel) => colours[mask[pixel]] && data.set(colours[mask[pixel]], at));
}
