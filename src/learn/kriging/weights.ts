// Ordinary kriging, and its leave-one-out form (Dubrule 1983).
import { factorise, solve } from '../cholesky';
import { addScaled, dot } from '../linear';
import {
  covarianceMatrix,
  MARK,
  sumStructures,
  STRUCTURES,
  type Covariance,
  type PointGroup,
} from './covariance';

/** Ordinary kriging from one group of points under one covariance. */
export interface Kriging {
  variances: Float64Array;
  factor: Float64Array;
  /** The weights that estimate the unknown mean. */
  meanWeights: Float64Array;
  meanPrecision: number;
  /** The weights that estimate the marked points' excess. They add up to 0. */
  excessWeights: Float64Array;
}

export interface KrigingWeights {
  weights: Float64Array;
  variance: number;
}

function total(vector: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < vector.length; i++) sum += vector[i];
  return sum;
}

export function krigingOf(group: PointGroup, covariance: Covariance): Kriging {
  const { variances } = covariance;
  const size = group.members.length;
  const factor = factorise(covarianceMatrix(group, covariance), size);
  const ones = solve(factor, new Float64Array(size).fill(1));
  const meanPrecision = total(ones);
  const meanWeights = ones.map((weight) => weight / meanPrecision);
  const excessWeights = solve(
    factor,
    group.marked.map((marked) => marked * variances[MARK]),
  );
  addScaled(excessWeights, meanWeights, -total(excessWeights));
  return { variances, factor, meanWeights, meanPrecision, excessWeights };
}

/** For an unmarked place, given the structures between it and each member. The variance includes the usual noise. */
export function weightsAt(kriging: Kriging, structures: Float64Array): KrigingWeights {
  const { variances, factor, meanWeights, meanPrecision } = kriging;
  const covariances = new Float64Array(meanWeights.length);
  for (let i = 0; i < covariances.length; i++)
    covariances[i] = sumStructures(variances, structures, i * STRUCTURES);
  const weights = solve(factor, covariances.slice());
  const shortfall = 1 - total(weights);
  const own = total(variances.subarray(0, STRUCTURES)) + variances[variances.length - 1];
  const variance = own - dot(weights, covariances) + shortfall ** 2 / meanPrecision;
  addScaled(weights, meanWeights, shortfall);
  return { weights, variance };
}

/** For one member, from all the others. */
export function weightsWithout(
  { factor, meanWeights, meanPrecision }: Kriging,
  member: number,
): KrigingWeights {
  const weights = new Float64Array(meanWeights.length);
  weights[member] = 1;
  addScaled(solve(factor, weights), meanWeights, -meanPrecision * meanWeights[member]);
  const variance = 1 / weights[member];
  for (let i = 0; i < weights.length; i++) weights[i] *= -variance;
  weights[member] = 0;
  return { weights, variance };
}
