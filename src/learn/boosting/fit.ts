import { sum } from 'd3';
import { noProgress, type Progress } from '../../core/progress';
import { binColumn, binEdges } from './bins';
import { Grower } from './grower';
import { baseScore, updateSlopes, type Targets } from './loss';
import {
  DEFAULT_BOOSTING,
  MAX_DEPTH,
  NO_SPLIT,
  type BoostedTrees,
  type BoostingSettings,
  type Features,
} from './model';
import { knownRows } from '../rows';

export interface BoostingOptions extends Partial<BoostingSettings> {
  /** Only their ratios matter. */
  weights?: ArrayLike<number>;
  progress?: Progress;
}

/** Gradient-boosted trees on histograms. Rows whose target is NaN or whose weight is 0 are left out. */
export function fitBoosting(
  features: Features,
  target: ArrayLike<number>,
  options: BoostingOptions = {},
): BoostedTrees {
  const settings = { ...DEFAULT_BOOSTING, ...options };
  const { loss, trees, depth, progress = noProgress } = settings;
  if (!(depth >= 1 && depth <= MAX_DEPTH)) throw new RangeError(`Tree depth runs from 1 to ${MAX_DEPTH}`);
  const known = knownRows(features, target, options.weights);
  const targets: Targets = { loss, target: known.target, weights: known.weights };
  const grown = features.length && known.target.length ? trees : 0;
  const model: BoostedTrees = {
    loss,
    depth,
    base: baseScore(targets),
    edges: known.features.map(binEdges),
    splits: new Int32Array(grown << depth).fill(NO_SPLIT),
    leaves: new Float32Array(grown << depth),
    importance: new Float32Array(features.length),
  };
  if (!grown) return model;

  const bins = known.features.map((column, i) => binColumn(column, model.edges[i]));
  const grower = new Grower(model, bins, settings);
  for (let tree = 0; tree < trees; tree++) {
    updateSlopes(targets, grower.scores, grower.slopes);
    grower.grow(tree);
    progress((tree + 1) / trees);
  }
  const gain = sum(model.importance) || 1;
  return { ...model, importance: model.importance.map((part) => part / gain) };
}
