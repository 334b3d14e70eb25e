import { mean, range, sum } from 'd3';
import { memoise } from '../../core/memo';
import type { Pollutant } from '../../core/pollutants';
import { mapValues } from '../../core/records';
import { fieldOf, type Field } from '../field/field';
import { clockHour, startOf } from '../field/grid';
import type { StationNetwork } from '../field/network';
import { featuresAt } from '../inputs/features';
import type { Points } from '../lattice';
import { plausibleExcess, usualExcess } from './excess';

/** Each station's mean over all hours. Its gaps are filled first, so that a missed winter does not flatter it. */
export const stationMeans = memoise(({ grid: { ids, hours }, filled }: Field): Float32Array => {
  const sums = new Float64Array(ids.length);
  for (let cell = 0; cell < filled.length; cell++) sums[cell % ids.length] += filled[cell];
  return Float32Array.from(sums, (total) => total / hours.length);
});

/** A column's departures from the mean of each station's kind, among those where it is known. */
export function withinKinds(roadside: Uint8Array, column: Float32Array): Float32Array {
  const means = [0, 1].map((kind) => mean(column, (value, site) => (roadside[site] === kind ? value : NaN)));
  return column.map((value, site) => value - means[roadside[site]]!);
}

/** Before the stations say otherwise, a long-term mean misses another place by this share. */
const USUAL_MISS = 0.1;

/** How far stations of one kind differ in the long term, as a share of their level. */
export function longTermMiss(field: Field): number {
  const departures = withinKinds(field.grid.roadside, stationMeans(field));
  const squares = sum(departures, (departure) => (departure / Math.max(field.mean, field.resolution)) ** 2);
  return Math.sqrt((squares + USUAL_MISS ** 2) / (departures.length - new Set(field.grid.roadside).size + 1));
}

/** The network as if it had one hour, a noon, in which every station read its mean. */
const averaged = memoise((network: StationNetwork): { network: StationNetwork; time: number } => {
  const noon = range(24).find((hour) => clockHour(network.frame, hour) === 12) ?? 0;
  const pollutants = mapValues(network.pollutants, (source) => {
    const grid = { ...source.field.grid, hours: Int32Array.of(noon), readings: stationMeans(source.field) };
    return { ...source, field: fieldOf(grid, source.field) };
  });
  return { network: { ...network, pollutants, weather: {} }, time: startOf(network.frame, noon) };
});

export interface Levels {
  /** Away from main roads. */
  general: Float32Array;
  /** What a main road adds. */
  excess: Float32Array;
  stationMetres: Float32Array;
}

/** The stations' long-term means, kriged. */
export function longTermLevels(
  given: StationNetwork,
  { lat, lon }: Points,
): Partial<Record<Pollutant, Levels>> {
  const { network, time } = averaged(given);
  const levels: Partial<Record<Pollutant, Levels>> = {};
  for (const [pollutant, { source, table }] of featuresAt(network, { time: lat.map(() => time), lat, lon })) {
    const typical = usualExcess(pollutant, source.field);
    levels[pollutant] = {
      general: table.general.map((level) => Math.max(level, source.field.resolution / 10)),
      excess: table.excess.map((measured) => plausibleExcess(pollutant, typical, measured)),
      stationMetres: table.stationMetres,
    };
  }
  return levels;
}
