import { select, type Filter } from './filter';
import type { Channel } from './frame';
import { dailyMeans, groupRanking } from './over-time';

/** What can be set side by side, such that both sides have readings. */
export interface Comparable {
  /** The first and last days of the earlier and the later half of the days that were measured. */
  periods?: number[][];
  /** The routes, people or stations that have readings: the filter's own, and then those with the most. */
  groups: string[];
}

export function comparable(channel: Channel, filter: Filter, aside?: readonly string[]): Comparable {
  const daysIn = (days: Filter['days']): number[] =>
    dailyMeans(select(channel, { ...filter, days }, aside)).map(({ key }) => key);
  const chosen = daysIn(filter.days);
  const days = chosen.length > 1 || !filter.days ? chosen : daysIn(undefined);
  const later = Math.ceil(days.length / 2);
  const groups = groupRanking(select(channel, { ...filter, group: undefined }, aside))
    .toSorted(
      (a, b) => Number(b.group === filter.group) - Number(a.group === filter.group) || b.count - a.count,
    )
    .map(({ group }) => group);
  if (days.length < 2) return { groups };
  return {
    groups,
    periods: [
      [days[0], days[later - 1]],
      [days[later], days.at(-1)!],
    ],
  };
}
