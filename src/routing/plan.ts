import { metresAlong, type LonLat } from '../core/geo';
import type { Hazard } from '../core/hazard';
import type { Words } from '../core/messages';
import type { Pollutant } from '../core/pollutants';
import { changeIn, expectedLess, type Change } from './choice/change';
import { DEFAULT_DETOUR, offerFor, recommendedOf, rolesOf, type TripRole } from './choice/offer';
import { measure, type Route } from './choice/route';
import { drawLot, nearEqualsOf } from './choice/spread';
import { type Scenario } from './scenario';
import { OBJECTIVES, type Objective, type Weighing } from './costs/exposure';
import type { AirGap } from './coverage';
import { lineOf, profileOf, type Profile } from './guide/profile';
import { hazardMetres, hazardReport, type HazardReport } from './hazards/report';
import type { End, Itinerary } from './itinerary';
import { courseOn } from './loops/course';
import { LOOP_ROLES, loopsFrom } from './loops/loops';
import { shapeOf, type Shape } from './loops/shape';
import { tripIn, usualRoute, type Trip } from './trip';

export type Role = TripRole | (typeof LOOP_ROLES)[number] | 'course';

export interface Wish extends Itinerary {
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
  /** Of a loop or a course. */
  shape?: Shape;
  /** How a loop differs from the first, metre for metre. */
  againstFirst?: Partial<Record<Objective, Change>>;
  line: LonLat[];
  profile: Profile;
}

/** Figures and codes only. `wordPlan` puts them into words. */
export interface Plan {
  kind: 'trip' | 'loop' | 'course';
  /** A trip's are in order of time, so the first is the fastest. Of loops, the first is the cleanest. */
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
  /** The length of a course as it was given. */
  courseMetres?: number;
  /** Why routes could not be compared by their air. */
  noAir?: AirGap | 'pollutant';
  /** To the nearest reading, where that is too far to speak for these streets. */
  farKilometres?: number;
  /** The air model's `CAUTIONS`. */
  cautions: number;
}

/** What a plan of each kind decides. */
type Choice = Pick<Plan, 'kind' | 'suggestions'> & Partial<Plan>;

function suggestionOf({ scenario, closures }: Trip, route: Route, roles: Role[], usual?: Route): Suggestion {
  const { graph } = scenario;
  return {
    ...route,
    ...hazardReport(
      hazardMetres(graph, closures, route.legs),
      hazardMetres(graph, closures, usual?.legs ?? []),
    ),
    roles,
    line: lineOf(graph, route.legs),
    profile: profileOf(scenario, route.legs),
  };
}

function changesOf({ scenario }: Trip, pair: [Route, Route], scale?: number): Suggestion['againstFirst'] {
  return Object.fromEntries(OBJECTIVES.map((dose) => [dose, changeIn(dose, pair, scenario, scale)]));
}

function tripChoice(trip: Trip, { detour = DEFAULT_DETOUR, device }: Wish): Choice {
  const offer = offerFor(trip, detour);
  const recommended = recommendedOf(trip, offer.routes);
  const nearEquals =
    device === undefined ? [offer.routes[recommended]] : nearEqualsOf(trip, offer, recommended);
  const routes = offer.routes.with(recommended, nearEquals[drawLot(device ?? 0, nearEquals.length)]);
  const sorted = routes.toSorted((a, b) => a.seconds - b.seconds);
  const roles = rolesOf(sorted);
  const usual = trip.closures.size ? usualRoute(trip) : undefined;
  const suggestions = sorted.map((route, i) => {
    const minutes = Math.round(route.seconds / 60) - Math.round(sorted[0].seconds / 60);
    const difference = i ? { minutes, ...changesOf(trip, [route, sorted[0]]) } : undefined;
    return { ...suggestionOf(trip, route, roles[i], usual), difference };
  });
  const beaten = suggestions.some(({ difference }) =>
    OBJECTIVES.some((dose) => expectedLess(difference?.[dose])),
  );
  const ranked = trip.scenario.conditions.exposures.risk;
  return {
    kind: 'trip',
    suggestions,
    recommended: sorted.indexOf(routes[recommended]),
    fastestIs: !ranked || beaten ? undefined : offer.unrivalled ? 'cleanest' : 'asClean',
    nearEquals,
  };
}

function loopChoice(trip: Trip, metres: number): Choice {
  const loops = loopsFrom(trip, metres);
  const suggestions = loops.map((loop, i) => ({
    ...suggestionOf(trip, loop, [LOOP_ROLES[i]]),
    shape: shapeOf(trip.scenario.graph, loop.legs),
    againstFirst: i ? changesOf(trip, [loop, loops[0]], loops[0].metres / loop.metres) : undefined,
  }));
  return { kind: 'loop', suggestions };
}

function courseChoice(trip: Trip, course: readonly LonLat[]): Choice {
  const { graph, hierarchy, conditions } = trip.scenario;
  const route = measure(courseOn(graph, course, hierarchy.access), graph.edges.metres, conditions);
  const suggestion = { ...suggestionOf(trip, route, ['course']), shape: shapeOf(graph, route.legs) };
  return { kind: 'course', suggestions: [suggestion], courseMetres: metresAlong(course).at(-1) };
}

function streetAt(trip: Trip, end: End): Words | undefined {
  const { edges, names } = trip.scenario.graph;
  const name = edges.name[trip[end].edge];
  return name ? names[name] : undefined;
}

/** Throws a `Problem` when there is no route to offer. */
export function planIn(scenario: Scenario, wish: Wish, asked: Weighing): Plan {
  const { from, loop, course } = wish;
  const trip = tripIn(scenario, course || loop !== undefined ? { from, to: from } : wish, wish.hazards);
  const choice = course
    ? courseChoice(trip, course)
    : loop === undefined
      ? tripChoice(trip, wish)
      : loopChoice(trip, loop);
  const { exposures, weighing } = scenario.conditions;
  const unranked = Object.keys(exposures).length ? 'pollutant' : 'none';
  return {
    recommended: 0,
    nearEquals: [],
    ...choice,
    weighing,
    standsIn: weighing !== asked,
    fumes: exposures.fumes?.unit,
    streets: { from: streetAt(trip, 'from'), to: streetAt(trip, 'to') },
    noAir: exposures.risk ? undefined : unranked,
    cautions: scenario.cautions,
  };
}
