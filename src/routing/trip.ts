import type { Position } from '../core/geo';
import type { Hazard } from '../core/hazard';
import { Problem } from '../core/problem';
import { snap, type Snap } from '../streets';
import { measure, type Route } from './choice/route';
import { closuresFor, type City } from './city';
import { FASTEST, type Aim } from './costs/prices';
import { footprintOf, hasArea, isBridge, NO_CLOSURES, type Closures } from './hazards/closures';
import { cheapestPath, tollsOn } from './search/cheapest-path';
import type { Tolls } from './search/core-search';
import type { Price } from './search/price';
import { FAILURES } from './text';

export type End = 'from' | 'to';

/** Two ends on the streets of a costed city, with what is closed between them. */
export interface Trip extends Record<End, Snap> {
  city: City;
  closures: Closures;
}

const NO_HAZARDS: Hazard[] = [];

function hazardsAt({ graph }: City, hazards: readonly Hazard[], positions: Position[]): Hazard[] {
  return hazards.filter(
    (hazard) =>
      hazard.severity === 'closed' && hasArea(hazard) && positions.some(footprintOf(graph)(hazard).contains),
  );
}

/** A trip may leave or reach an area that the user drew, but never flood water. */
export function tripIn(
  city: City,
  ends: Record<End, Position>,
  hazards: readonly Hazard[] = NO_HAZARDS,
): Trip {
  const unavoidable = new Set<Hazard>();
  const [from, to] = (['from', 'to'] as const).map((end) => {
    const snapped = snap(city.graph, ends[end], city.network.access);
    if (!snapped) throw new Problem(FAILURES.outsideMap, { end });
    for (const hazard of hazardsAt(city, hazards, [ends[end], snapped])) {
      if (hazard.cause === 'avoided') unavoidable.add(hazard);
      else if (!isBridge(city.graph, snapped.edge)) throw new Problem(FAILURES.endFlooded, { end });
    }
    return snapped;
  });
  if (from.component !== to.component) throw new Problem(FAILURES.noWay);
  return { city, from, to, closures: closuresFor(city.graph, hazards, ...unavoidable) };
}

export const priceFor = ({ city, closures }: Trip, aim: Aim): Price => city.prices(aim, closures);

export function cheapestRoute(trip: Trip, aim: Aim, tolls?: Tolls): Route | undefined {
  const { network, graph, conditions } = trip.city;
  const path = cheapestPath(network, priceFor(trip, aim), trip, tolls);
  return path && measure(path.legs, graph.edges.metres, conditions);
}

/** The cheapest route when the streets of some others cost a share more. */
export function cheapestBeside(
  trip: Trip,
  aim: Aim,
  { others, share }: { others: readonly Route[]; share: number },
): Route | undefined {
  const paths = others.map((route) => route.legs);
  return cheapestRoute(trip, aim, tollsOn(trip.city.network, priceFor(trip, aim), { paths, share }));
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
