import { quickselect } from 'd3';
import type { Selection } from './filter';

export interface Summary {
  count: number;
  /** The time that the readings stand for. */
  hours: number;
  mean: number;
  median: number;
  /** The 95th percentile. */
  high: number;
  peak: number;
}

/** Linearly interpolated, like d3's `quantile`, but it reorders `values` in place and so copies nothing. */
export function quantileInPlace(values: Float32Array, share: number): number {
  if (!values.length) return NaN;
  const position = (values.length - 1) * share;
  const below = Math.floor(position);
  quickselect(values as unknown as number[], below);
  let above = position > below ? Infinity : values[below];
  for (let i = below + 1; i < values.length; i++) if (values[i] < above) above = values[i];
  return values[below] + (above - values[below]) * (position - below);
}

export function summarise({ frame, values, rows }: Selection): Summary {
  const chosen = new Float32Array(rows.length);
  let sum = 0;
  let hours = 0;
  let peak = rows.length ? -Infinity : NaN;
  for (let i = 0; i < rows.length; i++) {
    const value = (chosen[i] = values[rows[i]]);
    sum += value;
    hours += frame.hours[rows[i]];
    if (value > peak) peak = value;
  }
  const [median, high] = [0.5, 0.95].map((share) => quantileInPlace(chosen, share));
  return { count: rows.length, hours, mean: sum / rows.length, median, high, peak };
}
