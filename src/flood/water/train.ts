import { greatest, range, sum } from 'd3';
import { messages } from '../../core/messages';
import { Problem } from '../../core/problem';
import { noProgress, stage, type Progress } from '../../core/progress';
import { fitBoosting } from '../../learn/boosting/fit';
import type { BoostedTrees } from '../../learn/boosting/model';
import { predictBoosting } from '../../learn/boosting/predict';
import { groupedFolds } from '../../learn/folds';
import { takeRows } from '../../learn/rows';
import { overlapOf, pooledIou } from '../metrics';
import type { Examples } from './examples';
import { DRY, WATER } from './mask';
import { FEATURE_COUNT } from './pixel-features';

const text = messages('floodTraining', {
  oneKind: {
    en: 'Training needs both water and dry land among the masks or strokes.',
    ja: '学習に使うマスクやブラシの線には、水域と陸地の両方が必要です。',
  },
});

const FOLDS = 3;
const DEPTHS = [3, 5, 7];
const THRESHOLDS = range(0.3, 0.71, 0.05);
/** Settings are compared on one example in this many. */
const TUNING_STEP = 4;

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
      for (let column = 0; column < FEATURE_COUNT; column++)
        features[column][row] = examples.features[column][from];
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
  return {
    threshold,
    trees: fitBoosting(features, labels, { ...BOOSTING, depth, progress: stage(progress, 0.6, 1) }),
  };
}
