// The long-term change, as in openair's TheilSen: a robust line through monthly means.
import { groups, mean, median, rollup, sum } from 'd3';
import { monthOfYear } from './calendar-units';
import type { Selection } from './filter';
import { groupMeans, type GroupMean } from './over-time';
import { theilSen, type SlopeFit } from './theil-sen';

export interface TrendPoint {
  /** The first local day of its month, or the day itself. */
  day: number;
  mean: number;
  /** NaN where the seasons are not taken out. */
  deseasoned: number;
  count: number;
}

/** Lines give the level on a day from `day / YEAR_DAYS`, so their slopes are by the year. */
export interface Trend {
  unit: 'day' | 'month';
  points: TrendPoint[];
  plain?: SlopeFit;
  deseasoned?: SlopeFit;
}

export const YEAR_DAYS = 365.25;
const [FEWEST_MONTHS, FEWEST_DAYS] = [6, 14];
/** A season can be told from a trend once it has come round twice. */
const FEWEST_SEASONAL_MONTHS = 24;
const ROUNDS = 50;

/**
 * Each period's level with every station's own offset taken out, by alternating means. A plain mean would show a trend
 * whenever a dirty station opened or closed.
 */
function levelsOfNetwork(cells: GroupMean[]): Map<number, number> {
  const weighted = (own: GroupMean[], valueOf: (cell: GroupMean) => number): number =>
    sum(own, (cell) => cell.hours * valueOf(cell)) / sum(own, ({ hours }) => hours);
  const [byDay, byStation] = [groups(cells, ({ day }) => day), groups(cells, ({ group }) => group)];
  const [levels, offsets] = [new Map<number, number>(), new Map<string, number>()];
  for (let round = 0; round < (byStation.length > 1 ? ROUNDS : 1); round++) {
    for (const [day, own] of byDay)
      levels.set(
        day,
        weighted(own, (cell) => cell.mean - (offsets.get(cell.group) ?? 0)),
      );
    for (const [station, own] of byStation)
      offsets.set(
        station,
        weighted(own, (cell) => cell.mean - levels.get(cell.day)!),
      );
  }
  return levels;
}

/** The change within each calendar month across the years, which no season can touch (Hirsch, Slack and Smith 1982). */
function seasonalSlope(seasons: TrendPoint[][]): number {
  const slopes = seasons.flatMap((own) =>
    own.flatMap((later, j) =>
      own.slice(0, j).map(({ day, mean: level }) => (later.mean - level) / (later.day - day)),
    ),
  );
  return median(slopes)!;
}

/** Takes each calendar month's usual departure off its points. Gives the number of constants that this spends. */
function deseason(points: TrendPoint[]): number {
  const seasons = groups(points, ({ day }) => monthOfYear(day)).map(([, own]) => own);
  const slope = seasonalSlope(seasons);
  const usual = seasons.map((own) => mean(own, (point) => point.mean - slope * point.day)!);
  const overall = mean(usual)!;
  for (const [season, own] of seasons.entries())
    for (const point of own) point.deseasoned = point.mean - (usual[season] - overall);
  return seasons.length - 1;
}

export function trendOf(selection: Selection): Trend {
  const monthly = groupMeans(selection, 'month');
  const unit = new Set(monthly.map(({ day }) => day)).size >= FEWEST_MONTHS ? 'month' : 'day';
  const cells = unit === 'month' ? monthly : groupMeans(selection, 'day');
  // Walks are listed under names that need not come again, so they have no offsets of their own.
  const levels = levelsOfNetwork(
    selection.frame.source === 'stations' ? cells : cells.map((cell) => ({ ...cell, group: '' })),
  );
  const counts = rollup(
    cells,
    (own) => sum(own, ({ count }) => count),
    ({ day }) => day,
  );
  const points = Array.from(levels, ([day, level]) => ({
    day,
    mean: level,
    deseasoned: NaN,
    count: counts.get(day)!,
  }));
  if (unit === 'day' && points.length < FEWEST_DAYS) return { unit, points };

  const years = points.map(({ day }) => day / YEAR_DAYS);
  const plain = theilSen(
    years,
    points.map((point) => point.mean),
  );
  if (unit === 'day' || points.length < FEWEST_SEASONAL_MONTHS) return { unit, points, plain };
  const spent = deseason(points);
  return {
    unit,
    points,
    plain,
    deseasoned: theilSen(
      years,
      points.map((point) => point.deseasoned),
      spent,
    ),
  };
}
