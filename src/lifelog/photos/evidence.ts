import { mean, sum } from 'd3';
import { getPosition } from 'suncalc';
import { clamp } from '../../core/clamp';
import type { Position } from '../../core/geo';
import type { PhotoTag } from '../../core/lifelog';
import { cuesOf } from './haze-cues';

/** PM2.5 as the mean and standard deviation of its natural logarithm. */
export interface LogNormalEstimate {
  log: number;
  spread: number;
}

/** All that is known of one photo. */
export interface PhotoObservation {
  haze: Float32Array;
  tags: PhotoTag[];
  /** NaN where it is unknown. */
  time: number;
  position?: Position;
  /** What the stations say of its time and place. */
  stations?: LogNormalEstimate;
  /** A sensor's reading; NaN where there is none. */
  pm25: number;
}

export const MOST_READING = 2000;

/** Whether a figure can be a sensor's PM2.5 beside a photo. */
export const isReading = (pm25: number): boolean => pm25 >= 0 && pm25 <= MOST_READING;

/** An hour in a city that nothing else is known of. */
export const ANY_CITY: LogNormalEstimate = { log: Math.log(15), spread: 0.9 };

/** What each tag multiplies the estimate by. Mist veils a view with water, not with particles. */
const TAG_FACTORS: Record<PhotoTag, number> = {
  clear: 0.6,
  hazy: 1.8,
  smoke: 3,
  traffic: 1.2,
  dust: 1.8,
  mist: 0.6,
  indoors: 1,
};

/** In degrees; NaN without a time and a place. */
export function sunHeightOf({ time, position }: Pick<PhotoObservation, 'time' | 'position'>): number {
  return position && Number.isFinite(time)
    ? getPosition(new Date(time), position.lat, position.lon).altitude
    : NaN;
}

/**
 * What a photo says by physics alone. Optical depth grows in step with PM2.5, and so does the veil while it is
 * thin; but a photo does not show distance, so each cue is compared with a usual street at 15 µg/m³.
 */
export function evidenceOf(observation: PhotoObservation): LogNormalEstimate {
  const { usualVeil, usualDepth, groundContrast, skyBlue } = cuesOf(observation.haze);
  // Cloud greys a sky as haze does, so a blue one says more than a pale one. A low sun reddens any sky.
  const sky = sunHeightOf(observation) < 10 ? NaN : Math.min(0.6, 2 * (0.6 - skyBlue));
  const cues = [
    usualVeil - Math.log(0.08),
    usualDepth - Math.log(0.2),
    2 * (Math.log(0.08) - groundContrast),
    sky,
  ];
  const seen = mean(cues, (cue) => clamp(cue, -2.5, 2.5)) ?? 0;
  const said = sum(observation.tags, (tag) => Math.log(TAG_FACTORS[tag]));
  // With no sky there is no distance in view, and no sure airlight.
  const blind = Number.isNaN(skyBlue) || observation.tags.includes('mist');
  return { log: ANY_CITY.log + seen + said, spread: blind ? 1.8 : 1.1 };
}

/** Two independent estimates, each weighted by its precision. */
export function combined(a: LogNormalEstimate, b: LogNormalEstimate): LogNormalEstimate {
  const share = a.spread ** 2 / (a.spread ** 2 + b.spread ** 2);
  return { log: a.log + share * (b.log - a.log), spread: b.spread * Math.sqrt(share) };
}
