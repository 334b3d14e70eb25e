import type { Pollutant } from '../core/measures';
import type { StreetContext } from '../core/streets';

/** Times and places to estimate the air at. */
export interface AirQueries {
  time: Float64Array;
  lat: Float64Array;
  lon: Float64Array;
  /** 1 at a roadside, 0 away from one, NaN where that is not said. */
  roadside?: Float32Array;
  streets?: StreetContext;
}

/** A value for each query, with the ends of its 90% interval. */
export interface Estimate {
  value: Float32Array;
  low: Float32Array;
  high: Float32Array;
}

/** Only the pollutants that were measured. */
export type AirEstimates = Partial<Record<Pollutant, Estimate>>;
