import { sort } from 'd3';
import { Problem } from '../../core/problem';
import { shareApart } from '../choice/apart';
import { measure, type Route } from '../choice/route';
import { LOOP_METRES } from '../itinerary';
import { FAILURES } from '../text';
import type { Trip } from '../trip';
import { retracedShare } from './shape';
import { trianglesFrom } from './triangles';

export const LOOP_ROLES = ['loop-1', 'loop-2', 'loop-3'] as const;

export const MOST_RETRACED = 0.1;
/** Each loop has at least this share of its length off each of the others. */
const DIFFERENT_SHARE = 0.4;

/** Up to three different round trips from a trip's start, the lowest dose for its length first. */
export function loopsFrom(trip: Trip, metres: number): Route[] {
  if (!(metres >= LOOP_METRES.least && metres <= LOOP_METRES.most)) {
    throw new Problem(FAILURES.loopLength, LOOP_METRES);
  }
  const { graph, conditions } = trip.scenario;
  const found = sort(trianglesFrom(trip, metres), ({ costPerMetre }) => costPerMetre);
  if (!found.length) throw new Problem(FAILURES.noLoop, { kilometres: metres / 1000 });
  const chosen: typeof found = [];
  for (const loop of found) {
    if (chosen.length === LOOP_ROLES.length) break;
    const fits =
      retracedShare(graph, loop.legs) < MOST_RETRACED &&
      chosen.every((other) => shareApart(graph, loop.legs, other.legs) >= DIFFERENT_SHARE);
    if (fits) chosen.push(loop);
  }
  // From the end of a long lane every loop retraces it. One is still offered, and says so.
  const routes = (chosen.length ? chosen : found.slice(0, 1)).map(({ legs }) =>
    measure(legs, graph.edges.metres, conditions),
  );
  return sort(routes, (route) => (route.doses.risk ?? 0) / route.metres);
}
