import { Temporal } from 'temporal-polyfill';

// An instant is a number of milliseconds since 1970 in UTC. A zone is an IANA name.
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Turns an instant into the number whose UTC fields are the zone's wall clock. */
type WallClock = (time: number) => number;

const wallClocks = new Map<string, WallClock>();

/** Fast enough for millions of rows: the zone's rules are read about once for each day met. */
export function wallClock(zone: string): WallClock {
  const known = wallClocks.get(zone);
  if (known) return known;
  const offsetAt = (time: number): number =>
    Temporal.Instant.fromEpochMilliseconds(Math.floor(time)).toZonedDateTimeISO(zone).offsetNanoseconds / 1e6;
  // NaN marks a day on which the clocks change.
  const offsetByDay = new Map<number, number>();
  const clock: WallClock = (time) => {
    if (Number.isNaN(time)) return NaN;
    const day = Math.floor(time / DAY);
    let offset = offsetByDay.get(day);
    if (offset === undefined) {
      const first = offsetAt(day * DAY);
      offset = first === offsetAt((day + 1) * DAY - 1) ? first : NaN;
      offsetByDay.set(day, offset);
    }
    return time + (Number.isNaN(offset) ? offsetAt(time) : offset);
  };
  wallClocks.set(zone, clock);
  return clock;
}

/** The instant at which the zone's clocks show `wall`; the earlier one where they show it twice. */
export function fromWallClock(wall: number, zone: string): number {
  const clock = wallClock(zone);
  const before = wall - (clock(wall - DAY) - (wall - DAY));
  if (clock(before) === wall) return before;
  const after = wall - (clock(wall + DAY) - (wall + DAY));
  return clock(after) === wall ? after : before;
}

/** Days since 1970 of a wall-clock time. */
export const dayNumber = (wall: number): number => Math.floor(wall / DAY);

/** From 0 up to 24, with its fraction. */
export const hourOfDay = (wall: number): number => (wall - dayNumber(wall) * DAY) / HOUR;

/** Monday is 0 and Sunday 6. */
export const weekday = (wall: number): number => (((dayNumber(wall) + 3) % 7) + 7) % 7;

export const isWeekend = (wall: number): boolean => weekday(wall) >= 5;

/** Such as `2019-03-01T09:30`. */
export const isoMinute = (wall: number): string => new Date(wall).toISOString().slice(0, 16);

/** Such as `2019-03-01`. */
export const isoDate = (wall: number): string => isoMinute(wall).slice(0, 10);

/** The same for a day since 1970. */
export const isoDay = (day: number): string => isoDate(day * DAY);

/** An instant on the zone's clock, such as `2019-03-01T09:30:00+09:00`. */
export const isoLocal = (time: number, zone: string): string =>
  Temporal.Instant.fromEpochMilliseconds(Math.floor(time)).toString({ timeZone: zone });

export function startOfDay(time: number, zone: string): number {
  return fromWallClock(dayNumber(wallClock(zone)(time)) * DAY, zone);
}

/** The next day's first instant. A day on which the clocks change has 23 or 25 hours. */
export function endOfDay(time: number, zone: string): number {
  return startOfDay(startOfDay(time, zone) + DAY + 2 * HOUR, zone);
}

const lastMinute = { start: NaN, text: '' };

/** ISO 8601 in UTC, with milliseconds only where there are some. Rows in a run share the work for their minute. */
export function isoTime(time: number): string {
  if (time % SECOND) return new Date(time).toISOString().replace('.000Z', 'Z');
  const start = Math.floor(time / MINUTE) * MINUTE;
  if (start !== lastMinute.start)
    Object.assign(lastMinute, { text: new Date(start).toISOString().slice(0, -7), start });
  const second = (time - start) / SECOND;
  return `${lastMinute.text}${second < 10 ? '0' : ''}${second}Z`;
}
