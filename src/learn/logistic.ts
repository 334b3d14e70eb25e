import { minimiseConvex } from './lbfgs';
import { addScaled, dot, linearModel, predictLinear, standardise, type LinearModel } from './linear';
import { knownRows } from './rows';

export const sigmoid = (score: number): number => 1 / (1 + Math.exp(-score));

export interface LogisticOptions {
  weights?: ArrayLike<number>;
  /** The loss adds half of this times the squared slopes: scikit-learn's 1 / C. The default is 1. */
  penalty?: number;
}

/** The entries of a row that are not zero. */
export interface SparseRow {
  columns: ArrayLike<number>;
  values: ArrayLike<number>;
}

export interface SparseLogistic {
  intercept: number;
  slopes: Float64Array;
}

/** A matrix, known by what it does. Both functions add to their second argument. */
interface Design {
  width: number;
  times: (slopes: Float64Array, scores: Float64Array) => void;
  transposeTimes: (errors: Float64Array, gradient: Float64Array) => void;
}

function fit(
  design: Design,
  labels: ArrayLike<number>,
  { weights, penalty = 1 }: LogisticOptions,
): SparseLogistic {
  const { width } = design;
  const scores = new Float64Array(labels.length);
  const solved = minimiseConvex((point, gradient) => {
    design.times(point, scores.fill(point[width]));
    // A slight penalty keeps the intercept finite when every label is the same.
    gradient.set(point.map((slope, i) => slope * (i < width ? penalty : 1e-4)));
    let loss = dot(gradient, point) / 2;
    for (let row = 0; row < scores.length; row++) {
      const [score, weight] = [scores[row], weights?.[row] ?? 1];
      loss += weight * (Math.max(score, 0) + Math.log1p(Math.exp(-Math.abs(score))) - labels[row] * score);
      scores[row] = weight * (sigmoid(score) - labels[row]);
      gradient[width] += scores[row];
    }
    design.transposeTimes(scores, gradient);
    return loss;
  }, width + 1);
  return { intercept: solved[width], slopes: solved.slice(0, width) };
}

/** L2 logistic regression on standardised columns. Labels are 0 or 1; rows labelled NaN are left out. */
export function fitLogistic(
  features: readonly Float32Array[],
  labels: ArrayLike<number>,
  options: LogisticOptions = {},
): LinearModel {
  const { target, weights, features: known } = knownRows(features, labels, options.weights);
  const columns = known.map((column) => standardise(column, weights));
  const design: Design = {
    width: columns.length,
    times: (slopes, scores) => columns.forEach(({ values }, i) => addScaled(scores, values, slopes[i])),
    transposeTimes: (errors, gradient) =>
      columns.forEach(({ values }, i) => (gradient[i] += dot(values, errors))),
  };
  const { slopes, intercept } = fit(design, target, { ...options, weights });
  return linearModel(columns, slopes, intercept);
}

export function predictLogistic(model: LinearModel, features: readonly Float32Array[]): Float32Array {
  return predictLinear(model, features).map(sigmoid);
}

function sparseScore({ columns, values }: SparseRow, slopes: Float64Array): number {
  let score = 0;
  for (let i = 0; i < columns.length; i++) score += values[i] * slopes[columns[i]];
  return score;
}

/** The same on sparse rows of `width` columns, which are taken as they are. */
export function fitSparseLogistic(
  rows: readonly SparseRow[],
  labels: ArrayLike<number>,
  options: LogisticOptions & { width: number },
): SparseLogistic {
  const design: Design = {
    width: options.width,
    times: (slopes, scores) => rows.forEach((row, i) => (scores[i] += sparseScore(row, slopes))),
    transposeTimes: (errors, gradient) =>
      rows.forEach(({ columns, values }, row) => {
        for (let i = 0; i < columns.length; i++) gradient[columns[i]] += values[i] * errors[row];
      }),
  };
  return fit(design, labels, options);
}

export function predictSparseLogistic(model: SparseLogistic, rows: readonly SparseRow[]): Float32Array {
  return Float32Array.from(rows, (row) => sigmoid(model.intercept + sparseScore(row, model.slopes)));
}
