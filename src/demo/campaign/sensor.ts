import type { Random } from '../../core/random';
import type { BackgroundAt } from './background';
import { displayed } from './chance';

/** A wearable shows `gain` × the truth + `offset`, give or take `noise`. */
interface Channel {
  gain: number;
  offset: number;
  noise: number;
}

export type DemoPollutant = keyof typeof ERRORS;

export type SimulatedSensor = Record<DemoPollutant, Channel>;

/** The spread of each channel's errors, in its own unit. */
const ERRORS = {
  pm25: { offset: 0.6, dailyOffset: 0.5, noise: 1.1 },
  no2: { offset: 1.2, dailyOffset: 1, noise: 1.8 },
  o3: { offset: 1.5, dailyOffset: 1.2, noise: 2 },
};
const GAIN_SPREAD = 0.06;

const sensorOf = (channel: (name: DemoPollutant) => Channel): SimulatedSensor => ({
  pm25: channel('pm25'),
  no2: channel('no2'),
  o3: channel('o3'),
});

export function newSensor(random: Random): SimulatedSensor {
  return sensorOf((name) => ({
    gain: 1 + GAIN_SPREAD * random.normal(),
    offset: ERRORS[name].offset * random.normal(),
    noise: ERRORS[name].noise,
  }));
}

/** The zero moves a little from one day to the next. */
export function sensorToday(sensor: SimulatedSensor, random: Random): SimulatedSensor {
  return sensorOf((name) => ({
    ...sensor[name],
    offset: sensor[name].offset + ERRORS[name].dailyOffset * random.normal(),
  }));
}

export function shown({ gain, offset, noise }: Channel, truth: number, normalDraw: number): number {
  return displayed(gain * truth + offset + noise * normalDraw);
}

/** An optical sensor does not dry its sample, so particles swollen by damp air read as more mass. */
export function swelling(humidity: number): number {
  return 1 + 0.3 * (humidity / 100) ** 4;
}

type Weather = ReturnType<BackgroundAt>;

/** The box is warmed by its own power and by the sun. */
export const boxTemperature = ({ temperature, sunshine }: Weather): number =>
  displayed(temperature + 1 + 2 * sunshine);

export const boxHumidity = ({ humidity, sunshine }: Weather): number =>
  Math.round(humidity * (0.95 - 0.08 * sunshine));
