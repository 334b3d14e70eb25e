import { least, range } from 'd3';
import type { AirModel } from '../air';
import { takeRows } from '../core/rows';
import type { StreetContext } from '../core/streets';
import { HOUR, wallClock } from '../core/time';
import { measure } from './choice/route';
import { airOn, conditionsOf, type Occasion, type Stretches, type Traveller } from './costs/conditions';
import type { Weighing } from './costs/exposure';
import { gapIn, type Coverage } from './coverage';
import type { PathLeg } from './search/leg';

const HOURS_AHEAD = 12;
/** Waiting is advised only for at least this saving: from hour to hour the background's error does not cancel. */
const WORTH_WAITING = 0.05;

export interface DepartureRequest extends Traveller, Required<Occasion> {
  model: AirModel;
  legs: PathLeg[];
}

export interface Departure {
  time: number;
  risk: number;
  /** What counted as risk. */
  weighing: Weighing;
  /** Against leaving at once: −0.2 is 20% less. */
  change: number;
  /** The air model's `CAUTIONS`. */
  cautions: number;
}

export interface Departures {
  /** At once, then on each hour that has air data. */
  options: Departure[];
  best?: Departure;
}

function stretchesAlong({ lat, lon, metres, streets }: Stretches, legs: readonly PathLeg[]): Stretches {
  const edges = Uint32Array.from(legs, (leg) => leg.edge);
  const context = Object.entries(streets).map(([name, column]) => [name, takeRows(column, edges)]);
  return {
    lat: takeRows(lat, edges),
    lon: takeRows(lon, edges),
    metres: takeRows(metres, edges),
    streets: Object.fromEntries(context) as StreetContext,
  };
}

/** The risk of one route at each time that one could leave in the next twelve hours. */
export function departuresOf(city: Stretches, coverage: Coverage, request: DepartureRequest): Departures {
  const stretches = stretchesAlong(city, request.legs);
  const legs = request.legs.map((leg, edge) => ({ ...leg, edge }));
  const start = { lat: stretches.lat[0], lon: stretches.lon[0] };
  const onTheHour = request.time - (wallClock(request.zone)(request.time) % HOUR);
  const risks = range(HOURS_AHEAD + 1).flatMap((hours) => {
    const time = hours ? onTheHour + hours * HOUR : request.time;
    if (gapIn(coverage, start, time)) return [];
    const air = airOn(stretches, request.model, time);
    const conditions = conditionsOf(stretches, { ...request, time }, air);
    const { risk } = measure(legs, stretches.metres, conditions).doses;
    return risk ? { time, risk, weighing: conditions.weighing, cautions: air.cautions } : [];
  });
  const options = risks.map((option) => ({ ...option, change: option.risk / risks[0].risk - 1 }));
  const lowest = least(options, (option) => option.risk);
  return { options, best: lowest && lowest.change <= -WORTH_WAITING ? lowest : options[0] };
}
