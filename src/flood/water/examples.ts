import type { Grid, Stroke } from '../../core/flood';
import { seededRandom } from '../../core/random';
import { takeRows } from '../../core/rows';
import { blankCanvas, paintLine } from '../../vision/raster/paint';
import { tilesOf, wholeOf } from '../../vision/raster/tiles';
import { DRY, UNSEEN, WATER } from './mask';
import { featureExtractor, OWN_FEATURES, type Survey } from './pixel-features';

/** Cross-validation holds out whole blocks of this many pixels a side. */
const BLOCK = 128;
const STROKE_EXAMPLES = 5000;

/** The labelled pixels of one block. */
export interface LabelledPixels {
  features: Float32Array[];
  labels: Uint8Array;
}

/** Takes each pixel that the mask labels with the chance that `chanceOf` gives it. */
function sample(survey: Survey, mask: Uint8Array, chanceOf: (pixel: number) => number): LabelledPixels[] {
  const { uniform } = seededRandom(survey.darkNir + survey.brightNir);
  return tilesOf(wholeOf(survey.scene), BLOCK).flatMap((tile) => {
    const pixels: number[] = [];
    for (let row = tile.top; row < tile.bottom; row++) {
      const first = row * survey.scene.width;
      for (let pixel = first + tile.left; pixel < first + tile.right; pixel++) {
        if (mask[pixel] !== UNSEEN && survey.ruled[pixel] !== UNSEEN && uniform() < chanceOf(pixel))
          pixels.push(pixel);
      }
    }
    return pixels.length
      ? { features: featureExtractor(survey, tile)(pixels), labels: takeRows(mask, pixels) }
      : [];
  });
}

/** About `count` of the pixels that a true mask labels. */
export function examplesFromMask(survey: Survey, truth: Uint8Array, count: number): LabelledPixels[] {
  const chance = count / truth.reduce((labelled, value) => labelled + Number(value !== UNSEEN), 0);
  return sample(survey, truth, () => chance);
}

/** The mask that strokes paint, unseen elsewhere. A later stroke covers an earlier one. */
export function paintStrokes(grid: Grid, strokes: readonly Stroke[]): Uint8Array {
  const canvas = blankCanvas(grid, UNSEEN);
  for (const stroke of strokes) paintLine(canvas, stroke, stroke.water ? WATER : DRY);
  return canvas.values;
}

/**
 * A few strokes leave most kinds of ground unlabelled, so the mask as it stands speaks for the rest of the scene,
 * more thinly. Surroundings are left out, or the trees would learn where a stroke is and not what it covers.
 */
export function examplesFromStrokes(survey: Survey, painted: Uint8Array): LabelledPixels[] {
  const paintedCount = painted.reduce((count, value) => count + Number(value !== UNSEEN), 0);
  const elsewhere = Math.min(paintedCount, STROKE_EXAMPLES) / painted.length;
  const mask = painted.map((value, pixel) => (value === UNSEEN ? survey.ruled[pixel] : value));
  const chanceOf = (pixel: number): number =>
    painted[pixel] === UNSEEN ? elsewhere : STROKE_EXAMPLES / paintedCount;
  return sample(survey, mask, chanceOf).map(({ features, labels }) => ({
    features: features.slice(0, OWN_FEATURES),
    labels,
  }));
}
