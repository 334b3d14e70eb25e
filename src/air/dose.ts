import { MICROGRAMS_PER_UNIT, type Pollutant } from '../core/measures';
import { HOUR, MINUTE } from '../core/time';

/** m³ an hour, from the US EPA Exposure Factors Handbook. `brisk` is also easy cycling. */
export const BREATHING_RATES = { sitting: 0.25, strolling: 0.72, brisk: 1.56, running: 3 } as const;
export type Effort = keyof typeof BREATHING_RATES;

/** Readings further apart than this are a gap, across which nothing is summed. */
export const LONGEST_STEP = 5 * MINUTE;

/** Micrograms breathed in, at a concentration in the pollutant's own unit. */
export function inhaledMicrograms(
  pollutant: Pollutant,
  concentration: number,
  hours: number,
  effort: Effort,
): number {
  return concentration * MICROGRAMS_PER_UNIT[pollutant] * BREATHING_RATES[effort] * hours;
}

export interface Exposure {
  mean: number;
  peak: number;
  /** The time between neighbouring readings that are no gap apart. */
  hours: number;
  /** Concentration summed over that time. */
  concentrationHours: number;
}

/** Sums up one person's readings, which are in time order. */
export function exposureOf(time: ArrayLike<number>, values: ArrayLike<number>): Exposure {
  let [count, sum, peak, hours, concentrationHours] = [0, 0, NaN, 0, 0];
  for (let row = 0; row < time.length; row++) {
    if (Number.isNaN(values[row])) continue;
    count++;
    sum += values[row];
    if (!(values[row] <= peak)) peak = values[row];
    const step = time[row] - time[row - 1];
    if (!(step <= LONGEST_STEP) || Number.isNaN(values[row - 1])) continue;
    hours += step / HOUR;
    concentrationHours += ((values[row] + values[row - 1]) / 2) * (step / HOUR);
  }
  return { mean: sum / count, peak, hours, concentrationHours };
}

/** NaN when the readings cover no time. */
export function doseOf(pollutant: Pollutant, exposure: Exposure, effort: Effort): number {
  return inhaledMicrograms(pollutant, exposure.concentrationHours / exposure.hours, exposure.hours, effort);
}
