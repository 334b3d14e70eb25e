import { greatest, range, sum } from 'd3';
import { messages } from '../../core/messages';
import { Problem } from '../../core/problem';
import { noProgress, stage, type Progress } from '../../core/progress';
import { takeRows } from '../../core/rows';
import { fitBoosting } from '../../learn/boosting/fit';
import type { BoostedTrees } from '../../learn/boosting/model';
import { predictBoosting } from '../../learn/boosting/predict';
import { groupedFolds } from '../../learn/folds';
import { overlapOf, pooledIou } from '../metrics';
import type { LabelledPixels } from './examples';
import { DRY, WATER } from './mask';

const text = messages('floodTraining', {
  oneKind: {
    en: 'Training needs both water and dry land in the masks.',
    ja: '学習に使うマスクには、水域と陸地の両方が必要です。',
  },
});

const FOLDS = 3;
/** From the simplest up. A larger one must earn its time by this much IoU. */
const SIZES = [
  { depth: 4, trees: 60 },
  { depth: 6, trees: 120 },
  { depth: 8, trees: 240 },
];
const WORTHWHILE = 0.002;
const THRESHOLDS = range(0.3, 0.71, 0.05);
/** Settings are compared on one example in this many. */
const TUNING_STEP = 4;

export interface WaterModel {
  trees: BoostedTrees;
  /** The probability above which a pixel is water. */
  threshold: number;
}

function stacked(blocks: readonly LabelledPixels[], step = 1): LabelledPixels & { block: Uint32Array } {
  const count = sum(blocks, ({ labels }) => Math.ceil(labels.length / step));
  const features = (blocks[0]?.features ?? []).map(() => new Float32Array(count));
  const [labels, block] = [new Uint8Array(count), new Uint32Array(count)];
  let row = 0;
  blocks.forEach((examples, index) => {
    for (let from = 0; from < examples.labels.length; from += step, row++) {
      for (let column = 0; column < features.length; column++)
        features[column][row] = examples.features[column][from];
      [labels[row], block[row]] = [examples.labels[from], index];
    }
  });
  return { features, labels, block };
}

const BOOSTING = { loss: 'logistic', rowShare: 0.5, columnShare: 0.3, leafRows: 20 } as const;

interface Settings {
  size: (typeof SIZES)[number];
  threshold: number;
}

/** The size and the threshold with the best pooled IoU on held-out blocks. */
function tune(blocks: readonly LabelledPixels[], progress: Progress): Settings {
  let best = { size: SIZES[0], threshold: 0.5, iou: -Infinity };
  if (blocks.length < 2 * FOLDS) return best;
  const { features, labels, block } = stacked(blocks, TUNING_STEP);
  const at = (rows: Uint32Array): Float32Array[] => features.map((column) => takeRows(column, rows));
  for (const [tried, size] of SIZES.entries()) {
    const heldOut = new Float32Array(labels.length);
    for (const { train, test } of groupedFolds(block, FOLDS)) {
      const trees = fitBoosting(at(train), takeRows(labels, train), { ...BOOSTING, ...size });
      predictBoosting(trees, at(test)).forEach((probability, i) => (heldOut[test[i]] = probability));
    }
    progress((tried + 1) / SIZES.length);
    const trials = THRESHOLDS.map((threshold) => {
      const found = labels.map((_, row) => (heldOut[row] > threshold ? WATER : DRY));
      return { size, threshold, iou: pooledIou([overlapOf(found, labels)]) };
    });
    // A perfect score at several thresholds is best served by the middle one.
    const trial = greatest(trials, ({ iou, threshold }) => iou - 1e-3 * Math.abs(threshold - 0.5))!;
    if (trial.iou < best.iou + WORTHWHILE) break;
    best = trial;
  }
  return best;
}

export function hasBothKinds(blocks: readonly LabelledPixels[]): boolean {
  return [WATER, DRY].every((kind) => blocks.some(({ labels }) => labels.includes(kind)));
}

export function fitWaterModel(
  blocks: readonly LabelledPixels[],
  progress: Progress = noProgress,
): WaterModel {
  if (!hasBothKinds(blocks)) throw new Problem(text.oneKind);
  const { features, labels } = stacked(blocks);
  const { size, threshold } = tune(blocks, stage(progress, 0, 0.4));
  return {
    threshold,
    trees: fitBoosting(features, labels, { ...BOOSTING, ...size, progress: stage(progress, 0.4, 1) }),
  };
}
