// The wind carries a road's plume to its lee side. To first order, shifting the plume adds its gradient.
import { deviation, mean, range, sum } from 'd3';
import { clamp } from '../../core/clamp';
import type { StreetContext } from '../../core/streets';
import type { AirData } from '../data';
import { startOf } from '../field/grid';
import type { StationNetwork } from '../field/network';
import { settingOf, type Setting } from '../inputs/setting';
import { usualExcess } from './excess';
import { streetsOfField } from './siting';

type Wind = Pick<Setting, 'windEast' | 'windNorth'>;

/** Positive where traffic lies upwind. Above a few metres a second, more wind shifts a plume no further. */
function leeAt(streets: StreetContext, row: number, east: number, north: number): number {
  const along = east * streets.trafficEast[row] + north * streets.trafficNorth[row];
  return along / (1 + Math.sqrt(east * east + north * north)) || 0;
}

/** A station with a flatter gradient of traffic than this has no lee side. */
const LEAST_GRADIENT = 0.15;
const [FEWEST_STATIONS, MOST_HOURS] = [3, 2000];

/** A shift by the plume's own width, beyond which the first order fails. */
const MOST_DRIFT = 0.8;

/**
 * What a lee of 1 adds to the road share, from how NO₂ beside roads answers the wind. A city upwind also raises a
 * station, so only what the stations agree on counts, shrunk by its standard error between them.
 */
export function fitDrift(network: StationNetwork, data: AirData): number {
  const field = network.weather.windEast && network.pollutants.no2?.field;
  const streets = field && streetsOfField(field, data);
  if (!field || !streets) return 0;
  const { ids, hours, readings } = field.grid;
  const slots = range(0, hours.length, Math.ceil(hours.length / MOST_HOURS));
  const levels = slots.map((slot) =>
    mean(field.filled.subarray(slot * ids.length, (slot + 1) * ids.length))!,
  );
  const time = Float64Array.from(slots, (slot) => startOf(network.frame, hours[slot]));
  const slopes = data.stations.sites.flatMap(({ id, lat, lon }) => {
    const site = ids.indexOf(id);
    if (!(Math.hypot(streets.trafficEast[site], streets.trafficNorth[site]) > LEAST_GRADIENT)) return [];
    const wind = settingOf(network, { time, lat: time.map(() => lat), lon: time.map(() => lon) }, 0);
    const hourly = slots
      .map((slot, at) => ({
        lee: leeAt(streets, site, wind.windEast[at], wind.windNorth[at]),
        above: (readings[slot * ids.length + site] - levels[at]) / usualExcess('no2', field),
      }))
      .filter(({ above }) => !Number.isNaN(above));
    const usual = mean(hourly, ({ lee }) => lee)!;
    const slope =
      sum(hourly, ({ lee, above }) => (lee - usual) * above) / sum(hourly, ({ lee }) => (lee - usual) ** 2);
    return Number.isFinite(slope) ? slope : [];
  });
  if (slopes.length < FEWEST_STATIONS) return 0;
  const [slope, error] = [mean(slopes)!, deviation(slopes)! / Math.sqrt(slopes.length)];
  return slope > 2 * error ? clamp(slope - error ** 2 / slope, 0, MOST_DRIFT) : 0;
}

/** The road shares in this wind. A place upwind loses no more than the roads gave it. */
export function drifted(
  share: Float32Array,
  streets: StreetContext,
  drift: number,
  wind: Wind,
): Float32Array {
  const moved = new Float32Array(share.length);
  for (let row = 0; row < share.length; row++) {
    const added = drift * leeAt(streets, row, wind.windEast[row], wind.windNorth[row]);
    moved[row] = share[row] + Math.max(added, -Math.max(0, share[row]));
  }
  return moved;
}
