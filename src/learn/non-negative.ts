import { addScaled, dot } from './linear';

const SWEEPS = 300;

/** Non-negative least squares for a few columns, by coordinate descent. */
export function nonNegativeFit(columns: readonly Float64Array[], target: Float64Array): Float64Array {
  const gram = columns.map((column) => Float64Array.from(columns, (other) => dot(column, other)));
  const slopes = Float64Array.from(columns, (column) => dot(column, target));
  const multiples = new Float64Array(columns.length);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (let i = 0; i < columns.length; i++) {
      const step = gram[i][i] > 0 ? Math.max(-multiples[i], slopes[i] / gram[i][i]) : 0;
      multiples[i] += step;
      addScaled(slopes, gram[i], -step);
    }
  }
  return multiples;
}
