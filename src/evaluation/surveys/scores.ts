import { groups, mean, range, sum } from 'd3';
import { rounded } from '../../core/csv';
import { errorMetrics, resampleGroups, type ErrorMetrics, type Range } from '../../learn/metrics';
import type { ReportTable } from '../tables';
import type { HeldOutSurvey } from './hold-out';
import { SURVEY_METHODS, type SurveyMethod } from './methods';

export interface SurveyScore extends ErrorMetrics {
  method: SurveyMethod;
  blocks: number;
  /** The share of the variance between places that is explained, with its 95% interval over blocks. */
  r2: number;
  r2Range: Range;
  /** Of the 90% interval; NaN for a method that gives none. */
  coverage: number;
}

/** From the best down. */
export function surveyScores({ measured, block, guesses }: HeldOutSurvey): SurveyScore[] {
  const centre = mean(measured)!;
  const blocks = groups(range(measured.length), (row) => block[row]).map(([, rows]) => rows);
  const scores = SURVEY_METHODS.flatMap((method): SurveyScore[] => {
    if (!guesses[method]) return [];
    const { value, low, high } = guesses[method];
    const squares = blocks.map((rows) => ({
      missed: sum(rows, (row) => (measured[row] - value[row]) ** 2),
      all: sum(rows, (row) => (measured[row] - centre) ** 2),
    }));
    const explained = (some: typeof squares): { r2: number } => ({
      r2: 1 - sum(some, ({ missed }) => missed) / sum(some, ({ all }) => all),
    });
    const coverage = low && high && mean(measured, (own, row) => Number(low[row] <= own && own <= high[row]));
    const figures = { ...errorMetrics(measured, value), ...explained(squares), coverage: coverage ?? NaN };
    return [{ method, blocks: blocks.length, ...figures, r2Range: resampleGroups(squares, explained).r2 }];
  });
  return scores.toSorted((a, b) => a.rmse - b.rmse);
}

export function surveyScoreTable(all: readonly HeldOutSurvey[]): ReportTable {
  return {
    header: 'model pollutant smape rmse mae bias r2 r2_low r2_high coverage count blocks'.split(' '),
    rows: all.flatMap((heldOut) =>
      surveyScores(heldOut).map(
        ({ method, smape, rmse, mae, bias, r2, r2Range, coverage, count, blocks }) => [
          method,
          heldOut.pollutant,
          ...[smape, rmse, mae, bias, r2, ...r2Range, coverage].map((figure) => rounded(figure, 3)),
          count,
          blocks,
        ],
      ),
    ),
  };
}
