import { widen, type Bounds } from '../core/geo';
import type { Pollutant } from '../core/pollutants';
import { ROAD_CLASSES, type RoadClass } from '../core/streets';
import { CAUTIONS, type AirEstimates } from './estimate';
import type { AirModel } from './fit';
import { featuresAt, type AirFeatures } from './inputs/features';
import { estimateFrom } from './predict';

/** Nodes along each side. The air between stations is smooth, so a map or a city's streets need no more. */
const SIDE = 32;

interface Street {
  roadClass: RoadClass;
  mainRoadMetres: number;
}

export const QUIET_PATH: Street = { roadClass: 'path', mainRoadMetres: 500 };
export const MAIN_ROAD: Street = { roadClass: 'primary', mainRoadMetres: 10 };

export interface Lattice {
  byPollutant: Map<Pollutant, AirFeatures>;
  estimates: AirEstimates;
  /** The `CAUTIONS` that hold across the area for some pollutant, distance aside. */
  cautions: number;
}

/** The model's estimates across an area, as if every node stood on the same kind of street. */
export function latticeOf(
  model: AirModel,
  { time, bounds }: { time: number; bounds: Bounds },
  street: Street,
): Lattice {
  const [west, south, east, north] = widen(bounds, 1);
  const nodes = new Float64Array(SIDE * SIDE);
  const everywhere = (value: number): Float32Array => new Float32Array(nodes.length).fill(value);
  const byPollutant = featuresAt(model.network, {
    time: nodes.map(() => time),
    lat: nodes.map((_, node) => south + (Math.floor(node / SIDE) / (SIDE - 1)) * (north - south)),
    lon: nodes.map((_, node) => west + ((node % SIDE) / (SIDE - 1)) * (east - west)),
    streets: {
      roadClass: everywhere(ROAD_CLASSES.indexOf(street.roadClass)),
      mainRoadMetres: everywhere(street.mainRoadMetres),
      mainRoadClass: everywhere(ROAD_CLASSES.indexOf(MAIN_ROAD.roadClass)),
      junctionMetres: everywhere(500),
    },
  });
  const [estimates] = estimateFrom([model], byPollutant, true);
  // An event is local, so one node is enough to raise it.
  const shared = Object.values(estimates).map(({ cautions }) =>
    cautions.reduce((all, own) => (all & own) | ((all | own) & CAUTIONS.localEvent)),
  );
  return { byPollutant, estimates, cautions: shared.reduce((all, own) => all | own, 0) & ~CAUTIONS.far };
}

/** Gives a function that reads a column of the lattice over `bounds` at each of these positions. */
export function latticeReader(
  bounds: Bounds,
  lat: Float64Array,
  lon: Float64Array,
): (nodes: Float32Array) => Float32Array {
  const [west, south, east, north] = widen(bounds, 1);
  const corners = new Uint16Array(lat.length);
  const [across, up] = [new Float32Array(lat.length), new Float32Array(lat.length)];
  for (let row = 0; row < lat.length; row++) {
    const x = ((lon[row] - west) / (east - west)) * (SIDE - 1) || 0;
    const y = ((lat[row] - south) / (north - south)) * (SIDE - 1) || 0;
    corners[row] = Math.floor(y) * SIDE + Math.floor(x);
    across[row] = x - Math.floor(x);
    up[row] = y - Math.floor(y);
  }
  return (nodes) => {
    const values = new Float32Array(corners.length);
    for (let row = 0; row < corners.length; row++) {
      const node = corners[row];
      const lower = nodes[node] + across[row] * (nodes[node + 1] - nodes[node]);
      const upper = nodes[node + SIDE] + across[row] * (nodes[node + SIDE + 1] - nodes[node + SIDE]);
      values[row] = lower + up[row] * (upper - lower);
    }
    return values;
  };
}
