import { median } from 'd3';
import { noProgress, type Progress } from '../../core/progress';
import { countIn, fillRegions, regionsOf, sieve } from '../grid/regions';
import { DRY, UNSEEN, WATER } from './mask';
import { contrast, NO_DATA, sampleStep, WHITE, type Reflectance } from './reflectance';

/** Even water thick with mud reflects less near infrared than this. Cloud, snow and pale roofs reflect more. */
const BRIGHTEST_WATER = 0.2 * WHITE;
/** Nothing but water and deep shade reflects less near infrared than this. */
const DARKEST_LAND = 0.05 * WHITE;
/** Fewer pixels than a 3 × 3 block are as likely a shadow or a roof. */
export const FEWEST_PIXELS = 9;
const TILE_ROWS = 256;
const SAMPLES = 100_000;
/** While regions are judged, marks water that needs no threshold. */
const PLAIN_WATER = WATER + 1;

/** Water alone gets darker from the visible to the near infrared: from green if clear, from red if muddy. */
function isPlainWater(green: number, red: number, nir: number): boolean {
  if (nir < DARKEST_LAND) return nir < 2 * green;
  return nir < BRIGHTEST_WATER && (nir < green || nir < red);
}

/** The look of a pixel that is half this scene's water and half its land. */
export interface Shoreline {
  nir: number;
  ndwi: number;
}

/** Reflectances mix in proportion to area, so half water lies halfway. Undefined in a scene without water. */
export function shorelineOf(scene: Reflectance): Shoreline | undefined {
  const { green, red, nir } = scene;
  const [water, land]: number[][] = [[], []];
  for (let pixel = 0, step = sampleStep(scene, SAMPLES); pixel < nir.length; pixel += step) {
    if (nir[pixel] !== NO_DATA)
      (isPlainWater(green[pixel], red[pixel], nir[pixel]) ? water : land).push(pixel);
  }
  if (!water.length) return undefined;
  const typical = (band: Int16Array, pixels: number[]): number => median(pixels, (pixel) => band[pixel]) ?? 0;
  const halfway = (band: Int16Array): number => (typical(band, water) + typical(band, land)) / 2;
  return { nir: Math.min(BRIGHTEST_WATER, halfway(nir)), ndwi: contrast(halfway(green), halfway(nir)) };
}

/**
 * Finds water without training. Pixels wetter than the scene's own shoreline count only where they join plain
 * water, so a dry scene stays dry however its histogram splits.
 */
export function findWater(scene: Reflectance, progress: Progress = noProgress): Uint8Array {
  const { green, red, nir, width } = scene;
  const shoreline = shorelineOf(scene) ?? { nir: 0, ndwi: 1 };
  const mask = new Uint8Array(nir.length);
  for (let first = 0; first < mask.length; first += TILE_ROWS * width) {
    const end = Math.min(mask.length, first + TILE_ROWS * width);
    for (let pixel = first; pixel < end; pixel++) {
      if (nir[pixel] === NO_DATA) mask[pixel] = UNSEEN;
      else if (isPlainWater(green[pixel], red[pixel], nir[pixel])) mask[pixel] = PLAIN_WATER;
      else if (nir[pixel] < shoreline.nir && contrast(green[pixel], nir[pixel]) > shoreline.ndwi) {
        mask[pixel] = WATER;
      }
    }
    progress((0.7 * end) / mask.length);
  }
  const wet = regionsOf(mask, scene, WATER, PLAIN_WATER);
  const plain = countIn(wet, mask, PLAIN_WATER);
  fillRegions(mask, wet, (region) => (plain[region] >= FEWEST_PIXELS ? WATER : DRY));
  sieve(mask, scene, { from: DRY, to: WATER, fewest: FEWEST_PIXELS });
  progress(1);
  return mask;
}
