import { range } from 'd3';
import { measuresOxidant, measuresWeather, TOKYO_STATIONS } from '../../../data/stations';
import { RADIANS, toX, toY } from '../../core/geo';
import type { Random } from '../../core/random';
import type { Station, StationTable } from '../../core/readings';
import { HOUR } from '../../core/time';
import type { BackgroundAt } from './background';
import { CAMPAIGN_HOURS, CAMPAIGN_START, CITY } from './calendar';
import { displayed, drift, dropOut, tape } from './chance';
import { mixAir } from './chemistry';
import { exhaustAt, type RoadExposure } from './roads';

const MEASURED = ['pm25', 'no2', 'o3', 'temperature', 'humidity', 'wind_speed', 'wind_direction'] as const;

type Columns = Record<(typeof MEASURED)[number], Float32Array>;

export function simulateStations(backgroundAt: BackgroundAt, random: Random): StationTable {
  const rows = TOKYO_STATIONS.length * CAMPAIGN_HOURS;
  const values = Object.fromEntries(
    MEASURED.map((name) => [name, new Float32Array(rows).fill(NaN)]),
  ) as Columns;
  const table = { sites: TOKYO_STATIONS, site: new Uint32Array(rows), time: new Float64Array(rows), values };
  const whiteNoise = tape(random, random.normal);

  TOKYO_STATIONS.forEach((station, site) => {
    const [x, y] = [toX(CITY, station.lon), toY(CITY, station.lat)];
    const roads = inletExposure(station, random);
    const [hasOxidant, hasWeather] = [measuresOxidant(station), measuresWeather(station)];
    const particleGain = 1 + 0.02 * random.normal();
    const shelter = 0.85 + 0.3 * random.uniform();
    const localTraffic = drift(random, 4);
    const [pm25Noise, no2Noise, o3Noise, eastGust, northGust, warmth] = range(6).map(() =>
      whiteNoise(CAMPAIGN_HOURS),
    );

    for (let hour = 0; hour < CAMPAIGN_HOURS; hour++) {
      const row = site * CAMPAIGN_HOURS + hour;
      const background = backgroundAt(x, y, hour + 0.5);
      const air = mixAir(background, exhaustAt(roads, background) * Math.exp(0.2 * localTraffic()));
      table.site[row] = site;
      table.time[row] = CAMPAIGN_START + hour * HOUR;
      // AEROS reports concentrations in whole numbers and the wind in sixteen directions.
      values.pm25[row] = whole(air.pm25 * particleGain + 1.4 * pm25Noise[hour]);
      values.no2[row] = whole(air.no2 * (1 + 0.05 * no2Noise[hour]));
      if (hasOxidant) values.o3[row] = whole(air.o3 + o3Noise[hour]);
      if (!hasWeather) continue;
      const east = shelter * background.windEast + 0.35 * eastGust[hour];
      const north = shelter * background.windNorth + 0.35 * northGust[hour];
      values.wind_speed[row] = displayed(Math.sqrt(east * east + north * north));
      values.wind_direction[row] = (Math.round((Math.atan2(east, north) / RADIANS + 180) / 22.5) % 16) * 22.5;
      values.temperature[row] = Math.round(10 * background.temperature + 2 * warmth[hour]) / 10;
      values.humidity[row] = Math.min(100, whole(background.humidity - 1.5 * warmth[hour]));
    }
  });
  dropOut([values.pm25], random, { every: 400, lasting: 5 });
  dropOut([values.no2, values.o3], random, { every: 300, lasting: 3 });
  return table;
}

const whole = (value: number): number => Math.max(0, Math.round(value));

/** Set by the station's kind, because the sketch does not know how far an inlet is from its kerb. */
function inletExposure({ kind }: Station, random: Random): RoadExposure {
  const total = (kind === 'roadside' ? 1.2 : 0.06) * (0.8 + 0.4 * random.uniform());
  const bearing = 2 * Math.PI * random.uniform();
  return { total, east: 0.45 * total * Math.sin(bearing), north: 0.45 * total * Math.cos(bearing) };
}
