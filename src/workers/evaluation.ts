import { airDataOf, type AirData, type AirInputs } from '../air';
import { csvFile } from '../core/csv';
import type { Pollutant } from '../core/pollutants';
import type { Progress } from '../core/progress';
import { NO_STATIONS, NO_TRACES } from '../core/readings';
import { mapValues } from '../core/records';
import {
  atSupport,
  backtest,
  breakDown,
  contenders,
  contestNotes,
  crossValidate,
  DEFAULT_RUN,
  errorSpots,
  forecastSkill,
  holdOutSurveys,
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
  surveyScores,
  surveyScoreTable,
  unpackEntries,
  unpackEntry,
  type Backtest,
  type Comparison,
  type Contest,
  type PackedEntry,
  type Protocol,
  type Quantity,
  type Split,
  type Trial,
} from '../evaluation';
import { serve } from './serve';

export interface Board extends Contest {
  split: Split;
  entries: PackedEntry[];
  simulated: boolean;
}

export interface Chosen extends Contest {
  split: Split;
  entry: PackedEntry;
  reference: PackedEntry;
}

async function comparisonOf({ measure, scale, entry, reference }: Chosen): Promise<Comparison> {
  return { measure, scale, entry: await unpackEntry(entry), reference: await unpackEntry(reference) };
}

const jobs = {
  split: (input: AirInputs & { protocol?: Protocol }) => splitStudy(input, input.protocol),
  crossValidate: (input: AirInputs & Trial, progress: Progress) =>
    packEntries(crossValidate(airDataOf(input), input, progress)),
  leaderboard: async (board: Board) => {
    const { split } = board;
    const entries = contenders(split, await unpackEntries(board.entries), board.measure);
    return {
      scores: leaderboard(split, entries, board),
      answer: entries.some(({ id }) => id === DEFAULT_RUN) ? plainAnswer(split, entries, board) : undefined,
      notes: contestNotes(split, entries, board),
    };
  },
  pictures: async (chosen: Chosen) => {
    const { split, support = 'reading' } = chosen;
    const pairs = { ...pairsOf(split, await comparisonOf(chosen)), group: split.group };
    return { spots: errorSpots(split, pairs), scatter: scatterOf(atSupport(split, pairs, support)) };
  },
  breakDown: async (input: Chosen & Pick<AirData, 'stations' | 'zone'>) =>
    breakDown(input, input.split, await comparisonOf(input)),
  importance: async (input: Quantity & { split: Split; omissions: PackedEntry[]; entry: PackedEntry }) =>
    importanceOf(input.split, await unpackEntries(input.omissions), await unpackEntry(input.entry), input),
  scoreSurveys(
    { pollutant, ...given }: Pick<AirInputs, 'surveys' | 'places'> & { pollutant: Pollutant },
    progress: Progress,
  ) {
    const data = airDataOf({ stations: NO_STATIONS, traces: NO_TRACES, zone: 'UTC', ...given });
    const heldOut = holdOutSurveys(data, pollutant, progress);
    const scatters = mapValues(heldOut.guesses, ({ value }) =>
      scatterOf({ measured: heldOut.measured, value, low: value, high: value, reference: value }),
    );
    return { heldOut, scores: surveyScores(heldOut), table: surveyScoreTable([heldOut]), scatters };
  },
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
  metricsFile: async ({ split, scale, support, entries: packed, simulated }: Board) => {
    const entries = await unpackEntries(packed);
    const scores = measuresOf(split).flatMap((measure) =>
      leaderboard(split, contenders(split, entries, measure), { measure, scale, support }),
    );
    return csvFile(metricsTable(split, scores, scale, support), simulated);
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
