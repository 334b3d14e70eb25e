export const POLLUTANTS = ['pm25', 'no2', 'o3'] as const;
export type Pollutant = (typeof POLLUTANTS)[number];

const WEATHER = ['temperature', 'humidity', 'wind_speed', 'wind_direction'] as const;

/** The columns of the plain tables, in their order. */
export const MEASURES = [...POLLUTANTS, ...WEATHER] as const;
export type Measure = (typeof MEASURES)[number];

/** What a map or a chart can be coloured by. */
export const AIR_MEASURES = [...POLLUTANTS, 'aqi'] as const;
export type AirMeasure = (typeof AIR_MEASURES)[number];

export const UNITS: Record<Measure | 'aqi', string> = {
  pm25: 'µg/m³',
  no2: 'ppb',
  o3: 'ppb',
  aqi: '',
  temperature: '°C',
  humidity: '%',
  wind_speed: 'm/s',
  wind_direction: '°',
};

export const AIR_LABELS: Record<AirMeasure, string> = { pm25: 'PM2.5', no2: 'NO₂', o3: 'O₃', aqi: 'AQI' };

/** µg/m³ in one of the pollutant's own units, at 20 °C. */
export const MICROGRAMS_PER_UNIT: Record<Pollutant, number> = { pm25: 1, no2: 1.91, o3: 2 };

/** One concentration of each pollutant, in `UNITS`. NaN or absent is unknown. */
export type Concentrations = Partial<Record<Pollutant, number>>;
