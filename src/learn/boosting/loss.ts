import { median } from 'd3';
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

// Huber's bend is at 1.345 standard deviations, and a normal's is 1.483 median absolute errors.
const BEND_IN_MEDIAN_ERRORS = 1.345 * 1.483;
const SAMPLED_ERRORS = 1000;

export function baseScore({ loss, target, weights }: Targets): number {
  if (loss === 'huber') return median(target.filter((_, row) => weights[row] > 0)) ?? 0;
  let sum = 0;
  for (let row = 0; row < target.length; row++) sum += weights[row] * target[row];
  if (loss === 'squared') return sum / Math.max(1, target.length);
  return Math.log((sum + 0.5) / (target.length - sum + 0.5));
}

function huberBend({ target, weights }: Targets, scores: Float64Array): number {
  const errors: number[] = [];
  for (let row = 0; row < target.length; row += Math.ceil(target.length / SAMPLED_ERRORS)) {
    if (weights[row] > 0 && target[row] !== scores[row]) errors.push(Math.abs(target[row] - scores[row]));
  }
  return BEND_IN_MEDIAN_ERRORS * (median(errors) ?? Infinity);
}

export function updateSlopes(targets: Targets, scores: Float64Array, { gradient, hessian }: Slopes): void {
  const { loss, target, weights } = targets;
  if (loss === 'logistic') {
    for (let row = 0; row < target.length; row++) {
      const chance = sigmoid(scores[row]);
      gradient[row] = weights[row] * (target[row] - chance);
      hessian[row] = weights[row] * Math.max(1e-6, chance * (1 - chance));
    }
  } else if (loss === 'huber') {
    // Reweighted least squares: an error past the bend counts as a lighter row.
    const bend = huberBend(targets, scores);
    for (let row = 0; row < target.length; row++) {
      const error = target[row] - scores[row];
      const weight = weights[row] * Math.min(1, bend / Math.abs(error));
      gradient[row] = weight * error;
      hessian[row] = weight;
    }
  } else {
    hessian.set(weights);
    for (let row = 0; row < target.length; row++) gradient[row] = weights[row] * (target[row] - scores[row]);
  }
}
