import type { Pollutant } from '../../core/measures';
import type { StationGrid } from '../field/grid';

/** By how much roadside stations exceed general ones by day in Tokyo and Osaka. */
export const TYPICAL_EXCESS: Record<Pollutant, number> = { pm25: 0.6, no2: 6, o3: -3 };

/** The gases follow the traffic: half the daytime excess at night, and a third more in the morning rush. */
export function typicalExcess(pollutant: Pollutant, clockHour: number): number {
  const traffic = clockHour < 5 || clockHour >= 22 ? 0.5 : clockHour >= 6 && clockHour < 9 ? 4 / 3 : 1;
  return TYPICAL_EXCESS[pollutant] * (pollutant === 'pm25' ? 1 : traffic);
}

/** An excess can be measured only between the two kinds of station. */
export const measuresExcess = ({ roadside }: StationGrid): boolean =>
  roadside.includes(0) && roadside.includes(1);
