import { noProgress, type Progress } from '../../core/progress';
import { predictBoosting } from '../../learn/boosting/predict';
import { tilesOf, wholeOf, type Tile } from '../../vision/raster/tiles';
import { despeckle } from './clean-up';
import { DRY, UNSEEN, WATER } from './mask';
import { featureExtractor, type Survey } from './pixel-features';
import { WHITE } from './reflectance';
import type { WaterModel } from './model';

const TILE = 256;
/** IoU is highest where a pixel counts from a probability of IoU / (1 + IoU), and real scenes reach about 0.7. */
const THRESHOLD = 0.4;
/**
 * A cell's pixels share one verdict when its two most unlike pixels agree beyond doubt, which is this share of the
 * way from the threshold to certainty. Other cells are cut smaller, and in the end judged pixel by pixel.
 */
const LEVELS = [
  { side: 8, doubt: 0.6 },
  { side: 4, doubt: 0.3 },
];

/** Of the cell's pixels with data, the one most like water and the one least like it. */
function extremesOf({ scene: { green, nir, width }, ruled }: Survey, cell: Tile): number[] {
  let [wettest, driest, least, most] = [-1, -1, Infinity, -Infinity];
  for (let row = cell.top; row < cell.bottom; row++) {
    for (let pixel = row * width + cell.left; pixel < row * width + cell.right; pixel++) {
      if (ruled[pixel] === UNSEEN) continue;
      const dryness = nir[pixel] - green[pixel] / 2 - (ruled[pixel] === WATER ? WHITE : 0);
      if (dryness < least) [wettest, least] = [pixel, dryness];
      if (dryness > most) [driest, most] = [pixel, dryness];
    }
  }
  return wettest < 0 ? [] : [wettest, driest];
}

function seenPixelsOf({ scene, ruled }: Survey, cells: readonly Tile[]): number[] {
  const pixels: number[] = [];
  for (const { left, top, right, bottom } of cells) {
    for (let row = top; row < bottom; row++) {
      for (let pixel = row * scene.width + left; pixel < row * scene.width + right; pixel++) {
        if (ruled[pixel] !== UNSEEN) pixels.push(pixel);
      }
    }
  }
  return pixels;
}

function classifyTile(survey: Survey, trees: WaterModel, tile: Tile, mask: Uint8Array): void {
  const featuresOf = featureExtractor(survey, tile);
  let doubtful = [tile];
  for (const { side, doubt } of LEVELS) {
    const cells = doubtful
      .flatMap((area) => tilesOf(area, side))
      .map((cell) => ({ cell, extremes: extremesOf(survey, cell) }))
      .filter(({ extremes }) => extremes.length);
    const probes = predictBoosting(trees, featuresOf(cells.flatMap(({ extremes }) => extremes)));
    const [wet, dry]: Tile[][] = [[], []];
    doubtful = [];
    cells.forEach(({ cell }, i) => {
      if (Math.min(probes[2 * i], probes[2 * i + 1]) > THRESHOLD + doubt * (1 - THRESHOLD)) wet.push(cell);
      else (Math.max(probes[2 * i], probes[2 * i + 1]) < THRESHOLD * (1 - doubt) ? dry : doubtful).push(cell);
    });
    for (const pixel of seenPixelsOf(survey, wet)) mask[pixel] = WATER;
    for (const pixel of seenPixelsOf(survey, dry)) mask[pixel] = DRY;
  }
  const pixels = seenPixelsOf(survey, doubtful);
  predictBoosting(trees, featuresOf(pixels)).forEach((probability, i) => {
    mask[pixels[i]] = probability > THRESHOLD ? WATER : DRY;
  });
}

/** The trained mask. Most of a scene is plainly wet or dry, so only cells near a shore are judged pixel by pixel. */
export function classifyWater(
  survey: Survey,
  model: WaterModel,
  progress: Progress = noProgress,
): Uint8Array {
  const mask = survey.ruled.slice();
  const tiles = tilesOf(wholeOf(survey.scene), TILE);
  tiles.forEach((tile, i) => {
    classifyTile(survey, model, tile, mask);
    progress((i + 1) / tiles.length);
  });
  despeckle(mask, survey.scene);
  return mask;
}
