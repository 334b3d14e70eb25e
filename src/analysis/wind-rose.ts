import { bucketBy, type Bucket } from './buckets';
import type { Selection } from './filter';
import type { Wind } from './wind';

export const SECTORS = 16;

/** Below this many m/s a vane's direction means little. */
const CALM_SPEED = 0.5;
const CALM = -1;

export interface WindRose {
  /** Keyed clockwise from 0 for wind from the north. */
  sectors: Bucket[];
  calm?: Bucket;
}

/** The readings by where the wind came from. */
export function windRose(selection: Selection, { direction, speed }: Wind): WindRose {
  const buckets = bucketBy(selection, (row) =>
    speed[row] < CALM_SPEED ? CALM : Math.round((direction[row] * SECTORS) / 360) % SECTORS,
  );
  return {
    sectors: buckets.filter(({ key }) => key !== CALM),
    calm: buckets.find(({ key }) => key === CALM),
  };
}
