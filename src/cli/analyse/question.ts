import { InvalidArgumentError, Option, type Command } from 'commander';
import { seriesOf, type Question, type ReadingSource } from '../../analysis';
import type { AqiScale } from '../../core/aqi';
import { messages, say, type Note } from '../../core/messages';
import { someNames } from '../../core/names';
import { Problem } from '../../core/problem';
import type { Observations } from '../../core/readings';
import { DAY, isoDay } from '../../core/time';
import { columnsIn } from '../../figures/columns';
import { scaleOption } from '../option-values';

const text = messages('cli.analyse', {
  nothingMeasured: { en: 'The {source} hold no measured column.', ja: '{source} に測定値の列がありません。' },
  unknown: {
    en: '{option} {given} is not among these {source}. {known, select, none {They name none.} other {They have: {known}.}}',
    ja: '{option} {given} は {source} にありません。{known, select, none {} other {指定できるのは {known} です。}}',
  },
});

export interface QuestionOptions {
  measure?: string;
  source?: ReadingSource;
  scale: AqiScale;
  from?: number;
  to?: number;
  hours?: number[];
  group?: string;
  person?: string;
}

function parseDay(written: string): number {
  const day = Date.parse(`${written}T00:00Z`) / DAY;
  if (Number.isInteger(day) && isoDay(day) === written) return day;
  throw new InvalidArgumentError('Give a day such as 2024-05-01.');
}

function parseHours(written: string): number[] {
  const hours = /^(\d\d?)-(\d\d?)$/.exec(written)?.slice(1).map(Number);
  if (hours?.every((hour) => hour < 24)) return hours;
  throw new InvalidArgumentError('Give a first and a last hour from 0 to 23, such as 7-9 or 22-5.');
}

/** The choices and filters of the Analyse view. */
export const withQuestionOptions = (command: Command): Command =>
  command
    .option('--measure <column>', 'a column such as no2, no2_excess or aqi (default: the first pollutant)')
    .addOption(
      new Option('--source <table>', 'whose readings (default: traces, if any)').choices([
        'traces',
        'stations',
      ]),
    )
    .addOption(scaleOption())
    .option('--from <day>', 'the first local day, such as 2024-05-01', parseDay)
    .option('--to <day>', 'the last local day', parseDay)
    .option('--hours <first-last>', 'hours of the local day; 7-9 is 07:00 to 09:59', parseHours)
    .option('--group <id>', 'one station, or one route, else person, else trace')
    .option('--person <name>', "one person's traces");

export function questionOf({ stations, traces, zone }: Observations, options: QuestionOptions): Question {
  const {
    source = Object.keys(traces.values).length ? 'traces' : 'stations',
    from,
    to,
    hours,
    scale,
  } = options;
  const table = { stations, traces }[source];
  const columns = columnsIn(table, (words) => say(words as Note, 'en')).map(({ value }) => value);
  if (!columns.length) throw new Problem(text.nothingMeasured, { source });
  const chosen = (option: 'measure' | 'group' | 'person', known: string[]): string | undefined => {
    const given = options[option];
    if (given === undefined || known.includes(given)) return given;
    const names = option === 'measure' ? known.join(', ') : someNames([...new Set(known)]);
    throw new Problem(text.unknown, { option: `--${option}`, given, source, known: names || 'none' });
  };
  const series = seriesOf(table);
  const filter = {
    days: (from ?? to) === undefined ? undefined : [from ?? -Infinity, to ?? Infinity],
    hours,
    group: chosen(
      'group',
      series.map(({ group }) => group),
    ),
    person: chosen(
      'person',
      series.flatMap(({ person }) => person ?? []),
    ),
  };
  return {
    stations,
    traces,
    zone,
    source,
    choice: { column: chosen('measure', columns) ?? columns[0], scale },
    filter,
  };
}
