import {
  interpolateLab,
  nice,
  piecewise,
  quantileSorted,
  scaleLinear,
  scaleSequential,
  type ScaleSequential,
} from 'd3';
import type { AirMeasure } from '../core/measures';
import { isPollutant, POLLUTANT_TABLE, type PollutantRow } from '../core/pollutants';
import { mapValues } from '../core/records';

/** From clean to dirty. Lightness falls steadily, so the order holds in any colour vision. */
export const AIR_RAMP = piecewise(interpolateLab, [
  '#fbf0b2',
  '#f9c76b',
  '#f2914f',
  '#dd5857',
  '#ae2f6c',
  '#6a2380',
]);

/** From below to above, through neutral at the middle. */
const DIFFERENCE_RAMP = piecewise(interpolateLab, ['#1d63a8', '#86b7dc', '#e9e5dc', '#efa46c', '#bb441c']);

export type ColourScale = ScaleSequential<string>;

export function airScale(domain: readonly [number, number]): ColourScale {
  return scaleSequential(domain, AIR_RAMP).clamp(true);
}

export function differenceScale(reach: number): ColourScale {
  return scaleSequential([-reach, reach], DIFFERENCE_RAMP).clamp(true);
}

/** How far along the ramp it turns red. */
const RED = 0.6;

/** A scale ends at this many times WHO's guideline: further above one for a day's mean, which single hours far exceed. */
const GUIDELINES = { 1: 2.5, 8: 2.5, 24: 5 };

/** A pollutant without a guideline turns red at about twice its usual level by a main road. */
function fixedDomain({ limits, typical, trafficShare }: PollutantRow): [number, number] {
  const guideline = limits?.find(({ body }) => body === 'who');
  return guideline
    ? [0, guideline.level * GUIDELINES[guideline.hours]]
    : nice(0, (2 * typical * (1 + trafficShare)) / RED, 6);
}

/** The same on every day and in every study. */
export const AIR_SCALES: Record<AirMeasure, ColourScale> = {
  ...mapValues(POLLUTANT_TABLE, (row) => airScale(fixedDomain(row))),
  aqi: airScale([0, 200]),
};

/** A column that is no pollutant has no usual level, so its scale is fitted to its values. */
export function columnScale(column: string, values: ArrayLike<number>): ColourScale {
  return isPollutant(column) || column === 'aqi' ? AIR_SCALES[column] : airScale(typicalDomain(values));
}

const DOMAIN_SAMPLE = 4000;

/** Round limits that hold nearly all the values, so that a few spikes do not wash out the rest. */
export function typicalDomain(values: ArrayLike<number>): [number, number] {
  const sample: number[] = [];
  const stride = Math.ceil(values.length / DOMAIN_SAMPLE);
  for (let i = 0; i < values.length; i += stride) if (Number.isFinite(values[i])) sample.push(values[i]);
  const sorted = sample.toSorted((a, b) => a - b);
  const [low, high] = [quantileSorted(sorted, 0.02) ?? 0, quantileSorted(sorted, 0.98) ?? 1];
  return scaleLinear([low, high > low ? high : low + 1], [0, 1])
    .nice(8)
    .domain() as [number, number];
}
