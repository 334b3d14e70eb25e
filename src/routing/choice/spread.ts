import { max, range, sum } from 'd3';
import type { LonLat } from '../../core/geo';
import { seededRandom } from '../../core/random';
import { edgeLine, type StreetGraph } from '../../streets';
import { metresOf, stretchOf, type PathLeg } from '../search/leg';
import { cheapestBeside, type Trip } from '../trip';
import { reallyDifferent } from './apart';
import { addsTo, ROLE_WEIGHTS, rolesOf, type Offer } from './offer';
import type { Route } from './route';

/** Routes are near-equal when time, risk and fumes are each no more than this share higher. */
export const NEAR_EQUAL = 0.03;
const ATTEMPTS = 4;
export const TRAVELLERS = 1000;

function nearEqual(route: Route, best: Route): boolean {
  const near = (own = 0, least = 0): boolean => own <= least * (1 + NEAR_EQUAL);
  return (
    near(route.seconds, best.seconds) &&
    near(route.doses.risk, best.doses.risk) &&
    near(route.doses.fumes, best.doses.fumes)
  );
}

/** One route of an offer, then others that could stand in its place and leave all that the offer says true. */
export function nearEqualsOf(trip: Trip, { routes, allows }: Offer, index: number): Route[] {
  const best = routes[index];
  const roles = rolesOf(routes);
  const others = routes.toSpliced(index, 1);
  const weights = ROLE_WEIGHTS[roles[index][0]];
  const [pool, tried] = [[best], [best]];
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const route = cheapestBeside(trip, weights, { others: tried, share: NEAR_EQUAL });
    if (!route || !allows(route) || !nearEqual(route, best)) break;
    if (tried.some(({ legs }) => legs.every((leg, i) => leg.edge === route.legs[i]?.edge))) break;
    tried.push(route);
    const fits =
      pool.every((other) => reallyDifferent(trip.scenario.graph, route.legs, other.legs)) &&
      rolesOf(routes.with(index, route)).join(' ') === roles.join(' ') &&
      addsTo(trip, others, route);
    if (fits) pool.push(route);
  }
  return pool;
}

/** Which of some near-equal routes a device takes. It needs no server, and stays the same for that device. */
export function drawLot(device: number, count: number): number {
  return Math.floor(seededRandom(device).uniform() * count);
}

/** Simulated travellers who all make the same trip, each with a device of their own. */
export interface Crowd {
  /** How many take each of the near-equal routes. */
  travellers: number[];
  /** How many are on a traveller's street, on average along the way. Without spreading it is all of them. */
  company: number;
  /** The length of street that all of them still take. */
  sharedMetres: number;
  /** The longest that anyone takes beyond the best route. */
  extraSeconds: number;
  streets: { line: LonLat[]; travellers: number }[];
}

export function crowdOn(graph: StreetGraph, pool: readonly Route[]): Crowd {
  const travellers = pool.map(() => 0);
  for (const device of range(TRAVELLERS)) travellers[drawLot(device, pool.length)]++;
  const loads = new Map<number | string, { leg: PathLeg; load: number }>();
  pool.forEach(({ legs }, i) => {
    for (const leg of legs)
      loads.set(stretchOf(leg), { leg, load: (loads.get(stretchOf(leg))?.load ?? 0) + travellers[i] });
  });
  const travelled = sum(loads.values(), ({ leg, load }) => load * metresOf(graph, leg));
  return {
    travellers,
    company:
      sum(loads.values(), ({ leg, load }) => load * load * metresOf(graph, leg)) / travelled || TRAVELLERS,
    sharedMetres: sum(loads.values(), ({ leg, load }) => (load >= TRAVELLERS ? metresOf(graph, leg) : 0)),
    extraSeconds: max(pool, (route) => route.seconds - pool[0].seconds) ?? 0,
    streets: Array.from(loads.values(), ({ leg, load }) => ({
      line: edgeLine(graph, leg.edge, leg.from, leg.to),
      travellers: load,
    })),
  };
}
