import { Command, Option } from 'commander';
import { messages } from '../../core/messages';
import { Problem } from '../../core/problem';
import type { ColumnOptions } from '../../formats';
import {
  DEFAULT_STAY_SETTINGS,
  hiddenPlaces,
  HOME_METRES,
  outside,
  STAY_HEADER,
  STAY_METHODS,
  stayRow,
  staysByPerson,
  type StaySettings,
} from '../../lifelog';
import { zoneOf } from '../../measurements';
import { readObservations } from '../input';
import { thresholdOption } from '../lifelog/options';
import { standInForTraces } from '../lifelog/study-stays';
import { numberBetween } from '../option-values';
import { printNotes, printProgress, printTable } from '../output';
import { withReadingOptions } from '../reading-options';
import { studyAt } from '../study';

const text = messages('stays', {
  noPositions: { en: 'The trace has no positions.', ja: '軌跡に位置情報がありません。' },
});

interface Options extends StaySettings, ColumnOptions {
  trace: string[];
  threshold: number;
  hideHome?: boolean;
}

async function stays({
  trace,
  threshold,
  hideHome,
  method,
  metres,
  minutes,
  ...reading
}: Options): Promise<void> {
  // The plain rule is for comparing with other tools, which see every fix.
  const how = {
    ...reading,
    kind: 'traces',
    onlyPositions: true,
    keepFlagged: method === 'anchor',
    progress: printProgress,
  } as const;
  const study = (await Promise.all(trace.map(studyAt))).find(Boolean);
  const standIn = study && trace.length === 1 && standInForTraces(trace[0], study);
  const { traces, zone, notes } = standIn
    ? { traces: standIn, zone: zoneOf(study), notes: [] }
    : await readObservations(trace, how);
  const said = { corrections: study?.lifelog.corrections ?? [], training: study?.lifelog.training?.stays };
  if (!traces.lat.some(Number.isFinite)) throw new Problem(text.noPositions);
  printNotes(notes);
  const settings = { method, metres, minutes };
  const isShown = outside(hideHome ? hiddenPlaces({ traces, zone, ...said, settings }) : []);
  const rows = staysByPerson(traces, { zone, ...said, ...settings }).flatMap(({ person, stays: own }) =>
    own.filter(isShown).map((stay) => stayRow(stay, person, threshold)),
  );
  printTable(STAY_HEADER, rows);
}

export const command = withReadingOptions(new Command('stays'))
  .summary('find the stays and places in a trace')
  .description('Find where a person stayed, merge the stays into places, and name each activity.')
  .requiredOption(
    '--trace <file...>',
    'traces in any format that the app imports, folders of them, or a study',
  )
  .addOption(
    new Option('--method <method>', 'anchor is the plain sliding rule')
      .choices(STAY_METHODS)
      .default(DEFAULT_STAY_SETTINGS.method),
  )
  .option(
    '--metres <distance>',
    'how far one may move within a stay',
    numberBetween(1, 10_000),
    DEFAULT_STAY_SETTINGS.metres,
  )
  .option('--minutes <time>', 'the shortest stay', numberBetween(0.1, 1440), DEFAULT_STAY_SETTINGS.minutes)
  .addOption(thresholdOption())
  .option(
    '--hide-home',
    `leave out the stays within ${HOME_METRES} m of any place that may be home, for sharing`,
  )
  .addHelpText(
    'after',
    `
Examples:
  kazemichi stays --trace Timeline.json
  kazemichi stays --trace geolife/ --method anchor --metres 25 --minutes 5   (as trackintel)`,
  )
  .action(stays);
