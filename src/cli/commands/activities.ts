import { Command } from 'commander';
import { rounded } from '../../core/csv';
import { ACTIVITIES } from '../../core/lifelog';
import { messages } from '../../core/messages';
import { Problem } from '../../core/problem';
import type { ColumnOptions } from '../../formats';
import {
  activityNamed,
  classifyStay,
  learnFromTable,
  onDurationScale,
  scoresOf,
  TIME_RULES,
  type ActivityModel,
  type LabelledStay,
  type StayFeatures,
} from '../../lifelog';
import { readColumns } from '../input';
import { thresholdOption } from '../lifelog/options';
import { staysOfStudy } from '../lifelog/study-stays';
import { printTable } from '../output';
import { decimalOption } from '../reading-options';
import { lacking, studyAt } from '../study';

const text = messages('activities', {
  unknown: {
    en: '{file}, stay {row}: "{written}" is not work, leisure, eating or home.',
    ja: '{file} の {row} 件目:「{written}」は work・leisure・eating・home のいずれでもありません。',
  },
  negative: {
    en: '{file}, stay {row}: start_min and duration_min cannot be negative.',
    ja: '{file} の {row} 件目: start_min と duration_min に負の値は使えません。',
  },
});

const TIMES = { start_min: 'number', duration_min: 'number' } as const;

function situationsIn(file: string, columns: Record<keyof typeof TIMES, Float64Array>): StayFeatures[] {
  return Array.from(columns.start_min, (start, row) => {
    const minutes = columns.duration_min[row];
    if (start < 0 || minutes < 0) throw new Problem(text.negative, { file, row: row + 1 });
    return { arrival: (start / 60) % 24, duration: onDurationScale(minutes) };
  });
}

/** Of a study's stay, only what a table would give. */
const timesOf = ({ situation: { arrival, duration } }: LabelledStay): StayFeatures => ({ arrival, duration });

async function learnFrom(file: string, options: ColumnOptions): Promise<ActivityModel> {
  const study = await studyAt(file);
  if (study) {
    const corrected = staysOfStudy(file, study).filter((stay) => stay.corrected);
    if (!corrected.length) throw lacking(file, 'corrections');
    return learnFromTable(corrected.map((stay) => ({ situation: timesOf(stay), activity: stay.activity })));
  }
  const { columns } = await readColumns(file, { ...TIMES, activity: 'text' }, options);
  const stays = situationsIn(file, columns).map((situation, row) => {
    const written = columns.activity[row];
    const activity = activityNamed(written);
    if (!activity) throw new Problem(text.unknown, { file, row: row + 1, written });
    return { situation, activity };
  });
  return learnFromTable(stays);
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
    : situationsIn(at, (await readColumns(at, TIMES, options)).columns);
  const model = train ? await learnFrom(train, options) : TIME_RULES;
  printTable(
    ['activity', 'unsure', ...ACTIVITIES.map((activity) => `${activity}_score`)],
    situations.map((situation) => {
      const { activity, score } = classifyStay(model, situation);
      return [activity, score < threshold, ...scoresOf(model, situation).map((own) => rounded(own, 2))];
    }),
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
    "the same with activity, or a study's corrected stays, to learn from (default: the written rules alone)",
  )
  .addOption(thresholdOption())
  .addOption(decimalOption())
  .addHelpText('after', '\nExample:\n  kazemichi activities --train diary.csv --at stays.csv')
  .action(activities);
