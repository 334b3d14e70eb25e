// The numbers behind each chart, for its table, its CSV and the command line. Days and times are local.
import { rounded, type Cell } from '../core/csv';
import { amountCell } from '../core/precision';
import { DAY, isoDay, isoLocal, weekday } from '../core/time';
import type { AgainstStation } from './against-station';
import type { Bucket } from './buckets';
import type { TimeAbove } from './limits';
import type { GroupPeriods, GroupTotal, TimeSeries } from './over-time';
import { LEAST_SUPPORT, type PolarPlot } from './polar-plot';
import { CELL_DEGREES, DIRECTIONS, RINGS } from './polar-smoother';
import type { Summary } from './summary';
import type { SlopeFit } from './theil-sen';
import type { Cycle, CycleMean } from './time-variation';
import type { Trend } from './trend';
import { SECTORS, type WindRose } from './wind-rose';

export interface ChartTable {
  header: readonly string[];
  rows: readonly (readonly Cell[])[];
}

const amounts = (...values: number[]): number[] => values.map((value) => amountCell(value));

export const summaryTable = ({ count, hours, mean, median, high, peak }: Summary): ChartTable => ({
  header: ['readings', 'hours', 'mean', 'median', 'p95', 'peak'],
  rows: [[count, ...amounts(hours, mean, median, high, peak)]],
});

export const timeSeriesTable = ({ step, buckets }: TimeSeries, zone: string): ChartTable => ({
  header: ['time', 'mean', 'lowest', 'peak', 'readings'],
  rows: buckets.map(({ key, mean, lowest, peak, count }) => [
    isoLocal(key, zone).slice(0, step === DAY ? 10 : undefined),
    ...amounts(mean, lowest, peak),
    count,
  ]),
});

export const calendarTable = (days: Bucket[]): ChartTable => ({
  header: ['day', 'weekday', 'mean', 'peak', 'hours', 'readings'],
  rows: days.map(({ key, mean, peak, hours, count }) => [
    isoDay(key),
    weekday(key * DAY) + 1,
    ...amounts(mean, peak),
    rounded(hours, 2),
    count,
  ]),
});

export const groupPeriodsTable = ({ unit, cells }: GroupPeriods): ChartTable => ({
  header: ['group', unit, 'mean', 'readings'],
  rows: cells.map(({ group, day, mean, count }) => [group, isoDay(day), amountCell(mean), count]),
});

export const groupRankingTable = (groups: GroupTotal[]): ChartTable => ({
  header: ['group', 'mean', 'readings'],
  rows: groups.map(({ group, mean, count }) => [group, amountCell(mean), count]),
});

/** Weekdays and months count from 1, as in ISO 8601. */
const CYCLE_COLUMNS: Record<Cycle, Record<string, (key: number) => number>> = {
  hour: { hour: (key) => key },
  weekday: { weekday: (key) => key + 1 },
  month: { month: (key) => key + 1 },
  weekHour: { weekday: (key) => Math.floor(key / 24) + 1, hour: (key) => key % 24 },
};

export const cycleTable = (cycle: Cycle, means: CycleMean[]): ChartTable => ({
  header: [...Object.keys(CYCLE_COLUMNS[cycle]), 'mean', 'low', 'high', 'days', 'readings'],
  rows: means.map(({ key, mean, low, high, days, count }) => [
    ...Object.values(CYCLE_COLUMNS[cycle]).map((cellOf) => cellOf(key)),
    ...amounts(mean, low, high),
    days,
    count,
  ]),
});

const SLOPE_COLUMNS = ['slope_per_year', 'slope_low', 'slope_high', 'p'];
const slopeCells = (fit?: SlopeFit): Cell[] =>
  fit ? [...amounts(fit.slope, fit.low, fit.high), rounded(fit.p, 4)] : SLOPE_COLUMNS.map(() => undefined);

/** Every row repeats the lines' slopes, so that the table stays one table. */
export const trendTable = ({ unit, points, plain, deseasoned }: Trend): ChartTable => ({
  header: [
    unit,
    'mean',
    'readings',
    ...SLOPE_COLUMNS,
    'deseasoned',
    ...SLOPE_COLUMNS.map((name) => `deseasoned_${name}`),
  ],
  rows: points.map((point) => [
    isoDay(point.day),
    amountCell(point.mean),
    point.count,
    ...slopeCells(plain),
    amountCell(point.deseasoned),
    ...slopeCells(deseasoned),
  ]),
});

export const timeAboveTable = (limits: TimeAbove[]): ChartTable => ({
  header: ['body', 'level', 'mean_over_hours', 'share_above', 'hours_above'],
  rows: limits.map(({ body, level, hours, share, hoursAbove }) => [
    body,
    amountCell(level),
    hours,
    rounded(share, 4),
    rounded(hoursAbove, 2),
  ]),
});

export function windRoseTable({ sectors, calm }: WindRose): ChartTable {
  const all = calm ? [...sectors, calm] : sectors;
  const total = all.reduce((sum, { hours }) => sum + hours, 0);
  return {
    header: ['wind_from_degrees', 'share', 'mean', 'readings'],
    rows: all.map(({ key, count, hours, mean }) => [
      key < 0 ? 'calm' : (key * 360) / SECTORS,
      rounded(hours / total, 4),
      amountCell(mean),
      count,
    ]),
  };
}

export const polarTable = (polar?: PolarPlot): ChartTable => ({
  header: ['wind_speed', 'wind_from_degrees', 'mean', 'hours_near'],
  rows: Array.from(polar?.mean ?? [], (mean, cell) => [
    rounded((Math.floor(cell / DIRECTIONS) * polar!.topSpeed) / (RINGS - 1), 2),
    (cell % DIRECTIONS) * CELL_DEGREES,
    amountCell(mean),
    rounded(polar!.support[cell], 1),
  ]).filter((_, cell) => polar!.support[cell] >= LEAST_SUPPORT),
});

export const againstStationTable = ({ pairs }: AgainstStation, zone: string): ChartTable => ({
  header: ['trace', 'hour', 'station', 'personal', 'at_station'],
  rows: pairs.map(({ trace, time, site, personal, station }) => [
    trace,
    isoLocal(time, zone),
    site,
    ...amounts(personal, station),
  ]),
});
