import { sum } from 'd3';
import { POLLUTANT_TABLE, type Pollutant } from '../../core/pollutants';
import type { Field } from '../field/field';
import type { StationGrid } from '../field/grid';

/** What a main road usually adds by day: the pollutant's share of the study's own level away from roads. */
export function usualExcess(pollutant: Pollutant, { mean, grid }: Pick<Field, 'mean' | 'grid'>): number {
  const { trafficShare, resolution } = POLLUTANT_TABLE[pollutant];
  const roadsideShare = sum(grid.roadside) / grid.roadside.length;
  return (trafficShare * Math.max(mean, resolution)) / (1 + trafficShare * roadsideShare);
}

/** Against the daytime's: half at night, and a third more in the morning rush. */
export const trafficAt = (clockHour: number): number =>
  clockHour < 5 || clockHour >= 22 ? 0.5 : clockHour >= 6 && clockHour < 9 ? 4 / 3 : 1;

/** An excess can be measured only between the two kinds of station. */
export const measuresExcess = ({ roadside }: StationGrid): boolean =>
  roadside.includes(0) && roadside.includes(1);

/**
 * Traffic adds NO₂ and particles and uses up ozone, whatever a noisy hour says, and a learner may scale what the
 * stations `measured` only so far.
 */
export function plausibleExcess(
  pollutant: Pollutant,
  typical: number,
  measured: number,
  learnt = measured,
): number {
  // What comes largely from exhaust is always somewhat higher at the kerb.
  const least = POLLUTANT_TABLE[pollutant].trafficShare > 0.25 ? 0.15 : 0;
  return typical * Math.min(3 * Math.max(1, measured / typical), Math.max(least, learnt / typical));
}
