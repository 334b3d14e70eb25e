/** A weighted sum of columns. A missing value counts as its column's mean. */
export interface LinearModel {
  intercept: number;
  /** For one of the column's own units. */
  slopes: Float64Array;
  means: Float64Array;
}

interface Standardised {
  /** With mean 0 and standard deviation 1; a missing value is 0, and so is all of a constant column. */
  values: Float64Array;
  mean: number;
  /** One over the standard deviation. */
  scale: number;
}

export function standardise(column: Float32Array, weights: Float32Array): Standardised {
  let total = 0;
  let sum = 0;
  let squares = 0;
  for (let row = 0; row < column.length; row++) {
    if (!Number.isFinite(column[row])) continue;
    total += weights[row];
    sum += weights[row] * column[row];
  }
  const mean = total ? sum / total : 0;
  const values = new Float64Array(column.length);
  for (let row = 0; row < column.length; row++) {
    if (Number.isFinite(column[row])) values[row] = column[row] - mean;
    squares += weights[row] * values[row] * values[row];
  }
  const spread = Math.sqrt(squares / total);
  const scale = spread > 1e-7 * Math.abs(mean) ? 1 / spread : 0;
  for (let row = 0; row < values.length; row++) values[row] *= scale;
  return { values, mean, scale };
}

/** The model in the columns' own units, from slopes on their standardised forms. */
export function linearModel(
  columns: Standardised[],
  slopes: ArrayLike<number>,
  intercept: number,
): LinearModel {
  return {
    intercept,
    slopes: Float64Array.from(columns, ({ scale }, i) => scale * slopes[i]),
    means: Float64Array.from(columns, ({ mean }) => mean),
  };
}

export function predictLinear(
  { intercept, slopes, means }: LinearModel,
  features: readonly Float32Array[],
): Float32Array {
  const sums = new Float64Array(features[0]?.length ?? 0).fill(intercept);
  features.forEach((column, i) => {
    const [slope, mean] = [slopes[i], means[i]];
    for (let row = 0; row < sums.length; row++) {
      if (Number.isFinite(column[row])) sums[row] += slope * (column[row] - mean);
    }
  });
  return new Float32Array(sums);
}

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  let i = 0;
  // Four terms at a time, so that few additions wait for the one before.
  for (const last = a.length - 3; i < last; i += 4) {
    sum += a[i] * b[i] + a[i + 1] * b[i + 1] + (a[i + 2] * b[i + 2] + a[i + 3] * b[i + 3]);
  }
  for (; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** Adds a multiple of `step` to `vector`. */
export function addScaled(vector: Float64Array, step: Float64Array, times: number): void {
  for (let i = 0; i < vector.length; i++) vector[i] += times * step[i];
}

export function squaredDistance(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += (a[i] - b[i]) * (a[i] - b[i]);
  return total;
}
