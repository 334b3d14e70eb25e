import type { Pollutant } from '../core/pollutants';
import { CAUTIONS, type AirEstimates } from './estimate';
import type { AirModel } from './fit';
import { featuresAt, type AirFeatures } from './inputs/features';
import type { Points } from './lattice';
import { estimateFrom } from './predict';

export interface NodeAir {
  byPollutant: Map<Pollutant, AirFeatures>;
  estimates: AirEstimates;
  /** The `CAUTIONS` that hold across the area for some pollutant, distance aside. */
  cautions: number;
}

/** The model's estimates as if every node were a station of one kind: 0 for general, 1 for roadside. */
export function airAtNodes(model: AirModel, { lat, lon }: Points, time: number, kind: 0 | 1): NodeAir {
  const roadside = new Float32Array(lat.length).fill(kind);
  const byPollutant = featuresAt(model.network, { time: lat.map(() => time), lat, lon, roadside });
  const [estimates] = estimateFrom([model], byPollutant, { anywhere: true });
  // An event is local, so one node is enough to raise it.
  const shared = Object.values(estimates).map(({ cautions }) =>
    cautions.reduce((all, own) => (all & own) | ((all | own) & CAUTIONS.localEvent), cautions[0]),
  );
  return { byPollutant, estimates, cautions: shared.reduce((all, own) => all | own, 0) & ~CAUTIONS.far };
}
