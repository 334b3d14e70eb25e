import { airDataOf, type AirInputs } from '../air/study-data';
import { plainAnswer } from '../air/evaluation/answer';
import { breakDown } from '../air/evaluation/breakdowns';
import { crossValidate, type Trial } from '../air/evaluation/cross-validate';
import type { Entry } from '../air/evaluation/entry';
import { backtest, forecastSkill, type Backtest } from '../air/evaluation/forecast';
import { importanceOf } from '../air/evaluation/importance';
import { outsideEntry, PREDICTION_COLUMNS } from '../air/evaluation/outside';
import { measuresOf, pairsOf, type Comparison, type Quantity } from '../air/evaluation/pairs';
import { errorSpots, scatterOf } from '../air/evaluation/pictures';
import type { Protocol } from '../air/evaluation/protocol';
import { leaderboard } from '../air/evaluation/scores';
import { splitStudy, type Split } from '../air/evaluation/split';
import { metricsTable, predictionsTable } from '../air/evaluation/tables';
import type { AirData } from '../air/model';
import { csvFile } from '../core/csv';
import type { Progress } from '../core/progress';
import { serve } from './serve';

/** The entries come in three lists, so that adding a run or a file sends only that list again. */
export interface Board extends Quantity {
  split: Split;
  standard: Entry[];
  own: Entry[];
  outside: Entry[];
  simulated: boolean;
}

type Chosen = Comparison & { split: Split };

const entriesOf = ({ standard, own, outside }: Board): Entry[] => [...standard, ...own, ...outside];

const jobs = {
  split: (input: AirData & { protocol?: Protocol }) => splitStudy(input, input.protocol),
  crossValidate: (input: AirInputs & Trial, progress: Progress) =>
    crossValidate(airDataOf(input), input, progress),
  leaderboard: (board: Board) => {
    const scores = leaderboard(board.split, entriesOf(board), board);
    return {
      measure: board.measure,
      scores,
      answer: plainAnswer(board.split, board.standard, scores, board),
    };
  },
  pictures: (chosen: Chosen) => {
    const pairs = pairsOf(chosen.split, chosen);
    return { spots: errorSpots(chosen.split, pairs), scatter: scatterOf(pairs) };
  },
  breakDown: (input: Chosen & Pick<AirData, 'stations' | 'zone'>) => breakDown(input, input.split, input),
  importance: (input: Quantity & { split: Split; omissions: Entry[]; entry: Entry }) =>
    importanceOf(input.split, input.omissions, input.entry, input),
  backtest: (input: AirInputs, progress: Progress) => backtest(airDataOf(input), progress),
  forecastSkill: (input: Quantity & { tested: Backtest }) => forecastSkill(input.tested, input),
  readPredictions: async ({ split, file, zone }: { split: Split; file: File; zone: string }) => {
    const { readColumnsOf } = await import('../formats/columns');
    const { columns, notes } = await readColumnsOf({ name: file.name, data: file }, PREDICTION_COLUMNS, {
      zone,
    });
    const read = outsideEntry(split, file.name, columns);
    return { entries: [read.entry], notes: [...notes, ...read.notes] };
  },
  metricsFile: (board: Board) => {
    const scores = measuresOf(board.split).flatMap((measure) =>
      leaderboard(board.split, entriesOf(board), { ...board, measure }),
    );
    return csvFile(metricsTable(board.split, scores, board.scale), board.simulated);
  },
  predictionsFile: ({ split, entry, simulated }: { split: Split; entry: Entry; simulated: boolean }) =>
    csvFile(predictionsTable(split, entry), simulated),
};

export type EvaluationJobs = typeof jobs;

serve(jobs);
