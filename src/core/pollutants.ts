import type { AqiScale } from './aqi';
import { messages, type Message } from './messages';

/** The upper edge of each band of an index, as a concentration and its index value. */
export type AqiBands = readonly (readonly [concentration: number, index: number])[];

export interface HealthLimit {
  body: 'who' | 'japan';
  /** In the pollutant's own unit. */
  level: number;
  /** The length of the mean that the level is set for. */
  hours: 1 | 8 | 24;
  /** The instants between which it is in force, where it was not always. */
  from?: number;
  until?: number;
}

/** All that the product knows about one pollutant. Amounts are in its `unit`. */
export interface PollutantRow {
  label: string;
  unit: 'µg/m³' | 'ppb' | '/cm³';
  /** What files call it besides its key: in lower case, without spaces or punctuation. */
  headings: string;
  /** Monitors read a little below zero in clean air, and that is no fault. */
  plausible: readonly [least: number, most: number];
  /** The smallest difference that a good monitor tells apart. Margins and floors are multiples of it. */
  resolution: number;
  /** A city's usual level away from main roads. */
  typical: number;
  /** What a main road adds to that by day, as a share of it. Exhaust uses up ozone, so that share is negative. */
  trafficShare: number;
  /** µg/m³ in one unit, at 20 °C. Particles that are counted have none. */
  massFactor?: number;
  /** Concentrations are truncated to `decimals` before their band is looked up. */
  aqi?: Record<AqiScale, AqiBands> & { decimals: number };
  /** Its coefficient in Canada's Air Quality Health Index. */
  healthCoefficient?: number;
  /** WHO's guidelines of 2021, and Japan's standards; for NO₂, the top of its zone. */
  limits?: readonly HealthLimit[];
}

const US_INDICES = [50, 100, 150, 200, 300, 500];
const TAIWAN_INDICES = [50, 100, 150, 200, 300, 400, 500];
const bands = (edges: number[], indices: number[]): AqiBands => edges.map((edge, i) => [edge, indices[i]]);

// The 8-hour ozone table ends at 200 ppb, where its index is 300. The 1-hour table goes higher only past
// 404 ppb, so the larger of the two is level in between.
const OZONE_BANDS = bands([54, 70, 85, 105, 200, 404], [50, 100, 150, 200, 300, 300]);

/** Japan's notice that replaced the hourly standard for oxidant. */
const OXIDANT_NOTICE = Date.parse('2026-01-30T00:00+09:00');

const TABLE = {
  pm25: {
    label: 'PM2.5',
    unit: 'µg/m³',
    headings: 'pm2p5 pm25atm fineparticles fineparticulatematter 微小粒子状物質',
    plausible: [-20, 5000],
    resolution: 1,
    typical: 15,
    trafficShare: 0.04,
    massFactor: 1,
    aqi: {
      us: bands([9, 35.4, 55.4, 125.4, 225.4, 325.4], US_INDICES),
      taiwan: bands([15.4, 35.4, 54.4, 150.4, 250.4, 350.4, 500.4], TAIWAN_INDICES),
      decimals: 1,
    },
    healthCoefficient: 0.000487,
    limits: [
      { body: 'who', level: 15, hours: 24 },
      { body: 'japan', level: 35, hours: 24 },
    ],
  },
  no2: {
    label: 'NO₂',
    unit: 'ppb',
    headings: 'nitrogendioxide 二酸化窒素',
    plausible: [-20, 3000],
    resolution: 1,
    typical: 17,
    trafficShare: 6 / 17,
    massFactor: 1.91,
    aqi: {
      us: bands([53, 100, 360, 649, 1249, 2049], US_INDICES),
      taiwan: bands([53, 100, 360, 649, 1249, 1649, 2049], TAIWAN_INDICES),
      decimals: 0,
    },
    healthCoefficient: 0.000871,
    limits: [
      { body: 'who', level: 25 / 1.91, hours: 24 },
      { body: 'japan', level: 60, hours: 24 },
    ],
  },
  o3: {
    label: 'O₃',
    unit: 'ppb',
    headings: 'ozone ox oxidant オゾン 光化学オキシダント オキシダント',
    plausible: [-20, 1000],
    resolution: 1,
    typical: 40,
    trafficShare: -0.075,
    massFactor: 2,
    aqi: {
      us: [...OZONE_BANDS, [604, 500]],
      taiwan: [...OZONE_BANDS, [504, 400], [604, 500]],
      decimals: 0,
    },
    healthCoefficient: 0.000537,
    limits: [
      { body: 'who', level: 100 / 2, hours: 8 },
      { body: 'japan', level: 60, hours: 1, until: OXIDANT_NOTICE },
      { body: 'japan', level: 70, hours: 8, from: OXIDANT_NOTICE },
    ],
  },
  pm10: {
    label: 'PM10',
    unit: 'µg/m³',
    headings: '',
    plausible: [-20, 20_000],
    resolution: 2,
    typical: 25,
    trafficShare: 0.1,
    massFactor: 1,
    aqi: {
      us: bands([54, 154, 254, 354, 424, 604], US_INDICES),
      taiwan: bands([54, 125, 254, 354, 424, 504, 604], TAIWAN_INDICES),
      decimals: 0,
    },
    limits: [{ body: 'who', level: 45, hours: 24 }],
  },
  spm: {
    label: 'SPM',
    unit: 'µg/m³',
    headings: '浮遊粒子状物質',
    plausible: [-20, 20_000],
    resolution: 2,
    typical: 20,
    trafficShare: 0.05,
    massFactor: 1,
    limits: [
      { body: 'japan', level: 100, hours: 24 },
      { body: 'japan', level: 200, hours: 1 },
    ],
  },
  bc: {
    label: 'BC',
    unit: 'µg/m³',
    headings: 'blackcarbon ebc ブラックカーボン 黒色炭素',
    // A pocket aethalometer swings far to both sides from one second to the next.
    plausible: [-200, 3000],
    resolution: 0.1,
    typical: 1,
    trafficShare: 0.7,
    massFactor: 1,
  },
  ufp: {
    label: 'UFP',
    unit: '/cm³',
    headings: 'pnc ultrafine ultrafineparticles particlenumber 超微小粒子',
    plausible: [0, 1e7],
    resolution: 1000,
    typical: 10_000,
    trafficShare: 1,
  },
  no: {
    label: 'NO',
    unit: 'ppb',
    headings: 'nitricoxide nitrogenmonoxide 一酸化窒素',
    plausible: [-20, 10_000],
    resolution: 1,
    typical: 4,
    trafficShare: 1.5,
    massFactor: 1.25,
  },
  nox: {
    label: 'NOx',
    unit: 'ppb',
    headings: 'nitrogenoxides 窒素酸化物',
    plausible: [-20, 10_000],
    resolution: 1,
    typical: 21,
    trafficShare: 12 / 21,
    // By convention its mass is that of as much NO₂.
    massFactor: 1.91,
  },
} as const satisfies Record<string, PollutantRow>;

export type Pollutant = keyof typeof TABLE;

/** Import, prediction, dose, routing and charts all read this, so a new pollutant is one more row. */
export const POLLUTANT_TABLE: Record<Pollutant, PollutantRow> = TABLE;

export const POLLUTANTS = Object.keys(TABLE) as Pollutant[];

export const isPollutant = (name: string): name is Pollutant => Object.hasOwn(TABLE, name);

/** The pollutants that any of these tables has a column of. */
export function pollutantsIn(...tables: { values: Partial<Record<Pollutant, unknown>> }[]): Pollutant[] {
  return POLLUTANTS.filter((pollutant) => tables.some(({ values }) => values[pollutant]));
}

/** One concentration of each pollutant. NaN or absent is unknown. */
export type Concentrations = Partial<Record<Pollutant, number>>;

// Japanese counts in powers of 10⁴, so it has no word for a billion that can follow a figure.
const DOSE_UNITS = messages('dose', {
  mass: { en: 'µg', ja: 'µg' },
  count: { en: 'billion particles', ja: '×10⁹個' },
});

/** What follows the figure of an inhaled dose. It can be a parameter of another message. */
export const doseUnit = (pollutant: Pollutant): Message =>
  POLLUTANT_TABLE[pollutant].massFactor ? DOSE_UNITS.mass : DOSE_UNITS.count;
