import type { Pollutant } from '../../core/measures';
import type { StreetContext } from '../../core/streets';
import { NORMAL_90 } from '../estimate';
import { predictAir, TYPICAL_EXCESS, type AirModel } from '../model';
import { roadShareAt, UNKNOWN_STREET } from './fall-off';

/** Many points on streets, at one time. */
export interface StreetQueries {
  time: number;
  lat: Float64Array;
  lon: Float64Array;
  streets: StreetContext;
}

export interface StreetEstimate {
  value: Float32Array;
  /** The upper end of the 90% interval. */
  high: Float32Array;
  /** The part of `value` that is the street's own. It is negative where traffic uses up ozone. */
  increment: Float32Array;
  /** The standard deviation of `increment`. Unlike the background's error, it does not cancel between routes. */
  incrementSpread: Float32Array;
}

export interface StreetAir {
  estimates: Partial<Record<Pollutant, StreetEstimate>>;
  /** By how many ppb roadside NO₂ exceeds general NO₂ in this hour; NaN where that was not measured. */
  roadsideExcess: number;
  /** The `CAUTIONS` that hold for the whole hour. */
  cautions: number;
}

export function streetAir(model: AirModel, { time, lat, lon, streets }: StreetQueries): StreetAir {
  const roadside = Float32Array.from(lat, (_, row) => roadShareAt(streets, row)).map((share) =>
    Number.isNaN(share) ? UNKNOWN_STREET : share,
  );
  const air = predictAir(model, { time: lat.map(() => time), lat, lon, roadside });
  const estimates: StreetAir['estimates'] = {};
  for (const pollutant of model.pollutants) {
    const { value, high } = air[pollutant]!;
    const increment = roadside.map((share) => share * TYPICAL_EXCESS[pollutant]);
    const incrementSpread = increment.map((own) => Math.abs(own) / NORMAL_90);
    estimates[pollutant] = { value, high, increment, incrementSpread };
  }
  return { estimates, roadsideExcess: NaN, cautions: Object.values(air)[0].cautions[0] };
}
