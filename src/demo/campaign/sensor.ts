import type { Pollutant } from '../../core/measures';
import type { Random } from '../../core/random';

/** A wearable's lasting error in one channel: it shows `gain` × the truth + `offset`. */
export type Calibration = Record<Pollutant, { gain: number; offset: number }>;

/** The spread of each channel's errors, in its own unit. */
export const SENSOR_ERRORS = {
  pm25: { offset: 0.6, dailyOffset: 0.5, noise: 1.1 },
  no2: { offset: 1.2, dailyOffset: 1, noise: 1.8 },
  o3: { offset: 1.5, dailyOffset: 1.2, noise: 2 },
} as const;

export function newSensor(random: Random): Calibration {
  const channel = (name: Pollutant): Calibration[Pollutant] => ({
    gain: 1 + 0.06 * random.normal(),
    offset: SENSOR_ERRORS[name].offset * random.normal(),
  });
  return { pm25: channel('pm25'), no2: channel('no2'), o3: channel('o3') };
}

/** The zero moves a little from one day to the next. */
export function sensorToday(sensor: Calibration, random: Random): Calibration {
  const channel = (name: Pollutant): Calibration[Pollutant] => ({
    gain: sensor[name].gain,
    offset: sensor[name].offset + SENSOR_ERRORS[name].dailyOffset * random.normal(),
  });
  return { pm25: channel('pm25'), no2: channel('no2'), o3: channel('o3') };
}

/** An optical sensor does not dry its sample, so particles swollen by damp air read as more mass. */
export function swelling(humidity: number): number {
  return 1 + 0.3 * (humidity / 100) ** 4;
}
