import { POLLUTANT_TABLE, POLLUTANTS, type Pollutant } from './pollutants';

export const AQI_SCALES = ['us', 'taiwan'] as const;
export type AqiScale = (typeof AQI_SCALES)[number];

/** An index value. The brand keeps it from being passed for a concentration. */
type Aqi = number & { readonly brand: 'aqi' };

/** The pollutants that have an index. */
export const INDEXED = POLLUTANTS.filter((pollutant) => POLLUTANT_TABLE[pollutant].aqi);

/** Where the index ends. */
export const TOP_AQI = 500;

/** NaN for NaN and for a pollutant without an index, and `TOP_AQI` past the top of the table. */
export function pollutantAqi(pollutant: Pollutant, concentration: number, scale: AqiScale = 'us'): Aqi {
  const { aqi } = POLLUTANT_TABLE[pollutant];
  if (!aqi || Number.isNaN(concentration)) return NaN as Aqi;
  const steps = 10 ** aqi.decimals;
  // The allowance keeps a 32-bit 12.1, which is 12.0999…, from truncating to 12.0.
  const truncated = Math.floor(Math.max(0, concentration) * steps + 1e-3) / steps;
  let low = 0;
  let lowIndex = 0;
  for (const band of aqi[scale]) {
    const high = band[0];
    const highIndex = band[1];
    if (truncated <= high) {
      const index = lowIndex + ((highIndex - lowIndex) * (truncated - low)) / (high - low);
      return Math.min(highIndex, Math.round(index)) as Aqi;
    }
    low = high + 1 / steps;
    lowIndex = highIndex + 1;
  }
  return TOP_AQI as Aqi;
}

/** The largest index among the known pollutants of each row; NaN where none is known. */
export function aqiColumn(
  columns: Partial<Record<Pollutant, ArrayLike<number>>>,
  scale: AqiScale = 'us',
): Float32Array {
  const length = Math.max(0, ...POLLUTANTS.map((pollutant) => columns[pollutant]?.length ?? 0));
  const largest = new Float32Array(length).fill(NaN);
  for (const pollutant of INDEXED) {
    const column = columns[pollutant] ?? [];
    for (let row = 0; row < column.length; row++) {
      const aqi = pollutantAqi(pollutant, column[row], scale);
      if (aqi > largest[row] || Number.isNaN(largest[row])) largest[row] = aqi;
    }
  }
  return largest;
}
