import { clamp } from '../core/clamp';
import { boundsOfLine, boundsOfPositions, widen, type Bounds, type LonLat, type Position } from '../core/geo';

export type End = 'from' | 'to';

/** The ends of a trip, and the places to pass on the way, in order. */
export interface Stops extends Record<End, Position> {
  via?: readonly Position[];
}

/** Where to go: from stop to stop, unless it is a loop or a course. */
export interface Itinerary extends Stops {
  /** Asks for round trips of this many metres from `from`. */
  loop?: number;
  /** The traveller's own line, to be measured as it is. */
  course?: readonly LonLat[];
}

/** Up to a marathon. */
export const LOOP_METRES = { least: 500, most: 43_000 };

/** Where its streets are, before any margin for detours. With that margin, few loops would go further. */
export function areaOfTrip({ from, to, via = [], loop, course }: Itinerary): Bounds {
  const stops = boundsOfPositions(loop ? [from] : [from, to, ...via]) as Bounds;
  return (course && boundsOfLine(course)) ?? widen(stops, clamp(loop ?? 0, 0, LOOP_METRES.most) / 4);
}
