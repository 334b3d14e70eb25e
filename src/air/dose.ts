import { POLLUTANT_TABLE, type Pollutant } from '../core/pollutants';

/** m³ an hour, from the US EPA Exposure Factors Handbook. `brisk` is also easy cycling. */
const BREATHING_RATES = { sitting: 0.25, strolling: 0.72, brisk: 1.56, running: 3 } as const;
export type Effort = keyof typeof BREATHING_RATES;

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
