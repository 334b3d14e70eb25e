import { airDataOf, type AirData, type AirInputs } from '../air';
import { csvFile } from '../core/csv';
import type { Progress } from '../core/progress';
import {
  backtest,
  breakDown,
  crossValidate,
  errorSpots,
  forecastSkill,
  importanceOf,
  leaderboard,
  measuresOf,
  metricsTable,
  outsideEntry,
  packEntries,
  pairsOf,
  plainAnswer,
  PREDICTION_COLUMNS,
  predictionsTable,
  scatterOf,
  splitStudy,
  unpackEntries,
  unpackEntry,
  type Backtest,
  type Comparison,
  type PackedEntry,
  type Protocol,
  type Quantity,
  type Split,
  type Trial,
} from '../evaluation';
import { serve } from './serve';

export interface Board extends Quantity {
  split: Split;
  entries: PackedEntry[];
  simulated: boolean;
}

export interface Chosen extends Quantity {
  split: Split;
  entry: PackedEntry;
  reference: PackedEntry;
}

async function comparisonOf({ measure, scale, entry, reference }: Chosen): Promise<Comparison> {
  return { measure, scale, entry: await unpackEntry(entry), reference: await unpackEntry(reference) };
}

const jobs = {
  split: (input: AirData & { protocol?: Protocol }) => splitStudy(input, input.protocol),
  crossValidate: (input: AirInputs & Trial, progress: Progress) =>
    packEntries(crossValidate(airDataOf(input), input, progress)),
  leaderboard: async (board: Board) => {
    const entries = await unpackEntries(board.entries);
    const scores = leaderboard(board.split, entries, board);
    return { scores, answer: plainAnswer(board.split, entries, scores, board) };
  },
  pictures: async (chosen: Chosen) => {
    const pairs = pairsOf(chosen.split, await comparisonOf(chosen));
    return { spots: errorSpots(chosen.split, pairs), scatter: scatterOf(pairs) };
  },
  breakDown: async (input: Chosen & Pick<AirData, 'stations' | 'zone'>) =>
    breakDown(input, input.split, await comparisonOf(input)),
  importance: async (input: Quantity & { split: Split; omissions: PackedEntry[]; entry: PackedEntry }) =>
    importanceOf(input.split, await unpackEntries(input.omissions), await unpackEntry(input.entry), input),
  backtest: (input: AirInputs, progress: Progress) => backtest(airDataOf(input), progress),
  forecastSkill: (input: Quantity & { tested: Backtest }) => forecastSkill(input.tested, input),
  readPredictions: async ({ split, file, zone }: { split: Split; file: File; zone: string }) => {
    const { readColumnsOf } = await import('../formats');
    const { columns, notes } = await readColumnsOf({ name: file.name, data: file }, PREDICTION_COLUMNS, {
      zone,
    });
    const read = outsideEntry(split, file.name, columns);
    return {
      entries: packEntries({ start: 0, end: split.row.length, entries: [read.entry] }),
      notes: [...notes, ...read.notes],
    };
  },
  metricsFile: async ({ split, scale, entries: packed, simulated }: Board) => {
    const entries = await unpackEntries(packed);
    const scores = measuresOf(split).flatMap((measure) => leaderboard(split, entries, { measure, scale }));
    return csvFile(metricsTable(split, scores, scale), simulated);
  },
  predictionsFile: async ({
    split,
    entry,
    simulated,
  }: {
    split: Split;
    entry: PackedEntry;
    simulated: boolean;
  }) => csvFile(predictionsTable(split, await unpackEntry(entry)), simulated),
};

export type EvaluationJobs = typeof jobs;

serve(jobs);
