import { range } from 'd3';
import { SPECTRAL_BANDS, type Grid, type Scaling, type Scene, type SpectralBand } from '../../core/flood';
import type { Progress } from '../../core/progress';
import { judgeScaling, type ScalingHints } from './judge-scaling';

/** Stored units in a reflectance of 1. */
export const WHITE = 10_000;
export const NO_DATA = -32_768;

/** Four bands in ten-thousandths, row by row. A pixel without data has `NO_DATA` in all of them. */
export interface Reflectance extends Grid, Record<SpectralBand, Int16Array> {
  scaling: Scaling;
}

type StoredBands = Record<SpectralBand, ArrayLike<number>>;

const SAMPLES = 2000;

/** A step through `length` pixels that takes about `count` of them and does not keep to a few columns. */
function sampleStep({ width, height }: Grid, count: number): number {
  const step = Math.ceil((width * height) / count);
  return step > 2 && width % step === 0 ? step + 1 : step;
}

/** About `count` evenly spread pixels, less those without data. */
export function seenSample(scene: Reflectance, count: number): number[] {
  return range(0, scene.nir.length, sampleStep(scene, count)).filter((pixel) => scene.nir[pixel] !== NO_DATA);
}

/** Also true of NaN, and of the −9999 and lower that many files use without declaring it. */
const isVoid = (value: number, noData?: number): boolean =>
  !(value > -9999 && value < Infinity) || (value === noData && value !== 0);

/** Zero is a real reading of dark water in one band, and the edge of the image in all four. */
function isMissing({ blue, green, red, nir }: StoredBands, pixel: number, noData?: number): boolean {
  if (blue[pixel] === 0 && green[pixel] === 0 && red[pixel] === 0 && nir[pixel] === 0) return true;
  return (
    isVoid(blue[pixel], noData) ||
    isVoid(green[pixel], noData) ||
    isVoid(red[pixel], noData) ||
    isVoid(nir[pixel], noData)
  );
}

/** The scaling that the values allow. Undefined where they leave it open. */
export function scalingOf(
  stored: StoredBands,
  grid: Grid,
  { noData, ...hints }: ScalingHints & { noData?: number } = {},
): Scaling | undefined {
  const { blue, green, red, nir } = stored;
  const sample = range(0, grid.width * grid.height, sampleStep(grid, SAMPLES))
    .filter((pixel) => !isMissing(stored, pixel, noData))
    .map((pixel) => ({ blue: blue[pixel], green: green[pixel], red: red[pixel], nir: nir[pixel] }));
  return judgeScaling(sample, { signed: nir instanceof Int16Array, ...hints });
}

export function toReflectance(
  stored: StoredBands,
  grid: Grid,
  { noData, scaling }: { noData?: number; scaling: Scaling },
): Reflectance {
  const length = grid.width * grid.height;
  const [scale, offset] = [scaling.scale * WHITE, scaling.offset * WHITE];
  const [blue, green, red, nir] = SPECTRAL_BANDS.map((band) => {
    const [from, to] = [stored[band], new Int16Array(length)];
    for (let pixel = 0; pixel < length; pixel++) {
      // Atmospheric correction leaves dark water slightly below zero.
      const value = from[pixel] * scale + offset + 0.5;
      to[pixel] = value < 0 ? 0 : value > 2 * WHITE ? 2 * WHITE : value;
    }
    return to;
  });
  for (let pixel = 0; pixel < length; pixel++) {
    if (isMissing(stored, pixel, noData)) blue[pixel] = green[pixel] = red[pixel] = nir[pixel] = NO_DATA;
  }
  return { ...grid, blue, green, red, nir, scaling };
}

/** A normalised difference that stays calm where both bands are nearly black. */
export const contrast = (first: number, second: number): number =>
  (first - second) / (first + second + 0.01 * WHITE);

/** Gets a scene's pixels out of its files. */
export interface SceneReader {
  /** Throws `Unanswered` where the file leaves its bands or its offset open. */
  reflectance: (scene: Scene, progress?: Progress) => Promise<Reflectance>;
  /** The true mask of a scene that has one. */
  truth: (scene: Scene) => Promise<Uint8Array>;
}
