import type { StationTable } from '../core/readings';
import { bucketBy, type Bucket } from './buckets';
import type { Selection } from './filter';

export const SECTORS = 16;

/** Below this many m/s a vane's direction means little. */
const CALM_SPEED = 0.5;
const CALM = -1;

export interface WindRose {
  /** Keyed clockwise from 0 for wind from the north. */
  sectors: Bucket[];
  calm?: Bucket;
}

/** The readings by where the wind came from, at the nearest station that has a vane. */
export function windRose(selection: Selection, stations: StationTable, stationRows: Int32Array): WindRose {
  const { wind_direction: direction, wind_speed: speed } = stations.values;
  if (!direction) return { sectors: [] };
  const buckets = bucketBy(selection, (row) => {
    const at = stationRows[row];
    if (at < 0) return NaN;
    return speed && speed[at] < CALM_SPEED ? CALM : Math.round((direction[at] * SECTORS) / 360) % SECTORS;
  });
  return {
    sectors: buckets.filter(({ key }) => key !== CALM),
    calm: buckets.find(({ key }) => key === CALM),
  };
}
