// Fast and clean routes: `new Router(graph).plan(request)` gives figures, and `wordPlan` puts them into words.
export { Router, type Circumstances, type TripRequest } from './router';
export type { Plan, Role, Suggestion } from './plan';
export { wordPlan, type PlanWords, type RouteWords } from './wording';
export { lastMeasuredHour } from './coverage';
export { gpxOf } from './guide/gpx';
export { progressAlong, type RouteProgress, type Whereabouts } from './guide/progress';

// What a traveller can ask for.
export { DEFAULT_DETOUR } from './choice/offer';
export { DEFAULT_TRAVELLER, type Traveller } from './costs/conditions';
export { riskPollutant, WEIGHINGS, weighingsFor, type Objective, type Weighing } from './costs/exposure';
export { TRAVEL_HOURS, type Schedule } from './departures';
export { outlineOf, viaAhead } from './loops/course';
export { areaOfTrip, type End, type Itinerary } from './itinerary';
export { MODES } from './costs/modes';

// The parts of an answer.
export { surenessOf, type Sureness } from './choice/change';
export type { Route } from './choice/route';
export { NEAR_EQUAL, TRAVELLERS } from './choice/spread';
export type { Departure, Departures } from './departures';
export type { Direction } from './guide/directions';
export type { Turn } from './guide/phrase';
export { FAILURES, ROLE_NAMES } from './text';
