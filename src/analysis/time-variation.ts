// Means by hour, weekday and month, as in openair's timeVariation (Carslaw and Ropkins 2012). The hours of one day
// share its weather, so an interval counts days and not readings: it is the cluster-robust one of a ratio of sums
// (Cochran 1977, chapter 9).
import { DAY, weekday } from '../core/time';
import { student95 } from '../learn/distributions';
import { bucketBy, type Bucket } from './buckets';
import { monthOfYear } from './calendar-units';
import type { Selection } from './filter';

export interface CycleMean {
  key: number;
  mean: number;
  /** The 95% interval of the mean; NaN from fewer than three days. */
  low: number;
  high: number;
  days: number;
  count: number;
}

export const CYCLES = ['hour', 'weekday', 'month', 'weekHour'] as const;
export type Cycle = (typeof CYCLES)[number];

/** Keys count from 0: local midnight, Monday, January, and the midnight that starts Monday. */
export type TimeVariation = Record<Cycle, CycleMean[]>;

/** Two days give an interval of thirteen standard errors either way, which tells nothing. */
const FEWEST_DAYS = 3;

/** Each part is what one day holds of the key. */
function meanOfDays(parts: Bucket[], key: number): CycleMean {
  let [hours, total, count, squares] = [0, 0, 0, 0];
  for (const part of parts) {
    hours += part.hours;
    total += part.hours * part.mean;
    count += part.count;
  }
  const [mean, days] = [total / hours, parts.length];
  for (const part of parts) squares += (part.hours * (part.mean - mean)) ** 2;
  const error = Math.sqrt((squares * days) / (days - 1)) / hours;
  const reach = days < FEWEST_DAYS ? NaN : student95(days - 1) * error;
  return { key, mean, low: mean - reach, high: mean + reach, days, count };
}

function meansBy(parts: Bucket[], keyOf: (ownKey: number) => number): CycleMean[] {
  const byKey: Bucket[][] = [];
  for (const part of parts) (byKey[keyOf(part.key)] ??= []).push(part);
  return byKey.flatMap((own, key) => meanOfDays(own, key));
}

/** `days` are the selection's daily means. */
export function timeVariation(selection: Selection, days: Bucket[]): TimeVariation {
  const { day, hour, hourEnd } = selection.frame;
  const hours = bucketBy(selection, (row) => 24 * day[row] + hour[row], hourEnd);
  const hourOf = (key: number): number => key - 24 * Math.floor(key / 24);
  return {
    hour: meansBy(hours, hourOf),
    weekday: meansBy(days, (key) => weekday(key * DAY)),
    month: meansBy(days, monthOfYear),
    weekHour: meansBy(hours, (key) => 24 * weekday(Math.floor(key / 24) * DAY) + hourOf(key)),
  };
}
