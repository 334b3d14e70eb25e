import { least, leastIndex, range, sort } from 'd3';
import { streetAir, type AirModel } from '../air';
import { takeRows } from '../core/rows';
import type { StreetContext, StreetPoints } from '../core/streets';
import { HOUR, hourOfDay, MINUTE, SECOND, wallClock } from '../core/time';
import { measure } from './choice/route';
import { conditionsOf, type Occasion, type Stretches, type Traveller } from './costs/conditions';
import type { Weighing } from './costs/exposure';
import { gapIn, type Coverage } from './coverage';
import { sumOver, type PathLeg } from './search/leg';

const HOURS_AHEAD = 12;
/** Waiting is advised only for at least this saving: from hour to hour the background's error does not cancel. */
const WORTH_WAITING = 0.05;

/** When a traveller can go. */
export interface Schedule {
  /** She leaves no earlier than the first of these hours of the day, and arrives no later than the second. */
  hours?: readonly [first: number, last: number];
  arriveBy?: number;
}

export const TRAVEL_HOURS = [6, 22] as const;

export interface DepartureRequest extends Traveller, Required<Occasion>, Schedule {
  model: AirModel;
  legs: PathLeg[];
}

export interface Departure {
  time: number;
  risk: number;
  /** What counted as risk. */
  weighing: Weighing;
  /** Against the usual time: −0.2 is 20% less. */
  change: number;
  /** The air model's `CAUTIONS`. */
  cautions: number;
}

export interface Departures {
  /** In order of time: the usual one, and each whole hour that suits her and has air data. */
  options: Departure[];
  /** When she would leave without advice: at once, or as late as gets her there in time. */
  usual?: Departure;
  /** The usual one, unless another is worth the change. */
  best?: Departure;
  /** Even leaving at once, she arrives after `arriveBy`. */
  late: boolean;
}

type Streets = Stretches & StreetPoints;

function stretchesAlong(
  { lat, lon, metres, roadClass, rushHour, streets }: Streets,
  legs: readonly PathLeg[],
): Streets {
  const edges = Uint32Array.from(legs, (leg) => leg.edge);
  const context = Object.entries(streets).map(([name, column]) => [name, takeRows(column, edges)]);
  return {
    lat: takeRows(lat, edges),
    lon: takeRows(lon, edges),
    metres: takeRows(metres, edges),
    roadClass: takeRows(roadClass, edges),
    rushHour: takeRows(rushHour, edges),
    streets: Object.fromEntries(context) as StreetContext,
  };
}

/** The whole hours of one day's travelling that follow a time (1) or lead up to it (−1). */
function hoursFrom(time: number, way: 1 | -1, request: DepartureRequest, duration: number): number[] {
  const { zone, hours: [first, last] = TRAVEL_HOURS } = request;
  const clock = wallClock(zone);
  // Hours such as 22 to 6 run past midnight.
  const open = ((last - first + 24) % 24 || 24) * HOUR;
  const suits = (leaving: number): boolean =>
    ((hourOfDay(clock(leaving)) - first + 24) % 24) * HOUR + duration <= open;
  const onTheHour = time - (clock(time) % HOUR);
  const hours = range(HOURS_AHEAD + 1)
    .map((count) => onTheHour + way * count * HOUR)
    .filter((hour) => hour > request.time && way * (hour - time) > 0);
  // Tomorrow morning is no answer to a trip this evening. Only in the night is the coming day the next choice.
  const waits = way === 1 && ((hourOfDay(clock(time)) - first + 24) % 24) * HOUR >= open;
  const begin = waits ? Math.max(0, hours.findIndex(suits)) : 0;
  const end = hours.findIndex((hour, i) => i >= begin && !suits(hour));
  return hours.slice(begin, end < 0 ? undefined : end);
}

/** The risk of one route at each time that its traveller could leave. */
export function departuresOf(city: Streets, coverage: Coverage, request: DepartureRequest): Departures {
  const { time: now, arriveBy } = request;
  const stretches = stretchesAlong(city, request.legs);
  const legs = request.legs.map((leg, edge) => ({ ...leg, edge }));
  const start = { lat: stretches.lat[0], lon: stretches.lon[0] };
  const duration =
    SECOND * sumOver(legs, conditionsOf(stretches, { ...request, time: arriveBy ?? now }).seconds);
  const latest = arriveBy === undefined ? now : Math.floor((arriveBy - duration) / MINUTE) * MINUTE;
  const usualTime = Math.max(now, latest);
  const others = hoursFrom(usualTime, arriveBy === undefined ? 1 : -1, request, duration);
  const soon = usualTime - now <= HOUR || others.some((time) => time - now <= HOUR);
  const risks = sort(new Set([usualTime, ...others, ...(soon ? [now] : [])])).flatMap((time) => {
    if (gapIn(coverage, start, time)) return [];
    const air = streetAir(request.model, { ...stretches, time });
    const conditions = conditionsOf(stretches, { ...request, time }, air);
    const { risk } = measure(legs, stretches.metres, conditions).doses;
    return risk ? { time, risk, weighing: conditions.weighing, cautions: air.cautions } : [];
  });
  const index = leastIndex(risks, ({ time }) => Math.abs(time - usualTime)) ?? 0;
  const options = risks.map((option) => ({ ...option, change: option.risk / risks[index].risk - 1 }));
  const lowest = least(options, (option) => option.risk);
  const usual = options.at(index);
  const best = lowest && lowest.change <= -WORTH_WAITING ? lowest : usual;
  return { options, usual, best, late: arriveBy !== undefined && now + duration > arriveBy };
}
