import { mean } from 'd3';
import { boundsOf, toX, toY } from '../../core/geo';
import { POLLUTANT_TABLE, type Pollutant } from '../../core/pollutants';
import type { StreetContext } from '../../core/streets';
import { NORMAL_90 } from '../estimate';
import type { AirModel } from '../fit';
import { latticeOf, latticeReader, MAIN_ROAD, QUIET_PATH, type Lattice } from '../lattice';
import { placeContrasts } from '../learner/contrast';
import { plus } from '../learner/ranges';
import { applySpots } from '../spots';
import { measuresExcess, usualExcess } from './excess';
import { roadShareAt, UNKNOWN_STREET } from './fall-off';

/** Many points on streets, at one time. */
interface StreetQueries {
  time: number;
  lat: Float64Array;
  lon: Float64Array;
  streets: StreetContext;
}

export interface StreetEstimate {
  value: Float32Array;
  /** The ends of the 90% interval. */
  low: Float32Array;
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

/** How far one main road differs from the next, as a share of their usual increment. */
const ROAD_SPREAD = 0.4;

/** The same for what no road explains, which the quietest street has too. */
const QUIET_SPREAD = 0.1;

/**
 * What a main road adds at each node. Traffic adds NO₂ and particles and uses up ozone, whatever a noisy hour
 * says, and walks may scale what the stations measured only so far.
 */
function roadIncrements(pollutant: Pollutant, quiet: Lattice, busy: Lattice): Float32Array {
  const { source, table } = quiet.byPollutant.get(pollutant)!;
  const [typical, excess] = [usualExcess(pollutant, source.field), table.excess];
  // What comes largely from exhaust is always somewhat higher at the kerb.
  const least = POLLUTANT_TABLE[pollutant].trafficShare > 0.25 ? 0.15 : 0;
  return plus(busy.estimates[pollutant]!.value, quiet.estimates[pollutant]!.value, -1).map(
    (learnt, node) =>
      typical * Math.min(3 * Math.max(1, excess[node] / typical), Math.max(least, learnt / typical)),
  );
}

/** The model on a coarse lattice for the background, plus each street's share of what a main road adds. */
export function streetAir(model: AirModel, queries: StreetQueries): StreetAir {
  const { time, lat, lon, streets } = queries;
  const bounds = boundsOf(lat, lon) ?? [0, 0, 0, 0];
  const [quiet, busy] = [QUIET_PATH, MAIN_ROAD].map((street) => latticeOf(model, { time, bounds }, street));
  const read = latticeReader(bounds, lat, lon);
  const [x, y, shares] = [0, 1, 2].map(() => new Float32Array(lat.length));
  for (let row = 0; row < lat.length; row++) {
    x[row] = toX(model.network.frame.plane, lon[row]);
    y[row] = toY(model.network.frame.plane, lat[row]);
    shares[row] = roadShareAt(streets, row);
  }
  const estimates: StreetAir['estimates'] = {};
  for (const pollutant of model.pollutants) {
    const background = quiet.estimates[pollutant]!;
    const [value, high] = [read(background.value), read(plus(background.high, background.value, -1))];
    const low = read(plus(background.value, background.low, -1));
    const increment = read(roadIncrements(pollutant, quiet, busy));
    const incrementSpread = new Float32Array(lat.length);
    const { offsets, familiarity } = placeContrasts(model.learners[pollutant]!.contrast, { x, y });
    const typical = Math.abs(usualExcess(pollutant, model.network.pollutants[pollutant]!.field));
    for (let row = 0; row < lat.length; row++) {
      const unknown = Number.isNaN(shares[row]);
      const share = unknown ? UNKNOWN_STREET : shares[row];
      const doubt = QUIET_SPREAD + ROAD_SPREAD * (unknown ? 1.5 : share);
      const spread = doubt * Math.max(Math.abs(increment[row]), typical / 2) * (1 - 0.7 * familiarity[row]);
      increment[row] = Math.max(-value[row], share * increment[row] + offsets[row]);
      incrementSpread[row] = spread;
      value[row] += increment[row];
      low[row] = Math.max(0, value[row] - Math.sqrt(low[row] ** 2 + (NORMAL_90 * spread) ** 2));
      high[row] = value[row] + Math.sqrt(high[row] ** 2 + (NORMAL_90 * spread) ** 2);
    }
    if (pollutant === 'pm25') applySpots(model.spots, queries, [value, low, high]);
    estimates[pollutant] = { value, low, high, increment, incrementSpread };
  }
  const no2 = quiet.byPollutant.get('no2');
  const measured = no2 && measuresExcess(no2.source.field.grid) && !no2.table.gapSpread[0];
  return { estimates, roadsideExcess: measured ? mean(no2.table.excess)! : NaN, cautions: quiet.cautions };
}
