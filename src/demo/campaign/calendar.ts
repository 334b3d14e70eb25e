import { planeAt } from '../../core/geo';
import { DAY, HOUR, isoDate, isWeekend } from '../../core/time';

export const ZONE = 'Asia/Tokyo';

/** Japan's clocks never change, so the simulator counts in hours from the first midnight. */
const FIRST_WALL_MIDNIGHT = Date.UTC(2019, 2, 1);
export const CAMPAIGN_START = FIRST_WALL_MIDNIGHT - 9 * HOUR;
export const CAMPAIGN_DAYS = 61;
export const CAMPAIGN_HOURS = 24 * CAMPAIGN_DAYS;

/** The simulator's x and y are metres east and north of Tokyo Station. */
export const CITY = planeAt({ lat: 35.6812, lon: 139.7671 });

export const isWeekday = (day: number): boolean => !isWeekend(FIRST_WALL_MIDNIGHT + day * DAY);

/** Such as `2019-03-01`. */
export const dateOf = (day: number): string => isoDate(FIRST_WALL_MIDNIGHT + day * DAY);

/** Reads an hourly series between its entries, each of which stands for the middle of its hour. */
export function atHour(series: ArrayLike<number>, hour: number): number {
  const position = Math.min(Math.max(hour - 0.5, 0), series.length - 1);
  const before = Math.min(Math.floor(position), series.length - 2);
  return series[before] + (series[before + 1] - series[before]) * (position - before);
}
