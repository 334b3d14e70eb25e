import { sigmoid } from '../sigmoid';
import type { Loss } from './model';

/** What is being fitted, with weights whose mean is 1. */
export interface Targets {
  loss: Loss;
  target: Float64Array;
  weights: Float32Array;
}

/** Each row's pull on its score (the negative gradient) and the curvature there, both weighted. */
export interface Slopes {
  gradient: Float32Array;
  hessian: Float32Array;
}

export function baseScore({ loss, target, weights }: Targets): number {
  let sum = 0;
  for (let row = 0; row < target.length; row++) sum += weights[row] * target[row];
  if (loss === 'squared') return sum / Math.max(1, target.length);
  return Math.log((sum + 0.5) / (target.length - sum + 0.5));
}

export function updateSlopes(targets: Targets, scores: Float64Array, { gradient, hessian }: Slopes): void {
  const { loss, target, weights } = targets;
  if (loss === 'logistic') {
    for (let row = 0; row < target.length; row++) {
      const chance = sigmoid(scores[row]);
      gradient[row] = weights[row] * (target[row] - chance);
      hessian[row] = weights[row] * Math.max(1e-6, chance * (1 - chance));
    }
  } else {
    hessian.set(weights);
    for (let row = 0; row < target.length; row++) gradient[row] = weights[row] * (target[row] - scores[row]);
  }
}
