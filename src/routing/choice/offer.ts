import { least } from 'd3';
import { OBJECTIVES, type Objective } from '../costs/exposure';
import { FASTEST, type CostWeights } from '../costs/weights';
import { hazardMetres, totalMetres } from '../hazards/report';
import { cheapestBeside, cheapestRoute, fastestRoute, type Trip } from '../trip';
import { reallyDifferent } from './apart';
import { changeIn, expectedLess, expectedMore } from './change';
import { beats, type Route } from './route';

export const ROUTE_ROLES = ['fastest', 'lowest-risk', 'least-fumes', 'balanced'] as const;
export type TripRole = (typeof ROUTE_ROLES)[number];

export const ROLE_WEIGHTS: Record<TripRole, CostWeights> = {
  fastest: FASTEST,
  'lowest-risk': { risk: 1 },
  'least-fumes': { fumes: 1 },
  balanced: { time: 0.5, fumes: 0.3, risk: 0.1, congestion: 0.1 },
};

/** No route takes more than this share longer than the fastest, unless the user says otherwise. */
export const DEFAULT_DETOUR = 0.25;

/** A cleanest route that is too long is tried again with more and more weight on time. */
const RETREATS = [1, 0.7, 0.45, 0.2];
/** A dose must be this much lower than on every faster route to be worth a card of its own. */
const WORTHWHILE = 0.01;
/** A route so close to another that it is not really different still earns its place with this saving. */
const STRIKING = 0.03;
const NUDGE = 0.06;

/** The routes on offer, fastest first. */
export interface Offer {
  routes: Route[];
  /** No route, on offer or not, is worth mentioning as cleaner than the fastest. */
  unrivalled: boolean;
  /** Whether a route is within the detour limit, and meets no more hazard than the fastest. */
  allows: (route: Route) => boolean;
}

function cleanestWithin(trip: Trip, dose: Objective, allows: Offer['allows']): Route | undefined {
  if (!trip.scenario.conditions.exposures[dose]) return undefined;
  for (const share of RETREATS) {
    const route = cheapestRoute(trip, { [dose]: share, time: 1 - share });
    if (route && allows(route)) return route;
  }
  return undefined;
}

/** Whether a route gives something that none of the others does. */
export function addsTo({ scenario }: Trip, others: readonly Route[], route: Route): boolean {
  return others.every((other) => {
    if (beats(other, route)) return false;
    const [slower, faster] = route.seconds > other.seconds ? [route, other] : [other, route];
    const saving = Math.max(
      ...OBJECTIVES.map((dose) => 1 - (slower.doses[dose] ?? 1) / (faster.doses[dose] ?? 1)),
    );
    return (
      saving >= STRIKING || (saving >= WORTHWHILE && reallyDifferent(scenario.graph, route.legs, other.legs))
    );
  });
}

/** Up to four really different routes, none of which beats another. */
export function offerFor(trip: Trip, detour: number): Offer {
  const { graph, conditions } = trip.scenario;
  const fastest = fastestRoute(trip);
  const inHazards = (route: Route): number => totalMetres(hazardMetres(graph, trip.closures, route.legs));
  const allows = (route: Route): boolean =>
    route.seconds >= fastest.seconds &&
    route.seconds <= fastest.seconds * (1 + detour) &&
    inHazards(route) <= inHazards(fastest) + 0.01;
  const routes = [fastest];
  const consider = (route?: Route): boolean => {
    const adds = !!route && allows(route) && addsTo(trip, routes, route);
    if (adds) routes.push(route);
    return adds;
  };
  const [lowestRisk, leastFumes] = [
    cleanestWithin(trip, 'risk', allows),
    cleanestWithin(trip, 'fumes', allows),
  ];
  // Where the two are nearly the same route, the first one stays. That is the one with the larger saving.
  const gain = (route: Route | undefined, dose: Objective): number =>
    (fastest.doses[dose] ?? 0) / (route?.doses[dose] ?? Infinity);
  const [riskGain, fumesGain] = [gain(lowestRisk, 'risk'), gain(leastFumes, 'fumes')];
  for (const route of riskGain >= fumesGain ? [lowestRisk, leastFumes] : [leastFumes, lowestRisk])
    consider(route);
  if (routes.length > 1 && conditions.exposures.risk) {
    const slowest = Math.max(...routes.map((route) => route.seconds));
    const between = (route?: Route): boolean => !!route && route.seconds < slowest && consider(route);
    if (!between(cheapestRoute(trip, ROLE_WEIGHTS.balanced)))
      between(cheapestBeside(trip, ROLE_WEIGHTS.balanced, { others: routes, share: NUDGE }));
  }
  const unrivalled = routes.length === 1 && Math.max(riskGain, fumesGain) < 1 + WORTHWHILE;
  return { routes: routes.sort((a, b) => a.seconds - b.seconds), unrivalled, allows };
}

/** What each route is the best at among those on offer. One that is best at nothing is the balanced one. */
export function rolesOf(routes: readonly Route[]): TripRole[][] {
  const holders: Partial<Record<TripRole, Route>> = {
    fastest: least(routes, (route) => route.seconds),
    'lowest-risk': least(routes, (route) => route.doses.risk),
    'least-fumes': least(routes, (route) => route.doses.fumes),
  };
  return routes.map((route) => {
    const roles = ROUTE_ROLES.filter((role) => holders[role] === route);
    return roles.length ? roles : ['balanced'];
  });
}

/** The route to show first: the lowest in expected risk of those expected to be cleaner, or else the fastest. */
export function recommendedOf({ scenario }: Trip, routes: readonly Route[]): number {
  const cleaner = routes.slice(1).filter((route) => {
    const [risk, fumes] = OBJECTIVES.map((dose) => changeIn(dose, [route, routes[0]], scenario));
    return expectedLess(risk) || (expectedLess(fumes) && !expectedMore(risk));
  });
  return routes.indexOf(least(cleaner, (route) => route.doses.risk ?? route.doses.fumes) ?? routes[0]);
}
