import type { Pollutant } from '../../core/pollutants';
import type { StreetContext, StreetPoints } from '../../core/streets';
import type { Estimate } from '../estimate';
import type { AirModel } from '../fit';
import { featuresAt } from '../inputs/features';
import { airAtNodes } from '../node-air';
import { applySpots } from '../spots';
import { drifted } from './drift';
import { measuresExcess, plausibleExcess, usualExcess } from './excess';
import { applyPattern } from './hourly';
import { patternOf, type Pattern, type PollutantPattern, type StreetModel } from './pattern';
import { UNKNOWN_STREET } from './share';

/** `value` is the expectation, between the ends of its 90% interval. */
export interface StreetEstimate extends Omit<Estimate, 'cautions'> {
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

const patterns = new WeakMap<StreetContext, { street: StreetModel; pattern: Pattern }>();

/** It is kept for as long as the model and the streets are, so that another hour costs one pass over them. */
export function keptPattern(model: AirModel, points: StreetPoints): Pattern {
  const kept = patterns.get(points.streets);
  // A model that reads other hours may have lost or regained a pollutant.
  if (kept?.street === model.street && model.pollutants.every((name) => kept.pattern.pollutants[name]))
    return kept.pattern;
  const pattern = patternOf(model, points);
  patterns.set(points.streets, { street: model.street, pattern });
  return pattern;
}

/** In the middle of the network, so that it does not depend on which streets are asked about. */
function roadsideExcessAt({ network }: AirModel, time: number): number {
  const [lat, lon] = [network.frame.plane.lat, network.frame.plane.lon].map((axis) => Float64Array.of(axis));
  const no2 = featuresAt(network, { time: Float64Array.of(time), lat, lon }).get('no2');
  return no2 && measuresExcess(no2.source.field.grid) && !no2.table.gapSpread[0] ? no2.table.excess[0] : NaN;
}

/** From the air away from main roads, and what one adds, at each point. It reuses those columns. */
function onStreets(
  [background, low, high, excess]: Float32Array[],
  share: Float32Array,
  pattern: PollutantPattern,
  pollutant: Pollutant,
): StreetEstimate {
  const value = new Float32Array(share.length);
  for (let row = 0; row < share.length; row++) {
    const unknown = Number.isNaN(share[row]);
    const added = Math.max(-background[row], (unknown ? UNKNOWN_STREET : share[row]) * excess[row]);
    value[row] = background[row] + added;
    low[row] += added;
    high[row] += added;
    excess[row] = unknown ? (1 - UNKNOWN_STREET) * Math.abs(excess[row]) : 0;
  }
  applyPattern({ value, low, high }, pattern, pollutant);
  const [increment, incrementSpread, { spread }] = [background, excess, pattern];
  for (let row = 0; row < share.length; row++) {
    increment[row] = value[row] - background[row];
    incrementSpread[row] += value[row] * spread[row];
  }
  return { value, low, high, increment, incrementSpread };
}

/** Many points on streets at one time: the stations' air of that hour, in the streets' lasting pattern. */
export function streetAir(model: AirModel, queries: StreetPoints & { time: number }): StreetAir {
  const { lattice, share: still, pollutants } = keptPattern(model, queries);
  const [quiet, busy] = ([0, 1] as const).map((kind) => airAtNodes(model, lattice, queries.time, kind));
  const [{ drift }, [{ table: weather }]] = [model.street, quiet.byPollutant.values()];
  const share = drift
    ? drifted(still, queries.streets, drift, {
        windEast: lattice.read(weather.windEast),
        windNorth: lattice.read(weather.windNorth),
      })
    : still;
  const estimates: StreetAir['estimates'] = {};
  for (const pollutant of model.pollutants) {
    const [{ source, table }, nodes] = [quiet.byPollutant.get(pollutant)!, quiet.estimates[pollutant]!];
    const typical = usualExcess(pollutant, source.field);
    const excesses = busy.estimates[pollutant]!.value.map((beside, node) =>
      plausibleExcess(pollutant, typical, table.excess[node], beside - nodes.value[node]),
    );
    const estimate = onStreets(
      [nodes.value, nodes.low, nodes.high, excesses].map(lattice.read),
      share,
      pollutants[pollutant]!,
      pollutant,
    );
    if (pollutant === 'pm25') applySpots(model.spots, queries, [estimate.value, estimate.low, estimate.high]);
    estimates[pollutant] = estimate;
  }
  return { estimates, roadsideExcess: roadsideExcessAt(model, queries.time), cautions: quiet.cautions };
}
