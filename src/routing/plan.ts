import type { LonLat, Position } from '../core/geo';
import type { Hazard } from '../core/hazard';
import type { Words } from '../core/messages';
import type { Pollutant } from '../core/pollutants';
import { changeIn, expectedLess, type Change } from './choice/change';
import { DEFAULT_DETOUR, offerFor, recommendedOf, rolesOf, type Role } from './choice/offer';
import type { Route } from './choice/route';
import { drawLot, nearEqualsOf } from './choice/spread';
import { type Scenario } from './scenario';
import { OBJECTIVES, type Objective, type Weighing } from './costs/exposure';
import type { AirGap } from './coverage';
import { lineOf, profileOf, type Profile } from './guide/profile';
import { hazardMetres, hazardReport, type HazardReport } from './hazards/report';
import { tripIn, usualRoute, type End, type Trip } from './trip';

export interface Wish extends Record<End, Position> {
  hazards?: readonly Hazard[];
  /** How much longer than the fastest a route may take, as a share. */
  detour?: number;
  /** Decides which of several near-equal routes is recommended. Without it, the very best is. */
  device?: number;
}

/** How a route differs from the fastest. */
export interface Difference extends Partial<Record<Objective, Change>> {
  /** Between the two times as they are shown, in whole minutes. */
  minutes: number;
}

export interface Suggestion extends Route, HazardReport {
  /** What it is best at, the most important first. */
  roles: Role[];
  /** The fastest route has none. */
  difference?: Difference;
  line: LonLat[];
  profile: Profile;
}

/** Figures and codes only. `wordPlan` puts them into words. */
export interface Plan {
  /** In order of time, so the first is the fastest. */
  suggestions: Suggestion[];
  recommended: number;
  /** What counted as risk, and whether it stands in for the health risk that was asked for. */
  weighing: Weighing;
  standsIn: boolean;
  /** The measured pollutant that follows traffic. */
  fumes?: Pollutant;
  /** Set when no route is expected to be cleaner than the fastest. */
  fastestIs?: 'cleanest' | 'asClean';
  /** The routes among which devices are spread, the best first. */
  nearEquals: Route[];
  /** The names of the streets that the trip starts and ends on, where they have one. */
  streets: Partial<Record<End, Words>>;
  /** Why routes could not be compared by their air. */
  noAir?: AirGap | 'pollutant';
  /** To the nearest reading, where that is too far to speak for these streets. */
  farKilometres?: number;
  /** The air model's `CAUTIONS`. */
  cautions: number;
}

function suggestionsOf(trip: Trip, routes: Route[]): Suggestion[] {
  const { scenario, closures } = trip;
  const roles = rolesOf(routes);
  const usual = hazardMetres(scenario.graph, closures, (closures.size && usualRoute(trip)?.legs) || []);
  return routes.map((route, i) => {
    const [risk, fumes] = OBJECTIVES.map((dose) =>
      i ? changeIn(dose, [route, routes[0]], scenario) : undefined,
    );
    const minutes = Math.round(route.seconds / 60) - Math.round(routes[0].seconds / 60);
    const difference = i ? { minutes, risk, fumes } : undefined;
    return {
      ...route,
      ...hazardReport(hazardMetres(scenario.graph, closures, route.legs), usual),
      roles: roles[i],
      difference,
      line: lineOf(scenario.graph, route.legs),
      profile: profileOf(scenario, route.legs),
    };
  });
}

function streetAt(trip: Trip, end: End): Words | undefined {
  const { edges, names } = trip.scenario.graph;
  const name = edges.name[trip[end].edge];
  return name ? names[name] : undefined;
}

/** Throws a `Problem` when there is no route to offer. */
export function planIn(scenario: Scenario, wish: Wish, asked: Weighing): Plan {
  const trip = tripIn(scenario, wish, wish.hazards);
  const offer = offerFor(trip, wish.detour ?? DEFAULT_DETOUR);
  const recommended = recommendedOf(trip, offer.routes);
  const { device } = wish;
  const nearEquals =
    device === undefined ? [offer.routes[recommended]] : nearEqualsOf(trip, offer, recommended);
  const routes = offer.routes.with(recommended, nearEquals[drawLot(device ?? 0, nearEquals.length)]);
  const sorted = routes.toSorted((a, b) => a.seconds - b.seconds);
  const suggestions = suggestionsOf(trip, sorted);
  const { exposures, weighing } = scenario.conditions;
  const beaten = suggestions.some(({ difference }) =>
    OBJECTIVES.some((dose) => expectedLess(difference?.[dose])),
  );
  const unranked = Object.keys(exposures).length ? 'pollutant' : 'none';
  return {
    suggestions,
    recommended: sorted.indexOf(routes[recommended]),
    weighing,
    standsIn: weighing !== asked,
    fumes: exposures.fumes?.unit,
    fastestIs: !exposures.risk || beaten ? undefined : offer.unrivalled ? 'cleanest' : 'asClean',
    nearEquals,
    streets: { from: streetAt(trip, 'from'), to: streetAt(trip, 'to') },
    noAir: exposures.risk ? undefined : unranked,
    cautions: scenario.cautions,
  };
}
