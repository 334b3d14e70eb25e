// Gradient-boosted decision trees (Friedman 2001), with splits found on histograms as in LightGBM (Ke et al. 2017).
import { sum } from 'd3';
import { noProgress, type Progress } from '../../core/progress';
import { binColumn, binEdges } from './bins';
import { compact } from './compact';
import { Grower } from './grower';
import { Leaves } from './leaves';
import { baseScore, updateSlopes, type Targets } from './loss';
import {
  DEFAULT_BOOSTING,
  MAX_DEPTH,
  NO_SPLIT,
  type BoostedTrees,
  type BoostingSettings,
  type Features,
} from './model';
import { knownRows } from '../known-rows';

interface BoostingOptions extends Partial<BoostingSettings> {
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
  const known = knownRows(features, target, options.weights);
  const settings = { ...DEFAULT_BOOSTING, ...options };
  const { loss, trees, depth, progress = noProgress } = settings;
  if (!(depth >= 1 && depth <= MAX_DEPTH)) throw new RangeError(`Tree depth runs from 1 to ${MAX_DEPTH}`);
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
  const leaves = new Leaves(model, bins);
  const slopes = { gradient: new Float32Array(bins[0].length), hessian: new Float32Array(bins[0].length) };
  for (let tree = 0; tree < trees; tree++) {
    updateSlopes(targets, leaves.scores, slopes);
    grower.grow(tree, slopes);
    leaves.settle(tree, slopes, settings);
    progress((tree + 1) / trees);
  }
  const gain = sum(model.importance) || 1;
  return compact({ ...model, importance: model.importance.map((part) => part / gain) });
}
