import { median, pairs } from 'd3';
import { POLLUTANT_TABLE, type Pollutant } from '../core/pollutants';
import { HOUR, MINUTE } from '../core/time';
import { rowsWhere } from '../learn/rows';

/** m³ an hour, from the US EPA Exposure Factors Handbook. `brisk` is also easy cycling. */
export const BREATHING_RATES = { sitting: 0.25, strolling: 0.72, brisk: 1.56, running: 3 } as const;
export type Effort = keyof typeof BREATHING_RATES;

/** Readings further apart than this are a gap, across which nothing is summed. */
export const LONGEST_STEP = 5 * MINUTE;

/** In a cubic metre of air that has one particle in each cm³. */
const BILLIONS_PER_CUBIC_METRE = 1e-3;

/** What is breathed in, at a concentration in the pollutant's own unit: micrograms, or billions of counted particles. */
export function inhaledDose(
  pollutant: Pollutant,
  concentration: number,
  hours: number,
  effort: Effort,
): number {
  return (
    concentration *
    (POLLUTANT_TABLE[pollutant].massFactor ?? BILLIONS_PER_CUBIC_METRE) *
    BREATHING_RATES[effort] *
    hours
  );
}

export interface Exposure {
  mean: number;
  peak: number;
  /** The time between neighbouring readings that are no gap apart. */
  hours: number;
  /** Concentration summed over that time. */
  concentrationHours: number;
}

/** A sensor's clock may run this much late without a reading having been missed. */
const LATE = 1.5;

/**
 * Sums up one person's readings, which are in time order. Rows without a value make a gap, except in a channel
 * that is simply read less often than the others.
 */
export function exposureOf(time: ArrayLike<number>, values: ArrayLike<number>): Exposure {
  const rows = rowsWhere(time.length, (row) => !Number.isNaN(values[row]));
  const usualStep =
    rows.length < time.length ? (median(pairs(rows, (before, row) => time[row] - time[before])) ?? 0) : 0;
  const longestSkip = usualStep <= LONGEST_STEP ? LATE * usualStep : 0;
  let [sum, peak, hours, concentrationHours] = [0, NaN, 0, 0];
  for (const [index, row] of rows.entries()) {
    sum += values[row];
    if (!(values[row] <= peak)) peak = values[row];
    const before = rows[index - 1];
    const step = time[row] - time[before];
    if (!(step <= (before === row - 1 ? LONGEST_STEP : longestSkip))) continue;
    hours += step / HOUR;
    concentrationHours += ((values[row] + values[before]) / 2) * (step / HOUR);
  }
  return { mean: sum / rows.length, peak, hours, concentrationHours };
}

/** NaN when the readings cover no time. */
export function doseOf(pollutant: Pollutant, exposure: Exposure, effort: Effort): number {
  return inhaledDose(pollutant, exposure.concentrationHours / exposure.hours, exposure.hours, effort);
}
