// Variance components by maximum likelihood, with the re-estimation formula of MacKay (1992),
// over blocks that are taken as independent.
import { factorise, invert } from '../cholesky';
import { addScaled, dot } from '../linear';

export interface ComponentBlock {
  values: Float64Array;
  /** A whole square matrix for each component. */
  kernels: Float64Array[];
  /** The part of the covariance that is known. */
  known: Float64Array;
}

const ROUNDS = 10;

/** Each `prior` counts as one more observation of its component, so that a few values give about the priors. */
export function fitComponents(blocks: readonly ComponentBlock[], priors: readonly number[]): number[] {
  let variances = [...priors];
  for (let round = 0; round < ROUNDS; round++) {
    const [squares, freedom] = [priors.map(() => 0), priors.map(() => 0)];
    for (const { values, kernels, known } of blocks) {
      const size = values.length;
      const covariance = known.slice();
      kernels.forEach((kernel, part) => addScaled(covariance, kernel, variances[part]));
      const precision = invert(factorise(covariance, size), size);
      const times = (matrix: Float64Array, vector: Float64Array): Float64Array =>
        vector.map((_, row) => dot(matrix.subarray(row * size, (row + 1) * size), vector));
      const weights = times(precision, values);
      kernels.forEach((kernel, part) => {
        squares[part] += variances[part] ** 2 * dot(weights, times(kernel, weights));
        freedom[part] += variances[part] * dot(precision, kernel);
      });
    }
    variances = priors.map((prior, part) => (squares[part] + prior) / (freedom[part] + 1));
  }
  return variances;
}
