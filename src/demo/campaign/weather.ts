import type { Random } from '../../core/random';
import { CAMPAIGN_HOURS } from './calendar';
import { spells } from './chance';

/** The weather over the whole city, hour by hour. */
export interface Weather {
  /** The air's velocity at roof height in m/s: where it goes to, not where it comes from. */
  windEast: Float64Array;
  windNorth: Float64Array;
  windSpeed: Float64Array;
  temperature: Float64Array;
  humidity: Float64Array;
  /** From 0 at night to 1 under a clear noon sky. */
  sunshine: Float64Array;
  /** The depth of the layer into which the city's emissions mix. */
  mixingMetres: Float64Array;
}

/** 1 at the `peak` hour of the day and −1 twelve hours later. */
export const dailyWave = (hour: number, peak: number): number => Math.cos(((hour - peak) * Math.PI) / 12);

function daylight(hour: number): number {
  const halfDay = 5.7 + (1.05 * hour) / CAMPAIGN_HOURS;
  const fromNoon = Math.abs((hour % 24) - 11.75);
  return fromNoon < halfDay ? Math.cos((fromNoon / halfDay) * (Math.PI / 2)) : 0;
}

/** Spring in Tokyo: northerlies and southerlies take turns, and clear afternoons draw a breeze off the bay. */
export function simulateWeather(random: Random): Weather {
  const [southerly, westerly, cloudiness, warmth] = [20, 12, 22, 60].map((memory) =>
    spells(random, memory, CAMPAIGN_HOURS),
  );
  const hourly = (value: (hour: number, index: number) => number): Float64Array =>
    Float64Array.from({ length: CAMPAIGN_HOURS }, (_, index) => value(index + 0.5, index));

  const clear = cloudiness.map((cloud) => 0.2 + 0.8 / (1 + Math.exp(1.8 * cloud - 0.7)));
  const seaBreeze = hourly((hour, i) => 2.6 * clear[i] * Math.max(0, dailyWave(hour, 15.5)));
  const stirring = hourly((hour) => 1 + 0.25 * dailyWave(hour, 14));
  const windEast = hourly((_, i) => stirring[i] * (0.3 + 1.1 * westerly[i]) - 0.45 * seaBreeze[i]);
  const windNorth = hourly((_, i) => stirring[i] * (1.9 * southerly[i] - 0.8) + seaBreeze[i]);
  const windSpeed = hourly((_, i) => Math.hypot(windEast[i], windNorth[i], 0.5));
  const warming = hourly((hour, i) => (0.8 + 4 * clear[i]) * dailyWave(hour, 14.5));
  return {
    windEast,
    windNorth,
    windSpeed,
    temperature: hourly(
      (hour, i) => 8.8 + (7 * hour) / CAMPAIGN_HOURS + 1.5 * southerly[i] + 1.8 * warmth[i] + warming[i],
    ),
    humidity: hourly((_, i) => Math.min(98, 88 - 44 * clear[i] + 5 * southerly[i] - 3.2 * warming[i])),
    sunshine: hourly((hour, i) => clear[i] * daylight(hour)),
    mixingMetres: hourly((hour, i) => 300 + 35 * windSpeed[i] + 900 * clear[i] * daylight(hour - 1.5) ** 1.5),
  };
}
