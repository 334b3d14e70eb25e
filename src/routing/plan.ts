import type { LonLat, Position } from '../core/geo';
import type { Hazard } from '../core/hazard';
import { AIR_LABELS } from '../core/measures';
import { note, type Note, type Words } from '../core/messages';
import { changeIn, clearlyLess } from './choice/change';
import { DEFAULT_DETOUR, offerFor, recommendedOf, rolesOf, type Role } from './choice/offer';
import type { Route } from './choice/route';
import { drawLot, nearEqualsOf } from './choice/spread';
import { costCity, type Circumstances, type City } from './city';
import type { Exposures, Weighing } from './costs/exposure';
import { gapIn, type Coverage } from './coverage';
import { lineOf, profileOf, type Profile } from './guide/profile';
import { sentenceFor, type Difference } from './guide/sentence';
import { hazardMetres, hazardNotes } from './hazards/report';
import { NO_AIR, SENTENCES } from './text';
import { tripIn, usualRoute, type End, type Trip } from './trip';

interface Wish extends Record<End, Position> {
  hazards?: readonly Hazard[];
  /** How much longer than the fastest a route may take, as a share. */
  detour?: number;
  /** Decides which of several near-equal routes is recommended. Without it, the very best is. */
  device?: number;
}

export interface TripRequest extends Wish, Circumstances {
  /** Where and when the model has readings to go on. */
  coverage?: Coverage;
}

export interface Suggestion extends Route {
  /** What it is best at, the most important first. */
  roles: Role[];
  sentence: Note;
  /** From the fastest route, which has none. */
  difference?: Difference;
  avoids: Note[];
  enters: Note[];
  line: LonLat[];
  profile: Profile;
}

export interface Plan {
  /** In order of time, so the first is the fastest. */
  suggestions: Suggestion[];
  recommended: number;
  /** No route is clearly cleaner than the fastest. */
  fastestIsCleanest: boolean;
  /** The routes among which devices are spread, the best first. */
  nearEquals: Route[];
  /** The names of the streets that the trip starts and ends on, where they have one. */
  streets: Partial<Record<End, Words>>;
  /** Why routes could not be compared by their air. */
  noAir?: Note;
  /** The air model's `CAUTIONS`. */
  cautions: number;
}

function suggestionsOf(trip: Trip, routes: Route[], weighing: Weighing): Suggestion[] {
  const { city, closures } = trip;
  const roles = rolesOf(routes);
  const usual = hazardMetres(city.graph, closures, (closures.size && usualRoute(trip)?.legs) || []);
  return routes.map((route, i) => {
    const [risk, no2] = (['risk', 'no2'] as const).map((dose) =>
      i ? changeIn(dose, [route, routes[0]], city) : undefined,
    );
    const minutes = Math.round(route.seconds / 60) - Math.round(routes[0].seconds / 60);
    const difference = i ? { minutes, risk, no2 } : undefined;
    return {
      ...route,
      ...hazardNotes(hazardMetres(city.graph, closures, route.legs), usual),
      roles: roles[i],
      difference,
      sentence: difference ? sentenceFor(difference, weighing) : SENTENCES.fastest,
      line: lineOf(city.graph, route.legs),
      profile: profileOf(city, route.legs),
    };
  });
}

function streetAt(trip: Trip, end: End): Words | undefined {
  const { edges, names } = trip.city.graph;
  const name = edges.name[trip[end].edge];
  return name ? names[name] : undefined;
}

function missingAir(exposures: Exposures, weighing: Weighing): Note {
  if (weighing === 'health' || !Object.keys(exposures).length) return NO_AIR.none;
  return note(NO_AIR.pollutant, { pollutant: AIR_LABELS[weighing] });
}

/** Throws a `Problem` when there is no route to offer. */
export function planIn(city: City, wish: Wish, weighing: Weighing): Plan {
  const trip = tripIn(city, wish, wish.hazards);
  const offer = offerFor(trip, wish.detour ?? DEFAULT_DETOUR);
  const recommended = recommendedOf(trip, offer.routes);
  const { device } = wish;
  const nearEquals =
    device === undefined ? [offer.routes[recommended]] : nearEqualsOf(trip, offer, recommended);
  const routes = offer.routes.with(recommended, nearEquals[drawLot(device ?? 0, nearEquals.length)]);
  const sorted = routes.toSorted((a, b) => a.seconds - b.seconds);
  const suggestions = suggestionsOf(trip, sorted, weighing);
  const { exposures } = city.conditions;
  const fastestIsCleanest =
    !!exposures.risk &&
    !suggestions.some(({ difference }) => clearlyLess(difference?.risk) || clearlyLess(difference?.no2));
  if (fastestIsCleanest) suggestions[0].sentence = offer.unrivalled ? SENTENCES.cleanest : SENTENCES.asClean;
  return {
    suggestions,
    recommended: sorted.indexOf(routes[recommended]),
    fastestIsCleanest,
    nearEquals,
    streets: { from: streetAt(trip, 'from'), to: streetAt(trip, 'to') },
    noAir: exposures.risk ? undefined : missingAir(exposures, weighing),
    cautions: city.cautions,
  };
}

/** The routes for one trip. The city stays costed for as long as only the trip changes. */
export function planTrip(request: TripRequest): Plan {
  const { coverage, from, time, weighing } = request;
  const gap = coverage && time !== undefined ? gapIn(coverage, from, time) : undefined;
  const plan = planIn(costCity(gap ? { ...request, model: undefined } : request), request, weighing);
  return gap ? { ...plan, noAir: gap } : plan;
}
