import type { Bounds } from '../core/geo';
import type { Pollutant } from '../core/pollutants';
import { reachOf } from './field/field';
import type { AirModel } from './fit';
import type { AirFeatures } from './inputs/features';
import { latticeUnder } from './lattice';
import { airAtNodes } from './node-air';
import { applySpots } from './spots';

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

/** The air between stations is smooth, so a view needs no more cells than this along a side. */
const SIDE = 30;

/** It halves at the network's reach, and falls to a half again as an hour's readings become mere climate. */
function certaintyAt({ source: { field }, table }: AirFeatures, node: number): number {
  const far = (table.stationMetres[node] / reachOf(field)) ** 2;
  return 0.5 ** (far + Math.min(1, table.gapSpread[node] / field.variability));
}

export function airSurface(model: AirModel, request: SurfaceRequest): AirSurface {
  const { time, bounds, width, height } = request;
  const [west, south, east, north] = bounds;
  const cells = new Float64Array(width * height);
  const lat = cells.map((_, cell) => north - ((Math.floor(cell / width) + 0.5) / height) * (north - south));
  const lon = cells.map((_, cell) => west + (((cell % width) + 0.5) / width) * (east - west));
  const lattice = latticeUnder({ lat, lon }, [(east - west) / SIDE || 1, (north - south) / SIDE || 1]);
  const [{ byPollutant, estimates, cautions }, { read }] = [airAtNodes(model, lattice, time, 0), lattice];
  const values = Object.fromEntries(
    Object.entries(estimates).map(([name, { value }]) => [name, read(value)]),
  );
  if (values.pm25) applySpots(model.spots, { time, lat, lon }, [values.pm25]);
  const all = [...byPollutant.values()];
  const most = model.network.modelled ? 0.6 : 1;
  const certainty = all[0].table.x.map(
    (_, node) => all.reduce((sum, own) => sum + most * certaintyAt(own, node), 0) / all.length,
  );
  return { time, bounds, width, height, values, certainty: read(certainty), cautions };
}
