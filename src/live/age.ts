import { memoise } from '../core/memo';
import { pollutantsIn, type Pollutant } from '../core/pollutants';
import type { StationTable } from '../core/readings';
import { spansOf } from '../core/rows';
import type { LiveOrigin } from '../core/study';
import { HOUR } from '../core/time';

/**
 * AEROS publishes an hour about 61 minutes after its end, so healthy readings are up to two hours old, and
 * twenty minutes more by the time that the relay and the app have looked again.
 */
const STALE_AFTER = 3 * HOUR;

export const isStale = ({ asOf }: Pick<LiveOrigin, 'asOf'>, now: number): boolean => now - asOf > STALE_AFTER;

/**
 * The start of each pollutant's newest hour that half of its stations have reached. One station that is early, or
 * broken, does not speak for the rest.
 */
export const newestHours = memoise(({ site, time, values }: StationTable) => {
  const stations = spansOf(site);
  const newest: Partial<Record<Pollutant, number>> = {};
  for (const pollutant of pollutantsIn({ values })) {
    const column = values[pollutant]!;
    const lasts = stations.flatMap(({ start, end }) => {
      const row = column.subarray(start, end).findLastIndex((value) => !Number.isNaN(value));
      return row < 0 ? [] : time[start + row];
    });
    if (lasts.length) newest[pollutant] = lasts.sort((a, b) => a - b)[lasts.length >> 1];
  }
  return newest;
});
