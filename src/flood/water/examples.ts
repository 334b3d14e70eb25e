import { seededRandom } from '../../core/random';
import { takeRows } from '../../core/rows';
import { tilesOf, wholeOf } from '../../vision/raster/tiles';
import { UNSEEN } from './mask';
import { featureExtractor, type Survey } from './pixel-features';

/** Features are worked out for blocks of this many pixels a side. */
const BLOCK = 256;

/** The labelled pixels of one block. */
export interface LabelledPixels {
  features: Float32Array[];
  labels: Uint8Array;
}

/** About `count` of the pixels that a true mask labels. */
export function examplesFromMask(survey: Survey, truth: Uint8Array, count: number): LabelledPixels[] {
  let labelled = 0;
  for (let pixel = 0; pixel < truth.length; pixel++) if (truth[pixel] !== UNSEEN) labelled++;
  const chance = count / labelled;
  const { uniform } = seededRandom(survey.darkNir + survey.brightNir);
  return tilesOf(wholeOf(survey.scene), BLOCK).flatMap((tile) => {
    const pixels: number[] = [];
    for (let row = tile.top; row < tile.bottom; row++) {
      const first = row * survey.scene.width;
      for (let pixel = first + tile.left; pixel < first + tile.right; pixel++) {
        if (truth[pixel] !== UNSEEN && survey.ruled[pixel] !== UNSEEN && uniform() < chance)
          pixels.push(pixel);
      }
    }
    return pixels.length
      ? { features: featureExtractor(survey, tile)(pixels), labels: takeRows(truth, pixels) }
      : [];
  });
}
