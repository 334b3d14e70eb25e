type Column = Float32Array | Float64Array | Uint32Array | Int32Array | Uint8Array;

/** The numbers from 0 up to `count` that pass a test. */
export function rowsWhere(count: number, passes: (row: number) => boolean): Uint32Array {
  const rows = new Uint32Array(count);
  let found = 0;
  for (let row = 0; row < count; row++) if (passes(row)) rows[found++] = row;
  return rows.slice(0, found);
}

/** A copy of a column's values at some rows. */
export function takeRows<Values extends Column>(column: Values, rows: ArrayLike<number>): Values {
  const taken = new (column.constructor as new (length: number) => Values)(rows.length);
  for (let i = 0; i < rows.length; i++) taken[i] = column[rows[i]];
  return taken;
}

interface TrainingRows {
  features: readonly Float32Array[];
  target: Float64Array;
  /** Their mean is 1. */
  weights: Float32Array;
}

/** The rows that have a target and some weight. */
export function knownRows(
  features: readonly Float32Array[],
  target: ArrayLike<number>,
  weights: ArrayLike<number> = new Float32Array(target.length).fill(1),
): TrainingRows {
  const rows = rowsWhere(target.length, (row) => Number.isFinite(target[row]) && weights[row] > 0);
  const kept = takeRows(new Float32Array(weights), rows);
  let total = 0;
  for (let row = 0; row < kept.length; row++) total += kept[row];
  for (let row = 0; row < kept.length; row++) kept[row] *= kept.length / total;
  return {
    features: rows.length === target.length ? features : features.map((column) => takeRows(column, rows)),
    target: takeRows(new Float64Array(target), rows),
    weights: kept,
  };
}
