import { POLLUTANTS, type Concentrations, type Pollutant } from './measures';

export const AQI_SCALES = ['us', 'taiwan'] as const;
export type AqiScale = (typeof AQI_SCALES)[number];

/** An index value. The brand keeps it from being passed for a concentration. */
type Aqi = number & { readonly brand: 'aqi' };

/** The upper edge of each band, as a concentration and its index. */
type Bands = { high: number; highIndex: number }[];

const bands = (edges: number[], indices: number[]): Bands =>
  edges.map((high, i) => ({ high, highIndex: indices[i] }));
const SIX = [50, 100, 150, 200, 300, 500];
const SEVEN = [50, 100, 150, 200, 300, 400, 500];

// The 8-hour ozone table ends at 200 ppb, where its index is 300. The 1-hour table goes higher only past
// 404 ppb, so the larger of the two is level in between.
const OZONE: Bands = [...bands([54, 70, 85, 105, 200], SIX), ...bands([404], [300])];

const BANDS: Record<AqiScale, Record<Pollutant, Bands>> = {
  us: {
    pm25: bands([9, 35.4, 55.4, 125.4, 225.4, 325.4], SIX),
    no2: bands([53, 100, 360, 649, 1249, 2049], SIX),
    o3: [...OZONE, ...bands([604], [500])],
  },
  taiwan: {
    pm25: bands([15.4, 35.4, 54.4, 150.4, 250.4, 350.4, 500.4], SEVEN),
    no2: bands([53, 100, 360, 649, 1249, 1649, 2049], SEVEN),
    o3: [...OZONE, ...bands([504, 604], [400, 500])],
  },
};

const STEPS_PER_UNIT: Record<Pollutant, number> = { pm25: 10, no2: 1, o3: 1 };

/** NaN for NaN, and 500 past the top of the table. */
export function pollutantAqi(pollutant: Pollutant, concentration: number, scale: AqiScale = 'us'): Aqi {
  if (Number.isNaN(concentration)) return NaN as Aqi;
  const steps = STEPS_PER_UNIT[pollutant];
  // The allowance keeps a 32-bit 12.1, which is 12.0999…, from truncating to 12.0.
  const truncated = Math.floor(Math.max(0, concentration) * steps + 1e-3) / steps;
  let low = 0;
  let lowIndex = 0;
  for (const { high, highIndex } of BANDS[scale][pollutant]) {
    if (truncated <= high) {
      const index = lowIndex + ((highIndex - lowIndex) * (truncated - low)) / (high - low);
      return Math.min(highIndex, Math.round(index)) as Aqi;
    }
    low = high + 1 / steps;
    lowIndex = highIndex + 1;
  }
  return 500 as Aqi;
}

/** The largest index among the known pollutants; NaN when none is known. */
export function aqiOf(air: Concentrations, scale: AqiScale = 'us'): Aqi {
  const known = POLLUTANTS.map((p) => pollutantAqi(p, air[p] ?? NaN, scale)).filter((aqi) => aqi >= 0);
  return (known.length ? Math.max(...known) : NaN) as Aqi;
}

/** `aqiOf` for every row of some columns. */
export function aqiColumn(
  columns: Partial<Record<Pollutant, ArrayLike<number>>>,
  scale: AqiScale = 'us',
): Float32Array {
  const length = Math.max(0, ...POLLUTANTS.map((pollutant) => columns[pollutant]?.length ?? 0));
  const largest = new Float32Array(length).fill(NaN);
  for (const pollutant of POLLUTANTS) {
    const column = columns[pollutant] ?? [];
    for (let row = 0; row < column.length; row++) {
      const aqi = pollutantAqi(pollutant, column[row], scale);
      if (aqi > largest[row] || Number.isNaN(largest[row])) largest[row] = aqi;
    }
  }
  return largest;
}
