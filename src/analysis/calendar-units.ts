import { DAY, weekday } from '../core/time';

/** A way to pool local days. Periods are numbered in order, without gaps. */
interface CalendarUnit {
  periodOf: (day: number) => number;
  firstDayOf: (period: number) => number;
}

function months(length: number): CalendarUnit {
  return {
    periodOf(day) {
      const date = new Date(day * DAY);
      return Math.floor((12 * (date.getUTCFullYear() - 1970) + date.getUTCMonth()) / length);
    },
    firstDayOf: (period) => Date.UTC(1970, period * length) / DAY,
  };
}

export const CALENDAR_UNITS = {
  day: { periodOf: (day) => day, firstDayOf: (period) => period },
  week: {
    periodOf: (day) => Math.floor((day + weekday(0)) / 7),
    firstDayOf: (period) => 7 * period - weekday(0),
  },
  month: months(1),
  year: months(12),
} satisfies Record<string, CalendarUnit>;

export type CalendarUnitName = keyof typeof CALENDAR_UNITS;

/** From 0 for January. */
export const monthOfYear = (day: number): number => new Date(day * DAY).getUTCMonth();
