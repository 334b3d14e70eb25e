import { pollutantsBehind, type AirMeasure } from '../core/measures';
import { INVERSE_DISTANCE, WALKS_LEVEL } from './entry';
import type { Split } from './split';

export const hasStations = ({ atStations }: Split, measure: AirMeasure): boolean =>
  pollutantsBehind(measure).some((pollutant) => atStations.includes(pollutant));

/** Without stations, the three ways to spread them all give the level of the other walks: one entry, named so. */
export function contenders<Named extends { id: string }>(
  split: Split,
  entries: readonly Named[],
  measure: AirMeasure,
): Named[] {
  if (hasStations(split, measure)) return [...entries];
  return entries
    .filter(({ id }) => id !== 'nearest' && id !== 'kriging')
    .map((entry) => (entry.id === INVERSE_DISTANCE ? { ...entry, id: WALKS_LEVEL } : entry));
}
