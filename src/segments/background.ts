// The level that the air would have without what is local to the street. Brantley et al. (2014) compare ways of
// taking it from a mobile series itself.
import { bisectLeft, bisectRight } from 'd3';
import { memoise, memoiseLast } from '../core/memo';
import { isPollutant, pollutantsIn, POLLUTANT_TABLE, type Pollutant } from '../core/pollutants';
import type { Observations, StationTable, TraceTable } from '../core/readings';
import type { RowSpan } from '../core/rows';
import { HOUR, MINUTE } from '../core/time';
import { midmean } from './midmean';
import { stationLevels } from './station-level';

/** Long enough to take in many streets, and short enough to follow the weather. */
const HALF_WINDOW = 15 * MINUTE;
const TREND_REACH = HOUR;

interface Minutes {
  times: number[];
  levels: Float32Array;
}

/** Each minute counts once, however often the sensor reported in it. */
function minutesOf(time: Float64Array, values: Float32Array, { start, end }: RowSpan): Minutes {
  const [times, levels]: number[][] = [[], []];
  for (let first = start, last = start; first < end; first = last) {
    while (last < end && time[last] < time[first] + MINUTE) last++;
    const level = midmean(values, first, last);
    if (Number.isNaN(level)) continue;
    times.push((time[first] + time[last - 1]) / 2);
    levels.push(level);
  }
  return { times, levels: Float32Array.from(levels) };
}

function meanTime({ times }: Minutes, from: number, to: number): number {
  let total = 0;
  for (let minute = from; minute < to; minute++) total += times[minute];
  return total / (to - from);
}

/** The trend over some minutes, from their earlier and their later half. */
function slopeOver(minutes: Minutes, from: number, to: number): number {
  const { times, levels } = minutes;
  // Over less than a window, a slope is more likely the streets' than the weather's.
  if (times[to - 1] - times[from] < 2 * HALF_WINDOW) return 0;
  const middle = (from + to) >> 1;
  const rise = midmean(levels, middle, to) - midmean(levels, from, middle);
  return rise / (meanTime(minutes, middle, to) - meanTime(minutes, from, middle));
}

function smoothed(minutes: Minutes): number[] {
  const { times, levels } = minutes;
  const slope = memoiseLast((from: number, to: number) => slopeOver(minutes, from, to));
  return times.map((now) => {
    const from = bisectLeft(times, now - HALF_WINDOW);
    const to = bisectRight(times, now + HALF_WINDOW);
    const level = midmean(levels, from, to);
    // At a trace's ends the window is lopsided and lags a trend, so a morning's rise would mark every last street.
    const lag = now - meanTime(minutes, from, to);
    if (Math.abs(lag) <= MINUTE) return level;
    return level + lag * slope(bisectLeft(times, now - TREND_REACH), bisectRight(times, now + TREND_REACH));
  });
}

function rollingLevels({ traces, time }: TraceTable, values: Float32Array): Float32Array {
  const rolling = new Float32Array(values.length).fill(NaN);
  traces.forEach((trace) => {
    const minutes = minutesOf(time, values, trace);
    const { times } = minutes;
    const smooth = smoothed(minutes);
    for (let row = trace.start, next = 0; row < trace.end; row++) {
      if (Number.isNaN(values[row])) continue;
      while (next < times.length - 1 && times[next] < time[row]) next++;
      const last = Math.max(0, next - 1);
      const share = next > last ? Math.min(1, (time[row] - times[last]) / (times[next] - times[last])) : 0;
      rolling[row] = smooth[last] + share * (smooth[next] - smooth[last]);
    }
  });
  return rolling;
}

/** A column's own level over the half hour around each reading. */
export const ownLevels = memoise((traces: TraceTable) =>
  memoise((values: Float32Array) => rollingLevels(traces, values)),
);

type Measured = Pick<Observations, 'traces' | 'stations'>;

export const EXCESS_PARTS = ['excess', 'background'] as const;

const withParts = memoise((traces: TraceTable) =>
  memoise((stations: StationTable): TraceTable => {
    const [values, units] = [{ ...traces.values }, { ...traces.units }];
    for (const pollutant of pollutantsIn(traces)) {
      const readings = traces.values[pollutant]!;
      const own = ownLevels(traces)(readings);
      const given = stationLevels(traces, stations, stations.values[pollutant]);
      const background = own.map((level, row) => (Number.isNaN(level + given[row]) ? level : given[row]));
      values[`${pollutant}_background`] = background;
      values[`${pollutant}_excess`] = readings.map((value, row) => value - background[row]);
      for (const part of EXCESS_PARTS) units[`${pollutant}_${part}`] = POLLUTANT_TABLE[pollutant].unit;
    }
    return { ...traces, values, units };
  }),
);

/**
 * The traces with two more columns for each pollutant, such as `pm25_background` and `pm25_excess`. The background
 * is the stations' where they cover the time, and otherwise the trace's own level.
 */
export const withExcess = ({ traces, stations }: Measured): TraceTable => withParts(traces)(stations);

/** What one of those columns is, going by its name. */
export function excessPartOf(
  column: string,
): { pollutant: Pollutant; part: (typeof EXCESS_PARTS)[number] } | undefined {
  const part = EXCESS_PARTS.find((ending) => column.endsWith(`_${ending}`));
  const pollutant = column.slice(0, column.lastIndexOf('_'));
  return part && isPollutant(pollutant) ? { pollutant, part } : undefined;
}
