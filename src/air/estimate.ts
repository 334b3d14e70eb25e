import type { Pollutant } from '../core/pollutants';
import type { WordColumn } from '../core/readings';
import type { StreetContext } from '../core/streets';

/** Times and places to estimate the air at. */
export interface AirQueries {
  time: Float64Array;
  lat: Float64Array;
  lon: Float64Array;
  /** 1 at a roadside, 0 away from one, NaN where that is not said. */
  roadside?: Float32Array;
  streets?: StreetContext;
  /** For a model of what sensors read, each row's sensor. Any other gets the sensors' mean gain. */
  sensors?: WordColumn;
}

/** A value for each query, with the ends of its 90% interval. */
export interface Estimate {
  value: Float32Array;
  low: Float32Array;
  high: Float32Array;
  /** Why the interval is wider than usual: a sum of `CAUTIONS`. */
  cautions: Uint8Array;
}

/** Only the pollutants that were measured. */
export type AirEstimates = Partial<Record<Pollutant, Estimate>>;

export const CAUTIONS = {
  far: 1,
  noReadings: 2,
  unwalkedTime: 4,
  forecast: 8,
  localEvent: 16,
  unwalked: 32,
  longTerm: 64,
} as const;
/** The cautions of an estimate that no reading of its own hour stands behind. */
export const HOUR_UNKNOWN = CAUTIONS.noReadings | CAUTIONS.longTerm;
export type Caution = keyof typeof CAUTIONS;

export { NORMAL_90 } from '../learn/distributions';

export function emptyEstimate(count: number): Estimate {
  const column = (): Float32Array => new Float32Array(count);
  return { value: column(), low: column(), high: column(), cautions: new Uint8Array(count) };
}

/** The cautions that any pollutant has in a row. */
export function cautionNames(estimates: AirEstimates, row: number): Caution[] {
  const raised = Object.values(estimates).reduce((all, { cautions }) => all | cautions[row], 0);
  return raised ? (Object.keys(CAUTIONS) as Caution[]).filter((name) => raised & CAUTIONS[name]) : [];
}
