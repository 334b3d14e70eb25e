import { DAY, fromWallClock, HOUR, MINUTE, SECOND } from '../core/time';
import { bucketBy, type Bucket } from './buckets';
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

/** Keyed by the hour of the local day. */
export function dailyCycle(selection: Selection): Bucket[] {
  const { hour, hourEnd } = selection.frame;
  return bucketBy(selection, (row) => hour[row], hourEnd);
}

export interface GroupDay {
  group: string;
  day: number;
  mean: number;
  count: number;
}

/** The mean of each route, person or station on each day. */
export function groupDays(selection: Selection): GroupDay[] {
  const { series, seriesOfRow, day, hourEnd } = selection.frame;
  const groups = [...new Set(series.map(({ group }) => group))];
  const indexOfGroup = new Map(groups.map((group, index) => [group, index]));
  const groupOfSeries = series.map(({ group }) => indexOfGroup.get(group)!);
  const buckets = bucketBy(
    selection,
    (row) => day[row] * groups.length + groupOfSeries[seriesOfRow[row]],
    hourEnd,
  );
  return buckets.map(({ key, mean, count }) => {
    const itsDay = Math.floor(key / groups.length);
    return { group: groups[key - itsDay * groups.length], day: itsDay, mean, count };
  });
}
