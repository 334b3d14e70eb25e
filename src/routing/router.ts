import { streetAir, type AirModel, type StreetAir } from '../air';
import type { Position } from '../core/geo';
import { memoiseLast } from '../core/memo';
import type { StationTable, TraceTable } from '../core/readings';
import type { Survey } from '../core/survey';
import { MINUTE } from '../core/time';
import { edgeContext, type Access, type MapPlace, type StreetGraph } from '../streets';
import type { Route } from './choice/route';
import { crowdOn, type Crowd } from './choice/spread';
import { conditionsOf, stretchesOf, type Occasion, type Traveller } from './costs/conditions';
import { PACES } from './costs/modes';
import { metricsOf } from './costs/weights';
import { coverageOf, farFrom, gapIn } from './coverage';
import { departuresOf, type DepartureRequest, type Departures } from './departures';
import { exampleTrip } from './example';
import { directionsOf, type Direction } from './guide/directions';
import { HazardOverlay } from './hazards/closures';
import { planIn, type Plan, type Wish } from './plan';
import type { Scenario } from './scenario';
import { buildHierarchy, type Hierarchy } from './search/hierarchy';
import type { PathLeg } from './search/leg';
import type { End } from './itinerary';

/** What the model was fitted on, which says where and when it can be trusted. */
interface Measured {
  stations: StationTable;
  traces: TraceTable;
  surveys?: readonly Survey[];
}

/** Everything that the cost of a street depends on. */
export interface Circumstances extends Traveller, Occasion, Partial<Measured> {
  model?: AirModel;
}

export type TripRequest = Circumstances & Wish;

/** The air is known by the hour, so a finer clock would only cost the streets again and again. */
const CLOCK_STEP = 15 * MINUTE;

/**
 * Routes on one street graph. It contracts the graph once, and keeps the streets costed for as long as only the
 * trip changes. Inputs are compared by identity.
 */
export class Router {
  private readonly overlay: HazardOverlay;
  private readonly hierarchies: Partial<Record<Access, Hierarchy>> = {};
  private readonly stretches = memoiseLast(() => stretchesOf(this.graph));
  private readonly coverage = memoiseLast(coverageOf);

  private readonly air = memoiseLast((model?: AirModel, time?: number) =>
    model && time !== undefined ? streetAir(model, { ...edgeContext(this.graph), time }) : undefined,
  );

  private readonly costed = memoiseLast((air: StreetAir | undefined, settings: string): Scenario => {
    const { graph, overlay } = this;
    const conditions = conditionsOf(this.stretches(), JSON.parse(settings), air);
    const { access } = PACES[conditions.mode];
    const hierarchy = (this.hierarchies[access] ??= buildHierarchy(graph, access));
    const metrics = metricsOf(hierarchy, conditions);
    return { graph, hierarchy, overlay, conditions, metrics, cautions: air?.cautions ?? 0 };
  });

  constructor(private readonly graph: StreetGraph) {
    this.overlay = new HazardOverlay(graph);
  }

  /** Up to four routes for a trip. Throws a `Problem` when there is none to offer. */
  plan(request: TripRequest): Plan {
    const { stations, traces, from, time, weighing } = request;
    const coverage = stations && traces && this.coverage(stations, traces, request.surveys);
    const gap = coverage && time !== undefined && gapIn(coverage, from, time);
    const plan = planIn(this.scenario(gap ? { ...request, model: undefined } : request), request, weighing);
    if (gap) return { ...plan, noAir: gap };
    const farKilometres = coverage && !plan.noAir ? farFrom(coverage, from) : undefined;
    return farKilometres ? { ...plan, farKilometres, fastestIs: undefined } : plan;
  }

  departures(request: DepartureRequest & Measured): Departures {
    return departuresOf(
      { ...this.stretches(), ...edgeContext(this.graph) },
      this.coverage(request.stations, request.traces, request.surveys),
      request,
    );
  }

  directions(legs: readonly PathLeg[], places?: readonly MapPlace[]): Direction[] {
    return directionsOf(this.graph, legs, places);
  }

  crowd(nearEquals: readonly Route[]): Crowd {
    return crowdOn(this.graph, nearEquals);
  }

  exampleTrip(near?: Position): Record<End, Position> {
    return exampleTrip(this.graph, near);
  }

  scenario({ model, time: exact, zone, mode, weighing, sensitive }: Circumstances): Scenario {
    const time = exact && Math.floor(exact / CLOCK_STEP) * CLOCK_STEP;
    return this.costed(this.air(model, time), JSON.stringify({ time, zone, mode, weighing, sensitive }));
  }
}
