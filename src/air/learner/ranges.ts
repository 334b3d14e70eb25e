import { clamp } from '../../core/clamp';
import type { Range } from '../../learn/metrics';
import { select } from '../../learn/quantile';

/** From Infinity to -Infinity for a column with nothing in it. */
export function rangeOf(column: Float32Array): Range {
  let least = Infinity;
  let most = -Infinity;
  for (let row = 0; row < column.length; row++) {
    const value = column[row];
    least = value < least ? value : least;
    most = value > most ? value : most;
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
  const [values, last] = [new Float64Array(column), column.length - 1];
  return [select(values, Math.floor(low * last)), select(values, Math.ceil(high * last))];
}

/** `column` plus a multiple of another. */
export function plus(column: Float32Array, other: Float32Array, times = 1): Float32Array {
  const sum = new Float32Array(column.length);
  for (let row = 0; row < column.length; row++) sum[row] = column[row] + times * other[row];
  return sum;
}
