import { POLLUTANT_TABLE, type Pollutant } from '../../core/pollutants';
import type { StationGrid } from '../field/grid';

/** By how much roadside stations usually exceed general ones by day. */
export function typicalExcess(pollutant: Pollutant): number {
  const { typical, trafficShare } = POLLUTANT_TABLE[pollutant];
  return typical * trafficShare;
}

/** Against the daytime's: half at night, and a third more in the morning rush. */
export const trafficAt = (clockHour: number): number =>
  clockHour < 5 || clockHour >= 22 ? 0.5 : clockHour >= 6 && clockHour < 9 ? 4 / 3 : 1;

/** An excess can be measured only between the two kinds of station. */
export const measuresExcess = ({ roadside }: StationGrid): boolean =>
  roadside.includes(0) && roadside.includes(1);
