// Time-weighted averages, as in occupational hygiene: each reading counts for the time that it stands for.
import { HOUR, MINUTE, SECOND } from '../core/time';

/** A sensor's clock may run this much late without a reading having been missed. */
const LATE = 1.5;
/** Sensors take about this long to respond, so a shorter pause hides nothing. */
const SHORTEST_GAP = 10 * SECOND;
/** How many steps on either side tell a logger's interval. It may change within a trace. */
const NEARBY = 4;

/** Whether a step is the logger's own: two in five of the steps round it are about as long, or longer. */
function isInterval(steps: Float64Array, at: number): boolean {
  if (steps[at] <= SHORTEST_GAP) return true;
  const [first, end] = [Math.max(0, at - NEARBY), Math.min(steps.length, at + NEARBY + 1)];
  let alike = 0;
  for (let other = first; other < end; other++) if (LATE * steps[other] >= steps[at]) alike++;
  return 5 * alike >= 2 * (end - first + 1) && (alike > 1 || steps[at] <= HOUR);
}

/**
 * The milliseconds that each row of one channel of one logger stands for: until the next reading, or one interval
 * before a gap and at the end, and never over an hour. Readings of one instant share it, and a lone one has a minute.
 */
export function durationsOf(time: Float64Array, values: ArrayLike<number>): Float32Array {
  const instants = new Float64Array(time.length);
  const sharing = new Uint32Array(time.length);
  let count = 0;
  for (let row = 0; row < time.length; row++) {
    if (Number.isNaN(values[row])) continue;
    if (!count || time[row] > instants[count - 1]) instants[count++] = time[row];
    sharing[count - 1]++;
  }
  const steps = new Float64Array(Math.max(0, count - 1));
  for (let at = 0; at < steps.length; at++) steps[at] = instants[at + 1] - instants[at];

  const durations = new Float32Array(time.length);
  let interval = steps.find((_, at) => isInterval(steps, at)) ?? MINUTE;
  for (let row = 0, at = 0; row < time.length; row++) {
    if (Number.isNaN(values[row])) continue;
    if (time[row] > instants[at]) at++;
    if (at < steps.length && (steps[at] <= interval || isInterval(steps, at))) interval = steps[at];
    durations[row] = Math.min(interval, HOUR) / sharing[at];
  }
  return durations;
}

/** A mean, with the time that its readings stand for. */
export interface TimedMean {
  mean: number;
  hours: number;
}

/** Some loggers' readings from one instant up to another, by the middle of each minute that they reach. */
export function measuredMinutes(
  time: Float64Array,
  values: Float32Array,
  loggers: readonly { start: number; end: number }[],
  [from, to]: readonly number[],
): Map<number, TimedMean> {
  const minutes = new Map<number, TimedMean>();
  for (const { start, end } of loggers) {
    if (time[start] >= to || time[end - 1] + HOUR <= from) continue;
    const durations = durationsOf(time.subarray(start, end), values.subarray(start, end));
    for (let row = start; row < end; row++) {
      const until = Math.min(to, time[row] + durations[row - start]);
      for (let now = Math.max(from, time[row]); now < until;) {
        const middle = (Math.floor(now / MINUTE) + 0.5) * MINUTE;
        const next = Math.min(until, middle + MINUTE / 2);
        const minute = minutes.get(middle) ?? minutes.set(middle, { mean: 0, hours: 0 }).get(middle)!;
        const hours = (next - now) / HOUR;
        minute.hours += hours;
        minute.mean += (values[row] - minute.mean) * (hours / minute.hours);
        now = next;
      }
    }
  }
  // Two sensors carried at once do not make a minute longer.
  for (const minute of minutes.values()) minute.hours = Math.min(minute.hours, MINUTE / HOUR);
  return minutes;
}

/** The mean of some means, each by its time. Those that are unknown are left out; NaN if all are. */
export function meanOverTime(parts: Iterable<TimedMean>): TimedMean {
  let [total, hours] = [0, 0];
  for (const part of parts) {
    if (Number.isNaN(part.mean)) continue;
    total += part.mean * part.hours;
    hours += part.hours;
  }
  return { mean: total / hours, hours };
}
