import { mean } from 'd3';
import type { Random } from '../../core/random';
import { CAMPAIGN_HOURS, isWeekday } from './calendar';
import { spells } from './chance';
import { dailyWave, simulateWeather, type Weather } from './weather';

/** The air of the city as a whole, hour by hour. */
export interface Region extends Weather {
  /** Relative to a weekday's daytime. */
  traffic: Float64Array;
  /** NO and NO2 from the city's own emissions, in ppb. */
  cityNox: Float64Array;
  /** Particles carried in from afar, in µg/m³. */
  importedPm25: Float64Array;
  /** The ozone that there would be without the city, in ppb. */
  oxidant: Float64Array;
}

// prettier-ignore
const WEEKDAY_TRAFFIC = [
  0.38, 0.32, 0.3, 0.32, 0.42, 0.66, 0.98, 1.12, 1.14, 1.1, 1.06, 1.02,
  0.96, 1, 1.02, 1.04, 1.04, 1.04, 0.98, 0.86, 0.74, 0.64, 0.56, 0.46,
];
const WEEKEND_SHARE = 0.72;
const MEAN_CITY_NOX = 19.8;
const MEAN_IMPORTED_PM25 = 13.3;
const EPISODES = 4;

export function simulateRegion(random: Random): Region {
  const weather = simulateWeather(random);
  const traffic = weather.windSpeed.map(
    (_, hour) => WEEKDAY_TRAFFIC[hour % 24] * (isWeekday(Math.floor(hour / 24)) ? 1 : WEEKEND_SHARE),
  );
  const haze = episodes(random);
  const [particles, ozone] = [15, 30].map((memory) => spells(random, memory, CAMPAIGN_HOURS));
  const importedPm25 = particles.map((spell, hour) => Math.exp(0.47 * spell) + 2 * haze[hour]);
  const oxidant = ozone.map((spell, hour) => {
    const recentSun = mean(weather.sunshine.subarray(Math.max(0, hour - 5), hour + 1)) ?? 0;
    const season = (6 * hour) / CAMPAIGN_HOURS;
    return 45.5 + season + 4 * spell + 2 * dailyWave(hour, 17) + recentSun * (20 + 22 * haze[hour]);
  });
  return {
    ...weather,
    traffic,
    cityNox: withMean(ventilatedBox(weather, traffic, random), MEAN_CITY_NOX),
    importedPm25: withMean(importedPm25, MEAN_IMPORTED_PM25),
    oxidant,
  };
}

/** Haze from the continent builds for a day or two, then a front clears it. One falls in each fortnight. */
function episodes(random: Random): Float64Array {
  const haze = new Float64Array(CAMPAIGN_HOURS);
  for (let episode = 0; episode < EPISODES; episode++) {
    const peak = ((episode + 0.2 + 0.6 * random.uniform()) * CAMPAIGN_HOURS) / EPISODES;
    const strength = 0.75 + 0.5 * random.uniform();
    const buildHours = 36 + 24 * random.uniform();
    for (let hour = 0; hour < CAMPAIGN_HOURS; hour++) {
      const phase = hour < peak ? (peak - hour) / buildHours : (hour - peak) / 22;
      if (phase < 1) haze[hour] += strength * (1 - phase * phase) ** 2;
    }
  }
  return haze;
}

/** The city as a box that emissions fill and the wind empties. */
function ventilatedBox(weather: Weather, traffic: Float64Array, random: Random): Float64Array {
  const stagnation = spells(random, 20, CAMPAIGN_HOURS);
  let held = 0;
  return traffic.map((vehicles, hour) => {
    const flushed = 0.12 + 0.17 * weather.windSpeed[hour];
    const emitted = (0.25 + vehicles) * Math.exp(0.41 * stagnation[hour]);
    const balance = emitted / weather.mixingMetres[hour] / flushed;
    held = hour === 0 ? balance : balance + (held - balance) * Math.exp(-flushed);
    return held;
  });
}

function withMean(series: Float64Array, wanted: number): Float64Array {
  const scale = wanted / (mean(series) ?? wanted);
  return series.map((value) => value * scale);
}
