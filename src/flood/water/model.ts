import { sum } from 'd3';
import { messages } from '../../core/messages';
import { Problem } from '../../core/problem';
import { noProgress, type Progress } from '../../core/progress';
import { fitBoosting } from '../../learn/boosting/fit';
import type { BoostedTrees } from '../../learn/boosting/model';
import type { LabelledPixels } from './examples';
import { DRY, WATER } from './mask';

const text = messages('floodTraining', {
  oneKind: {
    en: 'Training needs both water and dry land in the masks.',
    ja: '学習に使うマスクには、水域と陸地の両方が必要です。',
  },
});

/** Fixed, since tuning them for each study took most of the time and did no better on held-out patches. */
const BOOSTING = {
  loss: 'logistic',
  trees: 150,
  depth: 8,
  learningRate: 0.15,
  rowShare: 0.25,
  columnShare: 0.3,
} as const;

/** Gives the probability that a pixel is water. */
export type WaterModel = BoostedTrees;

function stacked(blocks: readonly LabelledPixels[]): LabelledPixels {
  const labels = new Uint8Array(sum(blocks, (block) => block.labels.length));
  const features = blocks[0].features.map(() => new Float32Array(labels.length));
  let row = 0;
  for (const block of blocks) {
    block.features.forEach((column, i) => features[i].set(column, row));
    labels.set(block.labels, row);
    row += block.labels.length;
  }
  return { features, labels };
}

export function fitWaterModel(
  blocks: readonly LabelledPixels[],
  progress: Progress = noProgress,
): WaterModel {
  if (![WATER, DRY].every((kind) => blocks.some(({ labels }) => labels.includes(kind))))
    throw new Problem(text.oneKind);
  const { features, labels } = stacked(blocks);
  return fitBoosting(features, labels, { ...BOOSTING, progress });
}
