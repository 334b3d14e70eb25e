import { metresBetween } from '../../core/geo';
import { DAY, HOUR, SECOND } from '../../core/time';
import type { Fixes } from '../people/fixes';

/** From one evening to the next morning. In a longer silence a person may have been anywhere. */
const LONGEST_SILENCE = 16 * HOUR;
/** Google Timeline gives a visit as the very same position at its start and its end. */
const LONGEST_VISIT = 7 * DAY;
/** After a silence, a phone wakes within this distance of where it rested, unless it was off. */
const WAKING_METRES = 1500;

/** Whether a stay can hold from one fix to a later one. */
export function isBridged({ time, lat, lon }: Fixes, from: number, to: number): boolean {
  const silence = time[to] - time[from];
  return (
    silence <= LONGEST_SILENCE || (silence <= LONGEST_VISIT && lat[from] === lat[to] && lon[from] === lon[to])
  );
}

const WALKING_METRES_A_SECOND = 1.3;

/** A resting phone falls silent, so the person left in time to reach the next fix, not at the last one. */
export function departure({ time, lat, lon }: Fixes, last: number): number {
  const silence = time[last + 1] - time[last];
  if (!(silence <= LONGEST_SILENCE)) return time[last];
  const metres = metresBetween(lat[last], lon[last], lat[last + 1], lon[last + 1]);
  // A distant fix may end a ride underground, or hours with the phone off.
  return (
    time[last] +
    (metres <= WAKING_METRES
      ? Math.max(0, silence - Math.round(metres / WALKING_METRES_A_SECOND) * SECOND)
      : 0)
  );
}
