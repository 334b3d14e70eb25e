import { HOUR_UNKNOWN, fitAirModel, predictAir } from '../../air';
import { memoise } from '../../core/memo';
import { NO_TRACES, type StationTable } from '../../core/readings';
import { logNormalOf } from './estimate';
import type { LogNormalEstimate, PhotoObservation } from './evidence';

/** Personal sensors are left out: their readings are what the photos are tested against. */
const modelOf = memoise((stations: StationTable) =>
  fitAirModel({
    stations: { ...stations, values: { pm25: stations.values.pm25 } },
    traces: NO_TRACES,
    zone: 'UTC',
  }),
);

/** The stations' estimate for each photo that has a time and a place with readings near it. */
export function stationEstimates(
  photos: readonly Pick<PhotoObservation, 'time' | 'position'>[],
  stations: StationTable,
): (LogNormalEstimate | undefined)[] {
  const placed = photos.filter(({ time, position }) => position && Number.isFinite(time));
  const measured = stations.values.pm25?.some(
    (value, row) => value >= 0 && Number.isFinite(stations.sites[stations.site[row]].lat),
  );
  if (!placed.length || !measured) return [];
  const { value, high, cautions } = predictAir(modelOf(stations), {
    time: Float64Array.from(placed, ({ time }) => time),
    lat: Float64Array.from(placed, ({ position }) => position!.lat),
    lon: Float64Array.from(placed, ({ position }) => position!.lon),
  }).pm25!;
  const estimates = new Map(
    placed.map((own, row) => [
      own,
      cautions[row] & HOUR_UNKNOWN ? undefined : logNormalOf(value[row], high[row]),
    ]),
  );
  return photos.map((own) => estimates.get(own));
}
