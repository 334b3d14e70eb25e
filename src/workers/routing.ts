import type { Position } from '../core/geo';
import { memoise } from '../core/memo';
import { Router, type Route, type TripRequest } from '../routing';
import type { MapPlace, StreetGraph } from '../streets';
import { serve } from './serve';

type On<Input> = Input & { graph: StreetGraph };

const routerOn = memoise((graph: StreetGraph) => new Router(graph));

const jobs = {
  plan: (request: On<TripRequest>) => routerOn(request.graph).plan(request),
  departures: (request: On<Parameters<Router['departures']>[0]>) =>
    routerOn(request.graph).departures(request),
  directions: ({ graph, legs, places }: On<Pick<Route, 'legs'> & { places?: MapPlace[] }>) =>
    routerOn(graph).directions(legs, places),
  crowd: ({ graph, routes }: On<{ routes: Route[] }>) => routerOn(graph).crowd(routes),
  example: ({ graph, near }: On<{ near?: Position }>) => routerOn(graph).exampleTrip(near),
};

export type RoutingJobs = typeof jobs;

serve(jobs);
