import { rollups, sum } from 'd3';
import { DAY, fromWallClock, HOUR, MINUTE, SECOND } from '../core/time';
import { bucketBy, type Bucket } from './buckets';
import { CALENDAR_UNITS, type CalendarUnitName } from './calendar-units';
import type { Selection } from './filter';

const STEPS = [10 * SECOND, MINUTE, 10 * MINUTE, HOUR, DAY];
const MOST_STEPS = 500;

export interface TimeSeries {
  step: number;
  /** Each key is the instant at which its step starts. */
  buckets: Bucket[];
}

/** The selection's course through time, in the finest steps that a chart can show. */
export function timeSeries(selection: Selection, zone: string): TimeSeries {
  const { time, day, hourEnd, source } = selection.frame;
  const { rows } = selection;
  let first = Infinity;
  let last = -Infinity;
  for (let i = 0; i < rows.length; i++) {
    if (time[rows[i]] < first) first = time[rows[i]];
    if (time[rows[i]] > last) last = time[rows[i]];
  }
  const finest = source === 'stations' ? HOUR : 0;
  const step = STEPS.find((size) => size >= finest && (last - first) / size <= MOST_STEPS) ?? DAY;
  // Steps are counted from a local hour, which is not an hour of UTC everywhere.
  const origin = fromWallClock((day[rows[0]] ?? 0) * DAY, zone);
  const keyOf =
    step === DAY ? (row: number) => day[row] : (row: number) => Math.floor((time[row] - origin) / step);
  const startOf = (key: number): number =>
    step === DAY ? fromWallClock(key * DAY, zone) : origin + key * step;
  return {
    step,
    buckets: bucketBy(selection, keyOf, step >= HOUR ? hourEnd : undefined).map((bucket) => ({
      ...bucket,
      key: startOf(bucket.key),
    })),
  };
}

/** Keyed by the local day. */
export function dailyMeans(selection: Selection): Bucket[] {
  const { day, hourEnd } = selection.frame;
  return bucketBy(selection, (row) => day[row], hourEnd);
}

export interface GroupMean extends Pick<Bucket, 'mean' | 'count' | 'hours'> {
  group: string;
  /** The first local day of the period. */
  day: number;
}

/** The mean of each route, person or station in each period, in time order. */
export function groupMeans(selection: Selection, unit: CalendarUnitName): GroupMean[] {
  const { series, seriesOfRow, day, hourEnd } = selection.frame;
  const { periodOf, firstDayOf } = CALENDAR_UNITS[unit];
  const groups = [...new Set(series.map(({ group }) => group))];
  const indexOfGroup = new Map(groups.map((group, index) => [group, index]));
  const groupOfSeries = series.map(({ group }) => indexOfGroup.get(group)!);
  let [lastDay, period] = [NaN, NaN];
  const keyOf = (row: number): number => {
    if (day[row] !== lastDay) period = periodOf((lastDay = day[row]));
    return period * groups.length + groupOfSeries[seriesOfRow[row]];
  };
  return bucketBy(selection, keyOf, hourEnd).map(({ key, mean, count, hours }) => {
    const own = Math.floor(key / groups.length);
    return { group: groups[key - own * groups.length], day: firstDayOf(own), mean, count, hours };
  });
}

export interface GroupPeriods {
  unit: CalendarUnitName;
  cells: GroupMean[];
}

/** More columns than this would be hairlines on a phone. */
const MOST_PERIODS = 92;

/** The same, in the shortest periods that a chart has room for. `days` are the selection's daily means. */
export function groupPeriods(selection: Selection, days: Bucket[]): GroupPeriods {
  const [first, last] = [days[0]?.key ?? 0, days.at(-1)?.key ?? 0];
  const fits = (name: CalendarUnitName): boolean =>
    CALENDAR_UNITS[name].periodOf(last) - CALENDAR_UNITS[name].periodOf(first) < MOST_PERIODS;
  const unit = (['day', 'week', 'month'] as const).find(fits) ?? 'year';
  return { unit, cells: groupMeans(selection, unit) };
}

export interface GroupTotal extends Pick<Bucket, 'mean' | 'count'> {
  group: string;
}

/** Each route, person or station that has readings, the highest mean first. */
export function groupRanking(selection: Selection): GroupTotal[] {
  const totals = rollups(
    groupMeans(selection, 'year'),
    (own) => ({
      mean: sum(own, ({ mean, hours }) => mean * hours) / sum(own, ({ hours }) => hours),
      count: sum(own, ({ count }) => count),
    }),
    ({ group }) => group,
  );
  return totals.map(([group, figures]) => ({ group, ...figures })).toSorted((a, b) => b.mean - a.mean);
}
