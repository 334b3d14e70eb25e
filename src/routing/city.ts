import type { AirModel } from '../air/model';
import type { StreetAir } from '../air/street/street-air';
import type { Hazard } from '../core/hazard';
import { memoiseLast } from '../core/memo';
import { MINUTE } from '../core/time';
import type { StreetGraph } from '../streets';
import {
  airOn,
  conditionsOf,
  stretchesOf,
  type Conditions,
  type Occasion,
  type Traveller,
} from './costs/conditions';
import { PACES } from './costs/modes';
import { pricesOf, type Prices } from './costs/prices';
import { closuresOf, NO_CLOSURES, type Closures } from './hazards/closures';
import { networkOf, type Network } from './search/network';

export const DEFAULT_TRAVELLER: Traveller = { mode: 'walk', weighing: 'health', sensitive: false };

/** Everything that the cost of a street depends on. */
export interface Circumstances extends Traveller, Occasion {
  graph: StreetGraph;
  model?: AirModel;
}

/** Every street, costed for one traveller at one time. Any number of trips can be planned on it. */
export interface City {
  graph: StreetGraph;
  network: Network;
  conditions: Conditions;
  /** The air model's `CAUTIONS` for this hour. */
  cautions: number;
  prices: Prices;
}

const cityAir = memoiseLast((graph: StreetGraph, model?: AirModel, time?: number): StreetAir | undefined =>
  model && time !== undefined ? airOn(stretchesOf(graph), model, time) : undefined,
);

const costed = memoiseLast((graph: StreetGraph, air: StreetAir | undefined, settings: string): City => {
  const conditions = conditionsOf(stretchesOf(graph), JSON.parse(settings), air);
  const network = networkOf(graph, PACES[conditions.mode].access);
  return { graph, network, conditions, cautions: air?.cautions ?? 0, prices: pricesOf(network, conditions) };
});

/** The air is known by the hour, so a finer clock would only cost the city again and again. */
const CLOCK_STEP = 15 * MINUTE;

export function costCity(circumstances: Circumstances): City {
  const { graph, model, zone, mode, weighing, sensitive } = circumstances;
  const time = circumstances.time && Math.floor(circumstances.time / CLOCK_STEP) * CLOCK_STEP;
  return costed(
    graph,
    cityAir(graph, model, time),
    JSON.stringify({ time, zone, mode, weighing, sensitive }),
  );
}

/** The closures for a trip. `unavoidable` hazards are those that it starts or ends in. */
export const closuresFor = memoiseLast(
  (graph: StreetGraph, hazards: readonly Hazard[], ...unavoidable: Hazard[]): Closures =>
    hazards.length ? closuresOf(graph, hazards, unavoidable) : NO_CLOSURES,
);
