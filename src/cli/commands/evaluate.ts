import { Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_SETTINGS, INPUT_GROUPS, MODEL_KINDS, type AirData } from '../../air';
import type { AqiScale } from '../../core/aqi';
import type { Cell } from '../../core/csv';
import { pollutantsIn } from '../../core/pollutants';
import { Problem } from '../../core/problem';
import {
  backtest,
  baselineOf,
  BLOCK_METRES,
  breakDown,
  breakdownTable,
  contenders,
  contestNotes,
  crossValidate,
  forecastSkill,
  forecastTable,
  holdOutSurveys,
  importanceOf,
  importanceTable,
  INVERSE_DISTANCE,
  KNOBS,
  leaderboard,
  measuresOf,
  metricsTable,
  omissionRuns,
  outsideEntry,
  parseRun,
  plainAnswer,
  PREDICTION_COLUMNS,
  predictionsTable,
  PROTOCOLS,
  runOf,
  splitNotes,
  splitStudy,
  STANDARD_RUNS,
  SUPPORTS,
  surveyScoreTable,
  surveyScoreText,
  type Entry,
  type ModelRun,
  type Protocol,
  type Quantity,
  type ReportTable,
  type Split,
  type Support,
  type Truth,
} from '../../evaluation';
import { readAirData, withAirOptions, type AirOptions } from '../air-data';
import { readColumns } from '../input';
import { scaleOption } from '../option-values';
import { isSimulated, printNotes, printProgress, printTable } from '../output';

interface Options extends AirOptions {
  holdOut?: Protocol;
  by: Support;
  scale: AqiScale;
  model?: ModelRun[];
  score?: string[];
  report: 'leaderboard' | 'predictions' | 'errors' | 'inputs' | 'forecast' | 'streets';
}

const quantitiesOf = (truth: Truth, { scale }: Options): Quantity[] =>
  measuresOf(truth).map((measure) => ({ measure, scale }));

/** The last one named, or else the default. */
const chosenRun = ({ model }: Options): ModelRun => model?.at(-1) ?? runOf(DEFAULT_SETTINGS);

function holdOut(data: AirData, options: Options): Split {
  const split = splitStudy(data, options.holdOut);
  printNotes(splitNotes(split));
  return split;
}

function entriesOf(data: AirData, split: Split, runs: ModelRun[]): Entry[] {
  const distinct = [...new Map(runs.map((run) => [run.id, run])).values()];
  return crossValidate(data, { split, runs: distinct }, printProgress).entries;
}

async function outsideEntries({ zone }: AirData, split: Split, options: Options): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const path of options.score ?? []) {
    const { columns, notes } = await readColumns(path, PREDICTION_COLUMNS, { ...options, zone });
    const read = outsideEntry(split, path, columns);
    printNotes([...notes, ...read.notes]);
    entries.push(read.entry);
  }
  return entries;
}

type Report = (data: AirData, options: Options) => ReportTable<Iterable<Cell[]>> | Promise<ReportTable>;

const REPORTS: Record<Options['report'], Report> = {
  async leaderboard(data, options) {
    const split = holdOut(data, options);
    const outside = await outsideEntries(data, split, options);
    const entries = [...entriesOf(data, split, [...STANDARD_RUNS, ...(options.model ?? [])]), ...outside];
    const scores = quantitiesOf(split, options).flatMap((quantity) => {
      const contest = { ...quantity, support: options.by, simulated: isSimulated() };
      const field = contenders(split, entries, quantity.measure);
      printNotes([plainAnswer(split, field, contest).verdict, ...contestNotes(split, field, contest)]);
      return leaderboard(split, field, contest);
    });
    return metricsTable(split, scores, options.scale, options.by);
  },
  predictions(data, options) {
    const split = holdOut(data, options);
    return predictionsTable(split, entriesOf(data, split, [chosenRun(options)])[0]);
  },
  async errors(data, options) {
    const split = holdOut(data, options);
    const outside = await outsideEntries(data, split, options);
    const entries = entriesOf(data, split, [chosenRun(options), parseRun(INVERSE_DISTANCE)!]);
    const compared = { entry: outside.at(-1) ?? entries[0], reference: baselineOf(entries)! };
    return breakdownTable(
      quantitiesOf(split, options).map((quantity) => [
        quantity.measure,
        breakDown(data, split, { ...quantity, ...compared }),
      ]),
    );
  },
  inputs(data, options) {
    const split = holdOut(data, options);
    const run = chosenRun(options);
    const [whole, ...omissions] = entriesOf(data, split, [run, ...omissionRuns(run.settings)]);
    return importanceTable(
      quantitiesOf(split, options).map((quantity) => [
        quantity.measure,
        importanceOf(split, omissions, whole, quantity),
      ]),
    );
  },
  streets(data) {
    const pollutants = pollutantsIn(...(data.surveys ?? []));
    if (!pollutants.length) throw new Problem(surveyScoreText.tooFew, { metres: BLOCK_METRES });
    if (!data.streetContext) printNotes([surveyScoreText.noStreets]);
    return surveyScoreTable(pollutants.map((pollutant) => holdOutSurveys(data, pollutant, printProgress)));
  },
  forecast(data, options) {
    const tested = backtest(data, printProgress);
    return forecastTable(quantitiesOf(tested, options).map((quantity) => forecastSkill(tested, quantity)));
  },
};

const RUN_FORM = [
  `A model is one of ${MODEL_KINDS.join(', ')}, then any changes, each after a slash:`,
  `  no-INPUT, for ridge, trees and blend: ${INPUT_GROUPS.join(', ')}`,
  ...Object.entries(KNOBS).map(
    ([knob, { least, most, kinds }]) => `  ${knob}=${least}..${most}, for ${kinds.join(' and ')}`,
  ),
].join('\n');

function addRun(id: string, runs: ModelRun[] = []): ModelRun[] {
  const run = parseRun(id);
  if (!run) throw new InvalidArgumentError('See --help for the models and their settings.');
  return [...runs, run];
}

export const command: Command = withAirOptions(new Command('evaluate'))
  .summary('score the air models on held-out readings')
  .description('Score the air models on readings that were hidden from them.')
  .addOption(
    new Option('--hold-out <what>', 'what to hide whole (default: days with traces, else stations)').choices(
      PROTOCOLS,
    ),
  )
  .addOption(
    new Option('--by <what>', 'score single readings on the leaderboard, or their means')
      .choices(SUPPORTS)
      .default('reading'),
  )
  .addOption(scaleOption())
  .addOption(
    new Option('--report <table>', 'the table to print').choices(Object.keys(REPORTS)).default('leaderboard'),
  )
  .option('--model <model>', 'a model to add to the leaderboard or to report on; may be repeated', addRun)
  .option('--score <file...>', "somebody else's predictions of the same readings: time, lat, lon, pm25…")
  .addHelpText(
    'after',
    `
${RUN_FORM}

Examples:
  kazemichi evaluate --stations stations.csv --traces walks.csv --hold-out routes
  kazemichi evaluate --stations stations.csv --traces walks.csv --model trees/no-weather/treeCount=200
  kazemichi evaluate --stations stations.csv --report predictions > split.csv
  kazemichi evaluate --stations stations.csv --score theirs.csv
  kazemichi evaluate --survey tubes.csv --streets tiles/ --report streets`,
  )
  .action(async (options: Options) => {
    const report = options.stations || options.traces ? options.report : 'streets';
    const data = await readAirData(options);
    const { header, rows } = await REPORTS[report](
      report === 'streets' ? data : { ...data, surveys: [] },
      options,
    );
    printTable(header, rows);
  });
