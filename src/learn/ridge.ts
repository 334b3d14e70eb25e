// Ridge regression (Hoerl and Kennard 1970), its penalty chosen by generalised cross-validation (Golub, Heath and
// Wahba 1979).
import { least, range, sum } from 'd3';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { addScaled, dot, linearModel, standardise, type LinearModel } from './linear';
import { knownRows } from './known-rows';

interface RidgeOptions {
  weights?: ArrayLike<number>;
  /** On standardised columns, in rows of mean weight. Generalised cross-validation chooses it when absent. */
  penalty?: number;
}

interface RidgeModel extends LinearModel {
  penalty: number;
}

const PENALTIES = range(-3, 6.1, 0.25).map((power) => 10 ** power);

function eightProducts([first, second, a, b, c, d]: Float64Array[]): number[] {
  let firstA = 0,
    firstB = 0,
    firstC = 0,
    firstD = 0,
    secondA = 0,
    secondB = 0,
    secondC = 0,
    secondD = 0;
  for (let row = 0; row < first.length; row++) {
    firstA += first[row] * a[row];
    firstB += first[row] * b[row];
    firstC += first[row] * c[row];
    firstD += first[row] * d[row];
    secondA += second[row] * a[row];
    secondB += second[row] * b[row];
    secondC += second[row] * c[row];
    secondD += second[row] * d[row];
  }
  return [firstA, firstB, firstC, firstD, secondA, secondB, secondC, secondD];
}

/** The product of every two columns. Two meet four in each pass, since reading them is most of the cost. */
function gramOf(columns: Float64Array[]): Matrix {
  const gram = new Matrix(columns.length, columns.length);
  const at = (index: number): number => Math.min(index, columns.length - 1);
  for (let first = 0; first < columns.length; first += 2) {
    for (let second = 0; second <= first + 1; second += 4) {
      const [two, four] = [range(first, first + 2).map(at), range(second, second + 4).map(at)];
      eightProducts([...two, ...four].map((index) => columns[index])).forEach((product, place) => {
        const [i, j] = [two[place >> 2], four[place & 3]];
        gram.set(i, j, product).set(j, i, product);
      });
    }
  }
  return gram;
}

/** Ridge regression; `predictLinear` applies it. Rows whose target is NaN are left out. */
export function fitRidge(
  features: readonly Float32Array[],
  values: ArrayLike<number>,
  options: RidgeOptions = {},
): RidgeModel {
  const { weights, target, features: known } = knownRows(features, values, options.weights);
  const count = target.length;
  const mean = count ? dot(target, new Float64Array(weights)) / count : 0;
  const columns = known.map((column) => standardise(column, weights));
  const slopes = new Float64Array(columns.length);
  if (count < 2 || !columns.length) return { ...linearModel(columns, slopes, mean), penalty: Infinity };

  const roots = new Float64Array(weights).map(Math.sqrt);
  const centred = target.map((value, row) => (value - mean) * roots[row]);
  for (const { values: column } of options.weights ? columns : []) {
    for (let row = 0; row < count; row++) column[row] *= roots[row];
  }
  const gram = gramOf(columns.map((column) => column.values));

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
