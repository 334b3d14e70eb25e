import { greatest, range, sum } from 'd3';
import type { Grid, Stroke } from '../../core/flood';
import { messages } from '../../core/messages';
import { Problem } from '../../core/problem';
import { noProgress, stage, type Progress } from '../../core/progress';
import { seededRandom } from '../../core/random';
import { fitBoosting } from '../../learn/boosting/fit';
import type { BoostedTrees } from '../../learn/boosting/model';
import { predictBoosting } from '../../learn/boosting/predict';
import { groupedFolds } from '../../learn/folds';
import { takeRows } from '../../learn/rows';
import { blankCanvas, paintLine } from '../grid/paint';
import { tilesOf, wholeOf } from '../grid/tiles';
import { overlapOf, pooledIou } from '../metrics';
import { DRY, UNSEEN, WATER } from './mask';
import { describerOf, FEATURE_COUNT, type Survey } from './pixel-features';

const text = messages('floodTraining', {
  oneKind: {
    en: 'The masks to train on must show both water and dry land.',
    ja: '学習に使うマスクには、水域と陸地の両方が必要です。',
  },
});

/** How many pixels are learnt from, in all. Neighbours say much the same, so more would add little. */
export const MOST_EXAMPLES = 120_000;
/** Cross-validation holds out whole blocks of this many pixels a side. */
const BLOCK = 128;
const FOLDS = 3;
const DEPTHS = [3, 5, 7];
const THRESHOLDS = range(0.3, 0.71, 0.05);
/** Settings are compared on one example in this many. */
const TUNING_STEP = 4;

/** The labelled pixels of one block. */
export interface Examples {
  features: Float32Array[];
  labels: Uint8Array;
}

/** Takes each pixel that the mask labels with the chance that `chanceOf` gives it. */
function sample(survey: Survey, mask: Uint8Array, chanceOf: (pixel: number) => number): Examples[] {
  const { uniform } = seededRandom(survey.darkNir + survey.brightNir);
  return tilesOf(wholeOf(survey.scene), BLOCK).flatMap((tile) => {
    const pixels: number[] = [];
    for (let row = tile.top; row < tile.bottom; row++) {
      const first = row * survey.scene.width;
      for (let pixel = first + tile.left; pixel < first + tile.right; pixel++) {
        if (mask[pixel] !== UNSEEN && survey.ruled[pixel] !== UNSEEN && uniform() < chanceOf(pixel)) pixels.push(pixel);
      }
    }
    return pixels.length ? { features: describerOf(survey, tile)(pixels), labels: takeRows(mask, pixels) } : [];
  });
}

/** About `count` of the pixels that a true mask labels. */
export function examplesFromMask(survey: Survey, truth: Uint8Array, count: number): Examples[] {
  const chance = count / truth.reduce((labelled, value) => labelled + Number(value !== UNSEEN), 0);
  return sample(survey, truth, () => chance);
}

/** The mask that strokes paint, unseen elsewhere. A later stroke covers an earlier one. */
export function paintStrokes(grid: Grid, strokes: readonly Stroke[]): Uint8Array {
  const canvas = blankCanvas(grid, UNSEEN);
  for (const stroke of strokes) paintLine(canvas, stroke, stroke.water ? WATER : DRY);
  return canvas.values;
}

const STROKE_EXAMPLES = 10_000;

/**
 * A few strokes leave most kinds of ground unlabelled, so the untrained mask speaks for the rest of the scene with
 * as many examples. Where the two disagree about a kind of ground, the denser strokes win.
 */
export function examplesFromStrokes(survey: Survey, strokes: readonly Stroke[]): Examples[] {
  const painted = paintStrokes(survey.scene, strokes);
  const paintedCount = painted.reduce((count, value) => count + Number(value !== UNSEEN), 0);
  const ruledChance = Math.min(paintedCount, STROKE_EXAMPLES) / painted.length;
  const mask = painted.map((value, pixel) => (value === UNSEEN ? survey.ruled[pixel] : value));
  return sample(survey, mask, (pixel) => (painted[pixel] === UNSEEN ? ruledChance : STROKE_EXAMPLES / paintedCount));
}

export interface WaterModel {
  trees: BoostedTrees;
  /** The probability above which a pixel is water. */
  threshold: number;
}

function stacked(blocks: readonly Examples[], step = 1): Examples & { block: Uint32Array } {
  const count = sum(blocks, ({ labels }) => Math.ceil(labels.length / step));
  const features = range(FEATURE_COUNT).map(() => new Float32Array(count));
  const [labels, block] = [new Uint8Array(count), new Uint32Array(count)];
  let row = 0;
  blocks.forEach((examples, index) => {
    for (let from = 0; from < examples.labels.length; from += step, row++) {
      for (let column = 0; column < FEATURE_COUNT; column++) features[column][row] = examples.features[column][from];
      [labels[row], block[row]] = [examples.labels[from], index];
    }
  });
  return { features, labels, block };
}

const BOOSTING = { loss: 'logistic', trees: 100, rowShare: 0.5, columnShare: 0.5, leafRows: 20 } as const;

/** The depth and the threshold with the best pooled IoU on held-out blocks. */
function tune(blocks: readonly Examples[], progress: Progress): { depth: number; threshold: number } {
  if (blocks.length < 2 * FOLDS) return { depth: 5, threshold: 0.5 };
  const { features, labels, block } = stacked(blocks, TUNING_STEP);
  const trials = DEPTHS.flatMap((depth, tried) => {
    const heldOut = new Float32Array(labels.length);
    for (const { train, test } of groupedFolds(block, FOLDS)) {
      const at = (rows: Uint32Array): Float32Array[] => features.map((column) => takeRows(column, rows));
      const trees = fitBoosting(at(train), takeRows(labels, train), { ...BOOSTING, depth });
      predictBoosting(trees, at(test)).forEach((probability, i) => (heldOut[test[i]] = probability));
    }
    progress((tried + 1) / DEPTHS.length);
    return THRESHOLDS.map((threshold) => {
      const found = labels.map((_, row) => (heldOut[row] > threshold ? WATER : DRY));
      return { depth, threshold, iou: pooledIou([overlapOf(found, labels)]) };
    });
  });
  // A perfect score at several thresholds is best served by the middle one.
  return greatest(trials, ({ iou, threshold }) => iou - 1e-3 * Math.abs(threshold - 0.5))!;
}

export function trainOnPixels(blocks: readonly Examples[], progress: Progress = noProgress): WaterModel {
  const { features, labels } = stacked(blocks);
  if (!labels.includes(WATER) || !labels.includes(DRY)) throw new Problem(text.oneKind);
  const { depth, threshold } = tune(blocks, stage(progress, 0, 0.6));
  return { threshold, trees: fitBoosting(features, labels, { ...BOOSTING, depth, progress: stage(progress, 0.6, 1) }) };
}
