import type { Random } from '../../core/random';
import { atHour } from './calendar';
import type { Region } from './region';

/** The air at one place and time, before the nearest roads add to it. */
export interface Background {
  nox: number;
  oxidant: number;
  pm25: number;
  sunshine: number;
  windEast: number;
  windNorth: number;
  /** Ppb of NOx for each unit of `RoadExposure`. */
  exhaust: number;
  temperature: number;
  humidity: number;
}

export type BackgroundAt = (x: number, y: number, hour: number) => Background;

const CORE_RADIUS_METRES = 9000;
/** The city's plume is thickest as far downwind of its core as the air travels in this time. */
const PLUME_SECONDS = 900;
const EXHAUST_PPB = 52;
const PM25_PER_NOX = 0.1;

/** Spreads the region's air over the map: a dome that leans with the wind, and patches that wander. */
export function backgroundOf(region: Region, random: Random): BackgroundAt {
  const [noxPatches, particlePatches, ozonePatches] = [patches(random), patches(random), patches(random)];
  return (x, y, hour) => {
    const windEast = atHour(region.windEast, hour);
    const windNorth = atHour(region.windNorth, hour);
    const windSpeed = atHour(region.windSpeed, hour);
    const fromCore = (x - windEast * PLUME_SECONDS) ** 2 + (y + 1500 - windNorth * PLUME_SECONDS) ** 2;
    const dome = 0.7 + 0.5 / (1 + (fromCore / CORE_RADIUS_METRES ** 2) * 2);
    // Imported air reaches the upwind side of the city first.
    const delayHours = (x * windEast + y * windNorth) / (windSpeed * windSpeed + 1) / 3600;
    const nox = atHour(region.cityNox, hour) * dome * (1 + 0.13 * noxPatches(x, y, hour));
    const imported = atHour(region.importedPm25, hour - delayHours);
    const openness = (2.5 + windSpeed) * (atHour(region.mixingMetres, hour) / 500) ** 0.25;
    return {
      nox,
      oxidant: atHour(region.oxidant, hour - delayHours) * (1 + 0.03 * ozonePatches(x, y, hour)),
      pm25: imported * (1 + 0.07 * particlePatches(x, y, hour)) + PM25_PER_NOX * nox,
      sunshine: atHour(region.sunshine, hour),
      windEast,
      windNorth,
      exhaust: (EXHAUST_PPB * 2 * atHour(region.traffic, hour)) / openness,
      temperature: atHour(region.temperature, hour) + 2 * (dome - 1),
      humidity: atHour(region.humidity, hour),
    };
  };
}

/** A few crossing waves, kilometres long and hours slow, of about unit spread. */
function patches(random: Random): (x: number, y: number, hour: number) => number {
  const waves = Array.from({ length: 4 }, () => ({
    east: random.normal() / 2500,
    north: random.normal() / 2500,
    pace: 0.1 + 0.5 * random.uniform(),
    phase: 2 * Math.PI * random.uniform(),
  }));
  return (x, y, hour) => {
    let sum = 0;
    for (const { east, north, pace, phase } of waves)
      sum += Math.sin(east * x + north * y + pace * hour + phase);
    return sum * Math.sqrt(2 / waves.length);
  };
}
