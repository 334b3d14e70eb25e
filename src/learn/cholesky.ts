// Cholesky factorisation of small symmetric positive-definite systems, row by row in one array. Kriging solves
// thousands of them, so these work in place where ml-matrix would allocate an array for every row.

/** Rounding can push the pivot of a nearly singular matrix below zero. */
const entryOf = (rest: number, pivot: number, onDiagonal: boolean): number =>
  onDiagonal ? Math.sqrt(Math.max(rest, 1e-12 * pivot, 1e-150)) : rest / pivot;

/** Overwrites the lower triangle, which is all that it reads, with its Cholesky factor. */
export function factorise(matrix: Float64Array, size: number): Float64Array {
  for (let i = 0; i < size; i++) {
    const row = i * size;
    // Two entries at a time, so that the processor has other work while one sum waits for its last term.
    for (let j = 0; j <= i; j += 2) {
      const first = j * size;
      const second = Math.min(j + 1, i) * size;
      let rest = matrix[row + j];
      let next = matrix[row + Math.min(j + 1, i)];
      for (let k = 0; k < j; k++) {
        rest -= matrix[row + k] * matrix[first + k];
        next -= matrix[row + k] * matrix[second + k];
      }
      matrix[row + j] = entryOf(rest, matrix[first + j], j === i);
      if (j === i) break;
      next -= matrix[row + j] * matrix[second + j];
      matrix[row + j + 1] = entryOf(next, matrix[second + j + 1], j + 1 === i);
    }
  }
  return matrix;
}

/** Overwrites `vector` with the solution of the system whose factor is given. */
export const solve = (factor: Float64Array, vector: Float64Array): Float64Array =>
  solveFrom(factor, vector, 0);

/** The solution from `first` on, where the vector has only zeros before it. */
function solveFrom(factor: Float64Array, vector: Float64Array, first: number): Float64Array {
  const size = vector.length;
  for (let i = first; i < size; i++) {
    let rest = vector[i];
    for (let k = first; k < i; k++) rest -= factor[i * size + k] * vector[k];
    vector[i] = rest / factor[i * size + i];
  }
  for (let i = size - 1; i >= first; i--) {
    const solved = (vector[i] /= factor[i * size + i]);
    for (let k = first; k < i; k++) vector[k] -= factor[i * size + k] * solved;
  }
  return vector;
}

/** The inverse is symmetric, so only one triangle is solved for. */
export function invert(factor: Float64Array, size: number): Float64Array {
  const inverse = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    inverse[i * size + i] = 1;
    solveFrom(factor, inverse.subarray(i * size, (i + 1) * size), i);
    for (let j = 0; j < i; j++) inverse[i * size + j] = inverse[j * size + i];
  }
  return inverse;
}

/** The product of `left` and the transpose of `right`. */
export function timesTransposed(left: Float64Array, right: Float64Array, size: number): Float64Array {
  const product = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    // Two entries at a time, as in `factorise`.
    for (let j = 0; j < size; j += 2) {
      const next = Math.min(j + 1, size - 1);
      let first = 0;
      let second = 0;
      for (let k = 0; k < size; k++) {
        first += left[i * size + k] * right[j * size + k];
        second += left[i * size + k] * right[next * size + k];
      }
      product[i * size + j] = first;
      product[i * size + next] = second;
    }
  }
  return product;
}
