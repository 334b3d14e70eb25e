import { Command } from 'commander';
import type { ColumnOptions } from '../../formats';
import {
  ACTIVITY_HEADER,
  activityRow,
  DIARY_COLUMNS,
  diaryIn,
  learnFromDiary,
  learnFromTable,
  situationAt,
  TIME_COLUMNS,
  timesIn,
  TIME_RULES,
  type ActivityModel,
  type LabelledStay,
  type StayFeatures,
} from '../../lifelog';
import { readColumns } from '../input';
import { thresholdOption } from '../lifelog/options';
import { staysOfStudy } from '../lifelog/study-stays';
import { printNotes, printTable } from '../output';
import { decimalOption } from '../reading-options';
import { lacking, studyAt } from '../study';

/** Of a study's stay, only what a table would give. */
const timesOf = ({ situation: { arrival, duration } }: LabelledStay): StayFeatures => ({ arrival, duration });

async function learnFrom(file: string, options: ColumnOptions): Promise<ActivityModel> {
  const study = await studyAt(file);
  if (study) {
    if (study.lifelog.training) return learnFromDiary(study.lifelog.training.stays);
    const corrected = staysOfStudy(file, study).filter((stay) => stay.corrected);
    if (!corrected.length) throw lacking(file, 'corrections');
    return learnFromTable(corrected.map((stay) => ({ situation: timesOf(stay), activity: stay.activity })));
  }
  const { stays, notes } = diaryIn(file, (await readColumns(file, DIARY_COLUMNS, options)).columns);
  printNotes(notes);
  return learnFromDiary(stays);
}

interface Options extends ColumnOptions {
  train?: string;
  at: string;
  threshold: number;
}

async function activities({ train, at, threshold, ...options }: Options): Promise<void> {
  const study = await studyAt(at);
  const situations = study
    ? staysOfStudy(at, study).map(timesOf)
    : timesIn(at, (await readColumns(at, TIME_COLUMNS, options)).columns).map(situationAt);
  const model = train ? await learnFrom(train, options) : TIME_RULES;
  printTable(
    ACTIVITY_HEADER,
    situations.map((situation) => activityRow(model, situation, threshold)),
  );
}

export const command = new Command('activities')
  .summary('name the activity of each stay in a table')
  .description('Name each stay work, leisure, eating or home from its arrival and duration, by ANFIS.')
  .requiredOption(
    '--at <file>',
    'a table with start_min (after midnight) and duration_min, or a study for its stays',
  )
  .option(
    '--train <file>',
    'the same with activity, or a study for its table or else its corrected stays, to learn from (default: the written rules alone)',
  )
  .addOption(thresholdOption())
  .addOption(decimalOption())
  .addHelpText('after', '\nExample:\n  kazemichi activities --train diary.csv --at stays.csv')
  .action(activities);
