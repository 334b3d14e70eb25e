import type { Position } from '../core/geo';
import { memoise } from '../core/memo';
import type { StationTable, TraceTable } from '../core/readings';
import type { Route } from '../routing/choice/route';
import { crowdOn } from '../routing/choice/spread';
import { coverageOf, type Coverage } from '../routing/coverage';
import { departuresOf, type DepartureRequest } from '../routing/departures';
import { exampleTrip } from '../routing/example';
import { directionsOf } from '../routing/guide/directions';
import { planTrip, type TripRequest } from '../routing/plan';
import type { Leg } from '../routing/search/leg';
import type { StreetGraph } from '../streets';
import { serve } from './serve';

interface Readings {
  stations: StationTable;
  traces: TraceTable;
}

const coverageBy = memoise((stations: StationTable) =>
  memoise((traces: TraceTable) => coverageOf({ stations, traces })),
);

function covered<Request extends Readings>(request: Request): Request & { coverage: Coverage } {
  return { ...request, coverage: coverageBy(request.stations)(request.traces) };
}

const jobs = {
  plan: (request: TripRequest & Readings) => planTrip(covered(request)),
  departures: (request: Omit<DepartureRequest, 'coverage'> & Readings) => departuresOf(covered(request)),
  directions: ({ graph, legs }: { graph: StreetGraph; legs: Leg[] }) => directionsOf(graph, legs),
  crowd: ({ graph, routes }: { graph: StreetGraph; routes: Route[] }) => crowdOn(graph, routes),
  example: ({ graph, near }: { graph: StreetGraph; near?: Position }) => exampleTrip(graph, near),
};

export type RoutingJobs = typeof jobs;

serve(jobs);
