// A linear mixed model: regression whose intercept drifts as an Ornstein–Uhlenbeck process. The drift's size and
// memory are chosen by restricted maximum likelihood, from Henderson's mixed-model equations.
import { cross, least, mean } from 'd3';
import { factorise, solve } from './cholesky';
import { addScaled, dot, type LinearModel } from './linear';

export interface DriftRows {
  columns: readonly Float32Array[];
  target: Float32Array;
  /** Each row's period, as a whole number. The drift is steady within one. */
  period: ArrayLike<number>;
}

export interface DriftPrior {
  /** Over so many periods the drift is forgotten. */
  memory: number;
  /** As a multiple of the variance of the noise. */
  variance: number;
}

export interface DriftModel extends LinearModel {
  prior: DriftPrior;
  periods: number[];
  offsets: number[];
}

const PRIORS = cross([1, 3, 10, 30, 100], [0.01, 0.03, 0.1, 0.3, 1, 3, 10], (memory, variance) => ({
  memory,
  variance,
}));

/** Keeps a column that repeats another from making the equations singular. */
const JITTER = 1e-9;

/** With the likeliest prior, unless one is given. */
export function fitWithDrift({ columns, target, period }: DriftRows, given?: DriftPrior): DriftModel {
  const periods = [...new Set(Array.from(period))].sort((a, b) => a - b);
  const means = Float64Array.from(columns, (column) => mean(column)!);
  const fixed = columns.length + 1;
  const size = fixed + periods.length;
  const [normal, moments, terms] = [size * size, size, size].map((length) => new Float64Array(length));
  let squares = 0;
  target.forEach((value, row) => {
    const own = fixed + periods.indexOf(period[row]);
    terms.fill(0).set([1, ...columns.map((column, i) => column[row] - means[i])]);
    terms[own] = 1;
    for (const i of [...Array(fixed).keys(), own])
      addScaled(normal.subarray(i * size, (i + 1) * size), terms, terms[i]);
    addScaled(moments, terms, value);
    squares += value * value;
  });

  const solved = (prior: DriftPrior): { prior: DriftPrior; effects: Float64Array; deviance: number } => {
    const matrix = normal.slice();
    for (let i = 1; i < fixed; i++) matrix[i * size + i] += JITTER * (matrix[i * size + i] + 1);
    let logDeterminant = 0;
    // Each offset is the one before, faded, plus something new; so the prior's precision is tridiagonal.
    periods.forEach((now, at) => {
      const [i, kept] = [fixed + at, at ? Math.exp((periods[at - 1] - now) / prior.memory) : 0];
      const fresh = prior.variance * (1 - kept * kept);
      matrix[i * size + i] += 1 / fresh;
      matrix[i * size + i - 1] -= kept / fresh;
      matrix[(i - 1) * size + i - 1] += (kept * kept) / fresh;
      logDeterminant += Math.log(fresh);
    });
    const factor = factorise(matrix, size);
    for (let i = 0; i < size; i++) logDeterminant += 2 * Math.log(factor[i * size + i]);
    const effects = solve(factor, moments.slice());
    const left = Math.max(squares - dot(effects, moments), JITTER * squares);
    return { prior, effects, deviance: (target.length - fixed) * Math.log(left) + logDeterminant };
  };
  const fits = (given ? [given] : PRIORS).map(solved);
  const { prior, effects } = least(fits, ({ deviance }) => deviance) ?? fits[0];
  return {
    intercept: effects[0],
    slopes: effects.slice(1, fixed),
    means,
    prior,
    periods,
    offsets: [...effects.subarray(fixed)],
  };
}
