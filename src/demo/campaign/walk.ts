import { toLat, toLon } from '../../core/geo';
import type { Pollutant } from '../../core/measures';
import type { Random } from '../../core/random';
import { HOUR, SECOND } from '../../core/time';
import type { BackgroundAt } from './background';
import { CAMPAIGN_START, CITY } from './calendar';
import { displayed, drift, outages } from './chance';
import { mixAir } from './chemistry';
import { PACE_METRES, type Pace } from './pavement';
import { exhaustAt } from './roads';
import { SENSOR_ERRORS, swelling, type Calibration } from './sensor';

const READING_SECONDS = 5;
/** The background changes slowly, so it is worked out once in this many readings. */
const BACKGROUND_READINGS = 12;
const GPS_METRES = 4;

export interface WalkColumns {
  time: Float64Array;
  lat: Float64Array;
  lon: Float64Array;
  values: Record<Pollutant | 'temperature' | 'humidity', Float32Array>;
}

export interface Walk {
  pavement: Pace[];
  /** How far along the pavement each reading is taken, in paces. */
  progress: number[];
  /** Hours since the campaign began. */
  startHour: number;
  sensor: Calibration;
  firstRow: number;
}

/** A steady walker who meets a red light at about half of the signals. */
export function walkProgress(pavement: Pace[], metresPerSecond: number, random: Random): number[] {
  const stride = (metresPerSecond * READING_SECONDS) / PACE_METRES;
  const progress: number[] = [];
  let passed = 0;
  for (let at = 0; at < pavement.length - 1; at += stride * (0.9 + 0.2 * random.uniform())) {
    progress.push(at);
    for (; passed <= at; passed++) {
      if (!pavement[passed].signal || random.uniform() < 0.5) continue;
      for (let waited = 40 * random.uniform(); waited > 0; waited -= READING_SECONDS) progress.push(at);
    }
  }
  return progress;
}

/** Writes what the walker's instruments show into `columns`, one row a reading. */
export function recordWalk(
  walk: Walk,
  columns: WalkColumns,
  backgroundAt: BackgroundAt,
  random: Random,
): void {
  const { pavement, progress, startHour, sensor, firstRow } = walk;
  const { time, lat, lon, values } = columns;
  const [gpsEast, gpsNorth, passingTraffic] = [drift(random, 8), drift(random, 8), drift(random, 10)];
  const [gpsOut, particlesOut, gasesOut] = [
    outages(random, 900, 6),
    outages(random, 1500, 20),
    outages(random, 1500, 20),
  ];
  // Triangular noise costs a fraction of a normal draw, and a walk needs thousands.
  const noise = (): number => (random.uniform() - random.uniform()) * Math.sqrt(6);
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
    const atLights = here.signal || next.signal || pavement[Math.max(0, index - 1)].signal;
    plume *= 0.7;
    if (random.uniform() < (atLights ? 0.25 : 0.006)) plume -= 1.2 * Math.log(1 - random.uniform());
    const exhaust = exhaustAt(here.roads, background) * (Math.exp(0.22 * passingTraffic()) + plume);
    const air = mixAir(background, exhaust);

    time[row] = started + step * READING_SECONDS * SECOND;
    const lost = gpsOut();
    lat[row] = lost ? NaN : Math.round(toLat(CITY, y + GPS_METRES * gpsNorth()) * 1e6) / 1e6;
    lon[row] = lost ? NaN : Math.round(toLon(CITY, x + GPS_METRES * gpsEast()) * 1e6) / 1e6;
    const pm25 = sensor.pm25.gain * air.pm25 * swollen + sensor.pm25.offset;
    const no2 = sensor.no2.gain * air.no2 + sensor.no2.offset;
    const o3 = sensor.o3.gain * air.o3 + sensor.o3.offset;
    const gasesLost = gasesOut();
    values.pm25[row] = particlesOut() ? NaN : displayed(pm25 + SENSOR_ERRORS.pm25.noise * noise());
    values.no2[row] = gasesLost ? NaN : displayed(no2 + SENSOR_ERRORS.no2.noise * noise());
    values.o3[row] = gasesLost ? NaN : displayed(o3 + SENSOR_ERRORS.o3.noise * noise());
    // The box is warmed by its wearer and by the sun.
    values.temperature[row] = displayed(background.temperature + 1 + 2 * background.sunshine);
    values.humidity[row] = Math.round(background.humidity * (0.95 - 0.08 * background.sunshine));
  }
}
