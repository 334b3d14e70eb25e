import type { Bounds } from '../core/geo';
import type { Pollutant } from '../core/measures';
import { predictAir, type AirModel } from './model';

export interface SurfaceRequest {
  time: number;
  bounds: Bounds;
  width: number;
  height: number;
}

/** The air away from main roads, at the centres of cells in rows from the north-west corner. */
export interface AirSurface extends SurfaceRequest {
  values: Partial<Record<Pollutant, Float32Array>>;
  /** From 0, where nothing is known, to 1 at a station. */
  certainty: Float32Array;
  /** The `CAUTIONS` that hold for the whole hour. */
  cautions: number;
}

export function airSurface(model: AirModel, request: SurfaceRequest): AirSurface {
  const { time, width, height } = request;
  const [west, south, east, north] = request.bounds;
  const cells = new Float64Array(width * height);
  const estimates = predictAir(model, {
    time: cells.map(() => time),
    lat: cells.map((_, cell) => north - ((Math.floor(cell / width) + 0.5) / height) * (north - south)),
    lon: cells.map((_, cell) => west + (((cell % width) + 0.5) / width) * (east - west)),
  });
  const { value, high, cautions } = Object.values(estimates)[0];
  return {
    ...request,
    values: Object.fromEntries(Object.entries(estimates).map(([name, estimate]) => [name, estimate.value])),
    certainty: value.map((centre, cell) => centre / high[cell] || 0),
    cautions: cautions[0],
  };
}
