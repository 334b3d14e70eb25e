import { POLLUTANT_TABLE, type HealthLimit, type Pollutant } from '../core/pollutants';
import { HOUR } from '../core/time';
import type { Selection } from './filter';
import type { Frame } from './frame';

export interface TimeAbove extends HealthLimit {
  /** Of the time measured. */
  share: number;
  hoursAbove: number;
}

/** A mean counts only when this share of its hours was measured. */
const LEAST_COVER = 0.75;

/** Each station hour's calendar-day mean, or its mean over the hours up to it. */
function meansOver({ series, time, day }: Frame, values: Float32Array, hours: number): Float32Array {
  const means = new Float32Array(values.length);
  for (const { start, end } of series) {
    let [first, next, total, count] = [start, start, 0, 0];
    const tally = (row: number, sign: number): void => {
      if (Number.isNaN(values[row])) return;
      total += sign * values[row];
      count += sign;
    };
    for (let row = start; row < end; row++) {
      while (next < end && (hours === 24 ? day[next] === day[row] : next <= row)) tally(next++, 1);
      while (hours === 24 ? day[first] < day[row] : time[row] - time[first] >= hours * HOUR)
        tally(first++, -1);
      means[row] = count >= LEAST_COVER * hours ? total / count : NaN;
    }
  }
  return means;
}

/** Stations are judged on each limit's own mean. A walk is too short for that, so its single readings are. */
export function timeAbove(
  { frame, values, hours: spans, rows }: Selection,
  pollutant: Pollutant,
): TimeAbove[] {
  return (POLLUTANT_TABLE[pollutant].limits ?? []).flatMap((limit) => {
    const judged = frame.source === 'stations' ? meansOver(frame, values, limit.hours) : values;
    const { level, from = -Infinity, until = Infinity } = limit;
    const inForce = (row: number): boolean => frame.time[row] >= from && frame.time[row] < until;
    if (rows.length && !rows.some(inForce)) return [];
    let hours = 0;
    let hoursAbove = 0;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      if (Number.isNaN(judged[row]) || !inForce(row)) continue;
      hours += spans[row];
      hoursAbove += +(judged[row] > level) * spans[row];
    }
    return { ...limit, hoursAbove, share: hoursAbove / hours };
  });
}
