import { rowsWhere, takeRows } from '../core/rows';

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
