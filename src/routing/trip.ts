import { pairs } from 'd3';
import type { Hazard } from '../core/hazard';
import { Problem } from '../core/problem';
import { snap, type Snap } from '../streets';
import { measure, type Route } from './choice/route';
import { type Scenario } from './scenario';
import { FASTEST, type CostWeights } from './costs/weights';
import { isBridge, NO_CLOSURES, type Closures } from './hazards/closures';
import { shortestPath, penaltiesOn } from './search/shortest-path';
import type { Penalties } from './search/core-search';
import type { Metric } from './search/metric';
import type { End, Stops } from './itinerary';
import { FAILURES } from './text';

/** Stops on the streets of a scenario, with what is closed between them. */
export interface Trip extends Record<End, Snap> {
  via: Snap[];
  scenario: Scenario;
  closures: Closures;
}

const NO_HAZARDS: Hazard[] = [];

/** A trip may leave or reach an area that the user drew, but never flood water. */
export function tripIn(scenario: Scenario, stops: Stops, hazards: readonly Hazard[] = NO_HAZARDS): Trip {
  const unavoidable = new Set<Hazard>();
  const [from, to, ...via] = [stops.from, stops.to, ...(stops.via ?? [])].map((stop, i) => {
    const end = ['from', 'to'][i] ?? 'via';
    const snapped = snap(scenario.graph, stop, scenario.hierarchy.access);
    if (!snapped) throw new Problem(FAILURES.outsideMap, { end });
    for (const hazard of scenario.overlay.closedAt(hazards, [stop, snapped])) {
      if (hazard.cause === 'avoided') unavoidable.add(hazard);
      else if (!isBridge(scenario.graph, snapped.edge)) throw new Problem(FAILURES.endFlooded, { end });
    }
    return snapped;
  });
  if ([to, ...via].some(({ component }) => component !== from.component)) throw new Problem(FAILURES.noWay);
  return { scenario, from, to, via, closures: scenario.overlay.closures(hazards, ...unavoidable) };
}

export const metricFor = ({ scenario, closures }: Trip, weights: CostWeights): Metric =>
  scenario.metrics(weights, closures);

export function cheapestRoute(trip: Trip, weights: CostWeights, penalties?: Penalties): Route | undefined {
  const { hierarchy, graph, conditions } = trip.scenario;
  const metric = metricFor(trip, weights);
  const paths = pairs([trip.from, ...trip.via, trip.to], (from, to) =>
    shortestPath(hierarchy, metric, { from, to }, penalties),
  );
  if (!paths.every((path) => !!path)) return undefined;
  return measure(
    paths.flatMap((path) => path.legs),
    graph.edges.metres,
    conditions,
  );
}

/** The cheapest route when the streets of some others cost a share more. */
export function cheapestBeside(
  trip: Trip,
  weights: CostWeights,
  { others, share }: { others: readonly Route[]; share: number },
): Route | undefined {
  const paths = others.map((route) => route.legs);
  return cheapestRoute(
    trip,
    weights,
    penaltiesOn(trip.scenario.hierarchy, metricFor(trip, weights), { paths, share }),
  );
}

/** The way that the trip would take if there were no hazards. */
export function usualRoute(trip: Trip): Route | undefined {
  return cheapestRoute({ ...trip, closures: NO_CLOSURES }, FASTEST);
}

/** Throws a `Problem` that names what blocks the way. */
export function fastestRoute(trip: Trip): Route {
  const route = cheapestRoute(trip, FASTEST);
  if (route) return route;
  if (!usualRoute(trip)) throw new Problem(FAILURES.noWay);
  const floods = new Map(
    [...trip.closures].map(([edge, spans]) => [edge, spans.filter((span) => span.hazard.cause === 'flood')]),
  );
  const dry = cheapestRoute({ ...trip, closures: floods }, FASTEST);
  throw new Problem(dry ? FAILURES.noWayRound : FAILURES.noDryWay);
}
