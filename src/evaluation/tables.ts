import type { AqiScale } from '../core/aqi';
import { rounded, type Cell } from '../core/csv';
import type { AirMeasure } from '../core/measures';
import { POLLUTANTS } from '../core/pollutants';
import { decimalsFor } from '../core/precision';
import { isoTime } from '../core/time';
import type { ErrorBand, Facet } from './breakdowns';
import type { Entry } from './entry';
import type { ForecastSkill } from './forecast';
import type { Importance } from './importance';
import type { Support } from './protocol';
import type { Score } from './scores';
import type { Split } from './split';
import type { Figures } from './tally';

export interface ReportTable<Rows extends Iterable<Cell[]> = Cell[][]> {
  header: string[];
  rows: Rows;
}

const FIGURE_NAMES = ['smape', 'rmse', 'mae', 'bias', 'gain', 'coverage', 'width', 'count'] as const;
const RANGED = ['smape', 'rmse', 'mae', 'bias', 'gain', 'coverage'] as const;

const figureCell = (value: number): number =>
  Number.isFinite(value) ? rounded(value, Math.min(4, decimalsFor(value, 6))) : NaN;

const figureCells = (figures: Figures): number[] => FIGURE_NAMES.map((name) => figureCell(figures[name]));

export function metricsTable(
  { protocol }: Split,
  scores: readonly Score[],
  scale: AqiScale,
  support: Support = 'reading',
): ReportTable {
  const ends = RANGED.flatMap((name) => [`${name}_low`, `${name}_high`]);
  return {
    header: ['model', 'pollutant', ...FIGURE_NAMES, 'groups', 'held_out', 'aqi_scale', ...ends, 'scored_by'],
    rows: scores.map((score) => [
      score.id,
      score.measure,
      ...figureCells(score),
      score.groups,
      protocol,
      score.measure === 'aqi' ? scale : undefined,
      ...RANGED.flatMap((name) => score.ranges[name].map(figureCell)),
      protocol === 'stations' ? 'reading' : support,
    ]),
  };
}

/** Every held-out reading with its fold and one entry's prediction. It is also the form of a file to score. */
export function predictionsTable(split: Split, { id, predicted }: Entry): ReportTable<Iterable<Cell[]>> {
  const pollutants = POLLUTANTS.filter((name) => split.measured[name]);
  const columns = pollutants.flatMap((name) => {
    const { value, low, high } = predicted[name] ?? {};
    return [value, low, high, split.measured[name]];
  });
  function* rows(): Generator<Cell[]> {
    for (let row = 0, fold = 1; row < split.row.length; row++) {
      if (row === split.foldStarts[fold]) fold++;
      const place = [rounded(split.lat[row], 6), rounded(split.lon[row], 6)];
      const values = columns.map((column) => figureCell(column?.[row] ?? NaN));
      yield [isoTime(split.time[row]), split.groups[split.group[row]].id, ...place, fold, id, ...values];
    }
  }
  const names = pollutants.flatMap((name) => [name, `${name}_low`, `${name}_high`, `measured_${name}`]);
  const owner = split.protocol === 'stations' ? 'station' : 'trace';
  return { header: ['time', owner, 'lat', 'lon', 'fold', 'model', ...names], rows: rows() };
}

export function forecastTable(skills: readonly ForecastSkill[]): ReportTable {
  return {
    header: ['pollutant', 'hours_ahead', 'persistence_rmse', ...FIGURE_NAMES],
    rows: skills.flatMap(({ overall, byHour }) =>
      byHour.map((hour) => [
        overall.measure,
        hour.hoursAhead,
        figureCell(hour.referenceRmse),
        ...figureCells(hour),
      ]),
    ),
  };
}

export function breakdownTable(breakdowns: [AirMeasure, Partial<Record<Facet, ErrorBand[]>>][]): ReportTable {
  return {
    header: ['pollutant', 'by', 'band', ...FIGURE_NAMES],
    rows: breakdowns.flatMap(([measure, facets]) =>
      Object.entries(facets).flatMap(([facet, bands]) =>
        bands.map((band) => [measure, facet, band.label, ...figureCells(band)]),
      ),
    ),
  };
}

export function importanceTable(rankings: [AirMeasure, Importance[]][]): ReportTable {
  return {
    header: ['pollutant', 'input', 'rmse_rise', 'rmse_rise_low', 'rmse_rise_high'],
    rows: rankings.flatMap(([measure, inputs]) =>
      inputs.map(({ input, rise, range }) => [measure, input, ...[rise, ...range].map(figureCell)]),
    ),
  };
}
