import { least, range, sum } from 'd3';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { addScaled, dot, linearModel, standardise, type LinearModel } from './linear';
import { knownRows } from './rows';

export interface RidgeOptions {
  weights?: ArrayLike<number>;
  /** On standardised columns, in rows of mean weight. Generalised cross-validation chooses it when absent. */
  penalty?: number;
}

export interface RidgeModel extends LinearModel {
  penalty: number;
}

const PENALTIES = range(-3, 6.1, 0.25).map((power) => 10 ** power);

/** Ridge regression; `predictLinear` applies it. Rows whose target is NaN are left out. */
export function fitRidge(
  features: readonly Float32Array[],
  values: ArrayLike<number>,
  options: RidgeOptions = {},
): RidgeModel {
  const { weights, target, features: known } = knownRows(features, values, options.weights);
  const count = target.length;
  const mean = count ? sum(target, (value, row) => value * weights[row]) / count : 0;
  const columns = known.map((column) => standardise(column, weights));
  const slopes = new Float64Array(columns.length);
  if (count < 2 || !columns.length) return { ...linearModel(columns, slopes, mean), penalty: Infinity };

  const roots = Float64Array.from(weights, Math.sqrt);
  const centred = target.map((value, row) => (value - mean) * roots[row]);
  for (const column of columns) for (let row = 0; row < count; row++) column.values[row] *= roots[row];
  const gram = new Matrix(columns.length, columns.length);
  columns.forEach((column, i) => {
    for (let j = 0; j <= i; j++) {
      const product = dot(column.values, columns[j].values);
      gram.set(i, j, product).set(j, i, product);
    }
  });

  // Along the eigenvectors every penalty is solved by a division, so trying many costs nothing.
  const eigen = new EigenvalueDecomposition(gram, { assumeSymmetric: true });
  const moments = Float64Array.from(columns, (column) => dot(column.values, centred));
  const axes = eigen.realEigenvalues.flatMap((variance, i) => {
    const direction = Float64Array.from(eigen.eigenvectorMatrix.getColumn(i));
    return variance > 1e-9 * count ? { variance, direction, moment: dot(direction, moments) } : [];
  });
  const squares = dot(centred, centred);
  const crossValidated = (tried: number): number => {
    const explained = sum(
      axes,
      ({ variance, moment }) => (moment ** 2 * (variance + 2 * tried)) / (variance + tried) ** 2,
    );
    // Counting each degree of freedom 1.4 times stops the overfitting that plain GCV shows on few rows.
    const freedom = count - 1 - 1.4 * sum(axes, ({ variance }) => variance / (variance + tried));
    return freedom > 0 ? Math.max(0, squares - explained) / freedom ** 2 : Infinity;
  };
  const penalty = options.penalty ?? least(PENALTIES, crossValidated)!;
  for (const { variance, direction, moment } of axes)
    addScaled(slopes, direction, moment / (variance + penalty));
  return { ...linearModel(columns, slopes, mean), penalty };
}
