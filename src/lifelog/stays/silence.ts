import { metresBetween } from '../../core/geo';
import { DAY, HOUR, SECOND } from '../../core/time';
import type { Fixes } from './fixes';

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

/** Door to door: on foot, or by a vehicle that must first be waited for. */
const travelTime = (metres: number): number => Math.round(Math.min(metres / 1.3, 600 + metres / 6)) * SECOND;

/** A resting phone falls silent, so the person left in time to reach the next fix, not at the last one. */
export function departure({ time, lat, lon }: Fixes, last: number): number {
  const silence = time[last + 1] - time[last];
  if (!(silence <= LONGEST_SILENCE)) return time[last];
  const metres = metresBetween(lat[last], lon[last], lat[last + 1], lon[last + 1]);
  const unexplained = silence - travelTime(metres);
  // A distant fix may end a ride underground, whose delays are no stay, or hours with the phone off.
  const rested = metres <= WAKING_METRES || (unexplained > travelTime(metres) && silence <= 3 * HOUR);
  return time[last] + (rested ? Math.max(0, unexplained) : 0);
}
