import { mean, range } from 'd3';
import { rounded, type Cell } from '../../core/csv';
import { ACTIVITIES, type Activity, type DiaryStay } from '../../core/lifelog';
import { memoise } from '../../core/memo';
import { messages, note, type Note } from '../../core/messages';
import { Problem } from '../../core/problem';
import { noProgress, type Progress } from '../../core/progress';
import { groupedFolds } from '../../learn/folds';
import { classifyStay, learnFromTable, scoresOf } from './classify';
import { onDurationScale, type StayFeatures } from './membership';
import { activityNamed } from './names';
import { TIME_RULES, type ActivityModel } from './rules';
import { isOvernight } from './situations';

const text = messages('activities', {
  unknown: {
    en: '{file}, stay {row}: "{written}" is not work, leisure, eating or home.',
    ja: '{file} の {row} 件目:「{written}」は work・leisure・eating・home のいずれでもありません。',
  },
  columns: {
    en: '{file} needs stays with start_min, duration_min and activity (or label).',
    ja: '{file} には start_min・duration_min・activity（または label）のそろった滞在が必要です。',
  },
  unended: {
    en: '{count, plural, one {# stay has} other {# stays have}} no duration, and taught nothing.',
    ja: '滞在時間のない {count, number} 件は学習に使っていません。',
  },
  negative: {
    en: '{file}, stay {row}: start_min and duration_min cannot be negative.',
    ja: '{file} の {row} 件目: start_min と duration_min に負の値は使えません。',
  },
});

export const TIME_COLUMNS = { start_min: 'number', duration_min: 'number' } as const;
export const DIARY_COLUMNS = {
  start_min: 'number',
  duration_min: 'number?',
  activity: 'text?',
  label: 'text?',
} as const;

type Times = Omit<DiaryStay, 'activity'>;
type TimeColumns = Record<keyof typeof TIME_COLUMNS, Float64Array>;

export function timesIn(file: string, columns: TimeColumns): Times[] {
  return Array.from(columns.start_min, (startMinute, row) => {
    const minutes = columns.duration_min[row];
    if (startMinute < 0 || minutes < 0) throw new Problem(text.negative, { file, row: row + 1 });
    return { startMinute, minutes };
  });
}

type DiaryColumns = Pick<TimeColumns, 'start_min'> &
  Partial<TimeColumns & Record<'activity' | 'label', string[]>>;

/** A diary's last stay of each day has no end, so such rows are counted and left out. */
export function diaryIn(
  file: string,
  { start_min, duration_min, label, activity = label }: DiaryColumns,
): { stays: DiaryStay[]; notes: Note[] } {
  if (!activity || !duration_min?.some(Number.isFinite)) throw new Problem(text.columns, { file });
  const rows = timesIn(file, { start_min, duration_min }).map((times, row) => {
    const named = activityNamed(activity[row]);
    if (!named) throw new Problem(text.unknown, { file, row: row + 1, written: activity[row] });
    return { ...times, activity: named };
  });
  const stays = rows.filter(({ minutes }) => !Number.isNaN(minutes));
  const count = rows.length - stays.length;
  return { stays, notes: count ? [note(text.unended, { count })] : [] };
}

export const situationAt = ({ startMinute, minutes }: Times): StayFeatures => ({
  arrival: (startMinute / 60) % 24,
  duration: onDurationScale(minutes),
});

export const learnFromDiary = memoise((stays: readonly DiaryStay[]) =>
  learnFromTable(stays.map((stay) => ({ situation: situationAt(stay), activity: stay.activity }))),
);

/** In life about one stay in four is overnight. A diary with hardly any has ended its days before bedtime. */
export const coversNights = (stays: readonly DiaryStay[]): boolean =>
  mean(stays, (stay) => Number(isOvernight(situationAt(stay))))! >= 0.05;

export const ACTIVITY_HEADER = ['activity', 'unsure', ...ACTIVITIES.map((activity) => `${activity}_score`)];

export function activityRow(model: ActivityModel, situation: StayFeatures, threshold: number): Cell[] {
  const { activity, score } = classifyStay(model, situation);
  return [activity, score < threshold, ...scoresOf(model, situation).map((own) => rounded(own, 2))];
}

/** The F1 of each activity that occurs, and their mean. */
export interface ActivityScores {
  byActivity: Partial<Record<Activity, number>>;
  macro: number;
}

function scoresAgainst(truth: readonly Activity[], named: readonly Activity[]): ActivityScores {
  const scores = ACTIVITIES.filter((activity) => truth.includes(activity)).map((activity) => {
    const count = (activities: readonly Activity[]): number =>
      activities.filter((own) => own === activity).length;
    return [
      activity,
      (2 * count(truth.filter((own, row) => own === named[row]))) / (count(truth) + count(named)),
    ] as const;
  });
  return { byActivity: Object.fromEntries(scores), macro: mean(scores, ([, f1]) => f1)! };
}

const FOLDS = 3;
export const LEAST_TESTED_STAYS = 30;

/** How the written and the trained rules name stays that were left out of training. Undefined for too few. */
export function evaluateDiary(
  stays: readonly DiaryStay[],
  progress: Progress = noProgress,
): Record<'written' | 'trained', ActivityScores> | undefined {
  if (stays.length < LEAST_TESTED_STAYS) return undefined;
  const nameBy = (model: ActivityModel, row: number): Activity =>
    classifyStay(model, situationAt(stays[row])).activity;
  const rows = range(stays.length);
  const trained: Activity[] = [];
  groupedFolds(rows, FOLDS).forEach(({ train, test }, fold) => {
    const model = learnFromDiary(Array.from(train, (row) => stays[row]));
    for (const row of test) trained[row] = nameBy(model, row);
    progress((fold + 1) / FOLDS);
  });
  const truth = stays.map(({ activity }) => activity);
  return {
    written: scoresAgainst(
      truth,
      rows.map((row) => nameBy(TIME_RULES, row)),
    ),
    trained: scoresAgainst(truth, trained),
  };
}
