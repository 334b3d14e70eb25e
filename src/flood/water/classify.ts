import { noProgress, type Progress } from '../../core/progress';
import { predictBoosting } from '../../learn/boosting/predict';
import { tilesOf, wholeOf, type Tile } from '../grid/tiles';
import { DRY, UNSEEN, WATER } from './mask';
import { describerOf, type Survey } from './pixel-features';
import { WHITE } from './reflectance';
import type { WaterModel } from './train';

const TILE = 256;
/** The side of a cell, whose pixels share one verdict when its two most unlike pixels agree beyond doubt. */
const CELL = 8;
/** How far from the threshold, as a share of the way to certainty, is beyond doubt. */
const DOUBT = 0.7;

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

function classifyTile(survey: Survey, { trees, threshold }: WaterModel, tile: Tile, mask: Uint8Array): void {
  const describe = describerOf(survey, tile);
  const cells = tilesOf(tile, CELL)
    .map((cell) => ({ cell, extremes: extremesOf(survey, cell) }))
    .filter(({ extremes }) => extremes.length);
  const probes = predictBoosting(trees, describe(cells.flatMap(({ extremes }) => extremes)));
  const doubtful: number[] = [];
  cells.forEach(({ cell }, i) => {
    const wet = Math.min(probes[2 * i], probes[2 * i + 1]) > threshold + DOUBT * (1 - threshold);
    const dry = Math.max(probes[2 * i], probes[2 * i + 1]) < threshold * (1 - DOUBT);
    for (let row = cell.top; row < cell.bottom; row++) {
      const first = row * survey.scene.width;
      for (let pixel = first + cell.left; pixel < first + cell.right; pixel++) {
        if (mask[pixel] === UNSEEN) continue;
        if (wet || dry) mask[pixel] = wet ? WATER : DRY;
        else doubtful.push(pixel);
      }
    }
  });
  predictBoosting(trees, describe(doubtful)).forEach((probability, i) => {
    mask[doubtful[i]] = probability > threshold ? WATER : DRY;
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
  return mask;
}
