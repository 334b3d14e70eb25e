import { clamp } from '../../core/clamp';
import type { Range } from '../../learn/metrics';

/** From Infinity to -Infinity for a column with nothing in it. */
export function rangeOf(column: Float32Array): Range {
  let [least, most] = [Infinity, -Infinity];
  for (let row = 0; row < column.length; row++) {
    if (column[row] < least) least = column[row];
    if (column[row] > most) most = column[row];
  }
  return [least, most];
}

/** A straight line is trusted only over what it was fitted on. NaN stays NaN. */
export function clip(column: Float32Array, [least, most]: Range): Float32Array {
  const held = new Float32Array(column.length);
  for (let row = 0; row < column.length; row++) held[row] = clamp(column[row], least, most);
  return held;
}

/** The values at two shares of the way through a column without NaN. */
export function quantilesOf(column: Float32Array, low: number, high: number): Range {
  const sorted = column.toSorted();
  return [sorted[Math.floor(low * (sorted.length - 1))], sorted[Math.ceil(high * (sorted.length - 1))]];
}

/** `column` plus a multiple of another. */
export function plus(column: Float32Array, other: Float32Array, times = 1): Float32Array {
  const sum = new Float32Array(column.length);
  for (let row = 0; row < column.length; row++) sum[row] = column[row] + times * other[row];
  return sum;
}
