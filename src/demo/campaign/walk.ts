import { toLat, toLon } from '../../core/geo';
import type { Random } from '../../core/random';
import { HOUR, SECOND } from '../../core/time';
import type { BackgroundAt } from './background';
import { CAMPAIGN_START, CITY } from './calendar';
import { drift, tape } from './chance';
import { mixAir } from './chemistry';
import { PACE_METRES, type Pace } from './pavement';
import { exhaustAt } from './roads';
import {
  boxHumidity,
  boxTemperature,
  shown,
  swelling,
  type DemoPollutant,
  type SimulatedSensor,
} from './sensor';

const READING_SECONDS = 5;
/** The background changes slowly, so it is worked out once in this many readings. */
const BACKGROUND_READINGS = 12;
const GPS_METRES = 4;

export interface WalkColumns {
  time: Float64Array;
  lat: Float64Array;
  lon: Float64Array;
  values: Record<DemoPollutant | 'temperature' | 'humidity', Float32Array>;
}

export interface Walk {
  pavement: Pace[];
  /** How far along the pavement each reading is taken, in paces. */
  progress: Float32Array;
  /** Hours since the campaign began. */
  startHour: number;
  sensor: SimulatedSensor;
  firstRow: number;
}

/** A steady walker who meets a red light at about half of the signals. */
export function walkProgress(pavement: Pace[], metresPerSecond: number, random: Random): Float32Array {
  const stride = (metresPerSecond * READING_SECONDS) / PACE_METRES;
  const progress: number[] = [];
  let passed = 0;
  for (let at = 0; at < pavement.length - 2; at += stride * (0.9 + 0.2 * random.uniform())) {
    progress.push(at);
    for (; passed <= at; passed++) {
      if (!pavement[passed].signal || random.uniform() < 0.5) continue;
      for (let waited = 40 * random.uniform(); waited > 0; waited -= READING_SECONDS) progress.push(at);
    }
  }
  return new Float32Array(progress);
}

type Tapes = Record<'white' | 'gps' | 'traffic' | 'luck', (length: number) => Float32Array>;

export function walkTapes(random: Random): Tapes {
  const [wander, flow] = [drift(random, 8), drift(random, 10)];
  return {
    white: tape(random, random.normal),
    gps: tape(random, () => GPS_METRES * wander()),
    traffic: tape(random, () => Math.exp(0.22 * flow())),
    luck: tape(random, () => 1 - random.uniform()),
  };
}

/** Writes what the walker's instruments show into `columns`, one row a reading. */
export function recordWalk(walk: Walk, columns: WalkColumns, backgroundAt: BackgroundAt, tapes: Tapes): void {
  const { pavement, progress, startHour, sensor, firstRow } = walk;
  const { time, lat, lon, values } = columns;
  const [gpsEast, gpsNorth, passingTraffic, luck, pm25Noise, no2Noise, o3Noise] = (
    ['gps', 'gps', 'traffic', 'luck', 'white', 'white', 'white'] as const
  ).map((name) => tapes[name](progress.length));
  const started = CAMPAIGN_START + startHour * HOUR;
  let background = backgroundAt(pavement[0].x, pavement[0].y, startHour);
  let swollen = 1;
  let plume = 0;

  for (let step = 0; step < progress.length; step++) {
    const row = firstRow + step;
    const index = Math.floor(progress[step]);
    const here = pavement[index];
    const next = pavement[index + 1];
    const x = here.x + (next.x - here.x) * (progress[step] - index);
    const y = here.y + (next.y - here.y) * (progress[step] - index);
    if (step % BACKGROUND_READINGS === 0) {
      background = backgroundAt(x, y, startHour + (step * READING_SECONDS * SECOND) / HOUR);
      swollen = swelling(background.humidity);
    }
    // Vehicles pulling away from the lights leave puffs that fade within half a minute.
    const puffChance = here.signal || next.signal || pavement[Math.max(0, index - 1)].signal ? 0.25 : 0.006;
    plume = 0.7 * plume + (luck[step] < puffChance ? 1.2 * Math.log(puffChance / luck[step]) : 0);
    const air = mixAir(background, exhaustAt(here.roads, background) * (passingTraffic[step] + plume));

    time[row] = started + step * READING_SECONDS * SECOND;
    lat[row] = Math.round(toLat(CITY, y + gpsNorth[step]) * 1e6) / 1e6;
    lon[row] = Math.round(toLon(CITY, x + gpsEast[step]) * 1e6) / 1e6;
    values.pm25[row] = shown(sensor.pm25, air.pm25 * swollen, pm25Noise[step]);
    values.no2[row] = shown(sensor.no2, air.no2, no2Noise[step]);
    values.o3[row] = shown(sensor.o3, air.o3, o3Noise[step]);
    values.temperature[row] = boxTemperature(background);
    values.humidity[row] = boxHumidity(background);
  }
}
