import { POLLUTANT_TABLE, POLLUTANTS, pollutantsIn, type Pollutant, type PollutantRow } from './pollutants';
import { mapValues } from './records';

const WEATHER_TABLE = {
  temperature: { unit: '°C', plausible: [-70, 70] },
  humidity: { unit: '%', plausible: [0, 105] },
  wind_speed: { unit: 'm/s', plausible: [0, 90] },
  wind_direction: { unit: '°', plausible: [0, 360] },
} as const;

export type Measure = Pollutant | keyof typeof WEATHER_TABLE;

/** What is kept in a known unit: the pollutants, and then the weather. */
const MEASURE_TABLE: Record<Measure, { unit: string; plausible: PollutantRow['plausible'] }> = {
  ...POLLUTANT_TABLE,
  ...WEATHER_TABLE,
};

/** What is checked for impossible values: the measures, and some that are kept without being analysed. */
export const PLAUSIBLE: Record<string, { unit: string; plausible: PollutantRow['plausible'] }> = {
  ...MEASURE_TABLE,
  pm1: POLLUTANT_TABLE.pm25,
  so2: { unit: 'ppb', plausible: [-20, 3000] },
  co: { unit: 'ppm', plausible: [-5, 500] },
};

export const MEASURES = Object.keys(MEASURE_TABLE) as Measure[];

export const isMeasure = (name: string): name is Measure => Object.hasOwn(MEASURE_TABLE, name);

/** What a map or a chart can be coloured by. */
export const AIR_MEASURES = [...POLLUTANTS, 'aqi'] as const;
export type AirMeasure = (typeof AIR_MEASURES)[number];

/** The pollutants that any of these tables has a column of, and the index if one of them has one. */
export function airMeasuresIn(...tables: Parameters<typeof pollutantsIn>): AirMeasure[] {
  const measured = pollutantsIn(...tables);
  return measured.some((pollutant) => POLLUTANT_TABLE[pollutant].aqi) ? [...measured, 'aqi'] : measured;
}

/** The pollutants that a measure is worked out from. */
export const pollutantsBehind = (measure: AirMeasure): Pollutant[] =>
  measure === 'aqi' ? POLLUTANTS.filter((pollutant) => POLLUTANT_TABLE[pollutant].aqi) : [measure];

export const UNITS = { ...mapValues(MEASURE_TABLE, ({ unit }) => unit), aqi: '' };

export const AIR_LABELS = { ...mapValues(POLLUTANT_TABLE, ({ label }) => label), aqi: 'AQI' };
