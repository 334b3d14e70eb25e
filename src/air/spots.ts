import { bisector } from 'd3';
import { METRES_PER_DEGREE, planeAt, type Plane } from '../core/geo';
import type { SpotReading } from '../core/spot';
import { HOUR } from '../core/time';
import { NORMAL_90, type Estimate } from './estimate';

/** A spot reading, as news to the model. */
export interface Spot extends Plane {
  time: number;
  /** The logarithm of the reading over the estimate. */
  surprise: number;
  /** The variance of the estimate over that of the reading. */
  precision: number;
}

/** The standard deviations of a spot's influence. It ends at three of them. */
const [SPOT_METRES, SPOT_TIME] = [400, 1.5 * HOUR];

const byTime = bisector((spot: Spot) => spot.time);

/** In time order. The 1 µg/m³ added to each side keeps clean air from making huge ratios. */
export function spotsAgainst(readings: readonly SpotReading[], { value, high }: Estimate): Spot[] {
  return readings
    .map((reading, row) => ({
      ...planeAt(reading),
      time: reading.time,
      surprise: Math.log((reading.pm25 + 1) / (value[row] + 1)),
      precision:
        (Math.log((high[row] + 1) / (value[row] + 1)) / NORMAL_90 / Math.max(reading.logSpread, 0.01)) ** 2,
    }))
    .filter((spot) => Object.values(spot).every(Number.isFinite))
    .sort((a, b) => a.time - b.time);
}

/** Scales columns of PM2.5 in place. For a lone spot this is exactly a Gaussian process's update of the logarithm. */
export function applySpots(
  spots: readonly Spot[],
  { time, lat, lon }: { time: number | Float64Array; lat: Float64Array; lon: Float64Array },
  columns: readonly Float32Array[],
): void {
  let [instant, first, end] = [NaN, 0, 0];
  for (let row = 0; spots.length && row < lat.length; row++) {
    const own = typeof time === 'number' ? time : time[row];
    if (own !== instant) {
      instant = own;
      [first, end] = [byTime.left(spots, own - 3 * SPOT_TIME), byTime.right(spots, own + 3 * SPOT_TIME)];
    }
    let sum = 0;
    let total = 1;
    for (let i = first; i < end; i++) {
      const spot = spots[i];
      const north = ((lat[row] - spot.lat) * METRES_PER_DEGREE) / SPOT_METRES;
      const east = ((lon[row] - spot.lon) * spot.metresPerLon) / SPOT_METRES;
      const squared = north * north + east * east + ((own - spot.time) / SPOT_TIME) ** 2;
      if (!(squared < 9)) continue;
      const correlation = Math.exp(-squared / 2);
      const weight = (correlation * spot.precision) / (1 + spot.precision * (1 - correlation));
      sum += weight * spot.surprise;
      total += weight;
    }
    if (sum)
      for (const column of columns) column[row] = Math.max(0, (column[row] + 1) * Math.exp(sum / total) - 1);
  }
}
