import { max, rollup, sum } from 'd3';
import { DAY, dayNumber, HOUR, hourOfDay, isWeekend, MINUTE, wallClock } from '../../core/time';
import type { Stay } from '../stays/stay';
import { minutesOf, onDurationScale, type StayFeatures } from './membership';

const NIGHT = { from: 0, to: 6 * HOUR };
const LEAST_DAYS = 3;
const LEAST_NIGHT_TIME = 6 * HOUR;

/** The time that a clock has spent in the small hours since 1970. */
function nightTimeUntil(wall: number): number {
  const tonight = Math.max(0, Math.min(NIGHT.to, wall - dayNumber(wall) * DAY) - NIGHT.from);
  return dayNumber(wall) * (NIGHT.to - NIGHT.from) + tonight;
}

const nightTimeOf = (from: number, to: number): number => nightTimeUntil(to) - nightTimeUntil(from);

const SHORTEST_SLEEP = 2 * HOUR;

/** Whether a stay holds enough of the small hours to have been slept through. */
export function isOvernight({ arrival, duration }: StayFeatures): boolean {
  return nightTimeOf(arrival * HOUR, arrival * HOUR + minutesOf(duration) * MINUTE) >= SHORTEST_SLEEP;
}

/** The inputs of each stay. They include how its place is used where the trace holds some days and nights. */
export function situationsOf(
  stays: readonly Stay[],
  zone: string,
): { situations: StayFeatures[]; byPlace: boolean } {
  const clock = wallClock(zone);
  const visits = stays.map(({ start, end, place }) => ({
    place,
    arrival: clock(start),
    minutes: (end - start) / MINUTE,
    nightTime: nightTimeOf(clock(start), clock(end)),
  }));
  const daysOf = (some: typeof visits): number => new Set(some.map(({ arrival }) => dayNumber(arrival))).size;
  const places = rollup(
    visits,
    (own) => ({
      days: daysOf(own),
      minutes: sum(own, (visit) => visit.minutes),
      nightTime: sum(own, (visit) => visit.nightTime),
    }),
    (visit) => visit.place,
  );
  const days = daysOf(visits);
  const mostNightTime = max(places.values(), (place) => place.nightTime) ?? 0;
  const byPlace = days >= LEAST_DAYS && mostNightTime >= LEAST_NIGHT_TIME;

  const situations = visits.map(({ place, arrival, minutes }): StayFeatures => {
    const own = { arrival: hourOfDay(arrival), duration: onDurationScale(minutes) };
    if (!byPlace) return own;
    const use = places.get(place)!;
    // In a long history people move house and change jobs, so a few weeks' use counts in full.
    return {
      ...own,
      weekend: Number(isWeekend(arrival)),
      returns: Math.min(1, (use.days - 1) / Math.min(days - 1, 60)),
      nights: Math.min(1, use.nightTime / Math.min(mostNightTime, 30 * (NIGHT.to - NIGHT.from))),
      usualDuration: onDurationScale(use.minutes / use.days),
    };
  });
  return { situations, byPlace };
}
