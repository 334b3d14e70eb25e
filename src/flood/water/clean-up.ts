import type { Grid } from '../../core/flood';
import { nearTo } from '../../vision/raster/grow';
import { countIn, fillRegions, regionsOf, sieve } from '../../vision/raster/regions';
import { DRY, WATER } from './mask';
import { NO_DATA, type Reflectance } from './reflectance';

/** Before the clean-up, marks water that needs no threshold. */
export const PLAIN_WATER = WATER + 1;
/** Fewer pixels than a 3 × 3 block are as likely a shadow or a roof. */
export const FEWEST_PIXELS = 9;
/** Far enough from a shore pixel to reach pure water on one side and pure land on the other. */
const SHORE_REACH = 2;

/** A threshold splits any scene in two, so only what joins plain water is believed, and a dry scene stays dry. */
function keepWhatJoinsPlainWater(mask: Uint8Array, grid: Grid): void {
  const wet = regionsOf(mask, grid, WATER, PLAIN_WATER);
  const plain = countIn(wet, mask, PLAIN_WATER);
  fillRegions(mask, wet, (region) => (plain[region] >= FEWEST_PIXELS ? WATER : DRY));
}

function isHalfWater({ nir, width, height }: Reflectance, pixel: number): boolean {
  const [column, row] = [pixel % width, Math.floor(pixel / width)];
  let [darkest, brightest] = [nir[pixel], nir[pixel]];
  for (let y = Math.max(0, row - SHORE_REACH); y <= Math.min(height - 1, row + SHORE_REACH); y++) {
    for (let x = Math.max(0, column - SHORE_REACH); x <= Math.min(width - 1, column + SHORE_REACH); x++) {
      const value = nir[y * width + x];
      if (value > brightest) brightest = value;
      if (value < darkest && value !== NO_DATA) darkest = value;
    }
  }
  return 2 * nir[pixel] < darkest + brightest;
}

/** A bank of grass or sand is brighter than typical land, so its pixels are judged against their own neighbours. */
function addShores(mask: Uint8Array, scene: Reflectance): void {
  const shore = nearTo(mask, scene, WATER);
  for (let pixel = 0; pixel < mask.length; pixel++) {
    if (shore[pixel] && mask[pixel] === DRY && isHalfWater(scene, pixel)) mask[pixel] = WATER;
  }
}

/** Hedges, trees and boats stand out of water that still runs beneath them. This is a morphological closing. */
function closeGaps(mask: Uint8Array, grid: Grid): void {
  const openLand = nearTo(nearTo(mask, grid, WATER), grid, 0);
  for (let pixel = 0; pixel < mask.length; pixel++)
    if (!openLand[pixel] && mask[pixel] === DRY) mask[pixel] = WATER;
  sieve(mask, grid, { from: DRY, to: WATER, fewest: FEWEST_PIXELS });
}

/** Turns verdicts on single pixels into sheets of water. */
export function cleanUp(mask: Uint8Array, scene: Reflectance): void {
  keepWhatJoinsPlainWater(mask, scene);
  addShores(mask, scene);
  closeGaps(mask, scene);
}

/** Removes the specks and pinholes that a classifier leaves by judging each pixel apart. */
export function despeckle(mask: Uint8Array, grid: Grid): void {
  sieve(mask, grid, { from: WATER, to: DRY, fewest: FEWEST_PIXELS });
  sieve(mask, grid, { from: DRY, to: WATER, fewest: FEWEST_PIXELS });
}
