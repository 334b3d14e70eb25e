import { basename } from 'node:path';
import { Command, Option } from 'commander';
import { createAnalyst, type Question } from '../../analysis';
import { boundsOf } from '../../core/geo';
import { LANGUAGES, messages, note, say, type Language, type Note } from '../../core/messages';
import { Problem } from '../../core/problem';
import { withUnit } from '../../figures/column-name';
import { columnsIn } from '../../figures/columns';
import type { Imported } from '../../formats';
import type { ReportRequest } from '../../report';
import { graphOf, tilesAround } from '../../streets';
import { questionOf, withQuestionOptions, type QuestionOptions } from '../analyse/question';
import { TABLES } from '../analyse/tables';
import { readStudyInputs } from '../input';
import { formatOption } from '../option-values';
import { isSimulated, print, printFeatures, printNotes, printProgress, printTable } from '../output';
import { withReadingOptions, type ReadingOptions } from '../reading-options';
import { openStreets } from '../streets';
import { studyAt } from '../study';

const text = messages('cli.analyse', {
  noInput: {
    en: 'Give --traces, --stations or both.',
    ja: '--traces か --stations、またはその両方を指定してください。',
  },
  nothingSelected: { en: 'No reading passes these filters.', ja: 'この条件に当てはまる測定値はありません。' },
  about: {
    en: '{label} of the {source}, on the clock of {zone}.',
    ja: '{source} の {label}（{zone} の時刻）。',
  },
  empty: { en: 'This table is empty: it needs {needs}.', ja: 'この表は空です。必要なもの: {needs}。' },
  needsTraces: {
    en: '--report {report} is made from traces, not stations.',
    ja: '--report {report} には軌跡が必要です。',
  },
  noShapes: {
    en: '--format geojson is for --report segments, streets and hot-spots.',
    ja: '--format geojson は --report segments、streets、hot-spots で使えます。',
  },
});

interface Options extends ReadingOptions, QuestionOptions {
  traces?: string;
  stations?: string;
  streets?: string;
  report: string;
  format: 'csv' | 'geojson';
  language: Language;
  title?: string;
}

async function streetsUnder(
  { traces }: Question,
  { streets: path }: Options,
): Promise<Pick<ReportRequest, 'graph' | 'streetsFrom'>> {
  const area = boundsOf(traces.lat, traces.lon);
  if (!path || !area) return {};
  const [streets, study] = [await openStreets(path), await studyAt(path)];
  const sketch = study?.streets?.sketch && !study.streetFile;
  return {
    graph: await graphOf(streets, tilesAround(area)),
    streetsFrom: sketch ? 'sketch' : 'graph' in streets ? 'file' : 'tiles',
  };
}

async function printReport(read: Imported, asked: Question, options: Options): Promise<void> {
  const { writeReport } = await import('../../report');
  const path = options[asked.source]!;
  const study = await studyAt(path);
  const request = {
    ...read,
    ...asked,
    ...(await streetsUnder(asked, options)),
    name: options.title ?? study?.name ?? basename(path).replace(/(?<=.)(\.\w+)+$/, ''),
    routes: study?.routes ?? [],
    simulated: isSimulated(),
    language: options.language,
    now: Date.now(),
  };
  print(writeReport(request, printProgress));
}

async function analyse(options: Options): Promise<void> {
  const { report, language, format } = options;
  if (!options.traces && !options.stations) throw new Problem(text.noInput);
  const read = await readStudyInputs(options);
  printNotes(read.notes);
  const asked = questionOf(read, options);
  if (report === 'html') return printReport(read, asked, options);

  const { source, zone, choice } = asked;
  const { of, needs, mapped } = TABLES[report];
  if (mapped && source === 'stations') throw new Problem(text.needsTraces, { report });
  const analyst = createAnalyst();
  if (!analyst.rows(asked).length) throw new Problem(text.nothingSelected);
  const table = of(analyst, { ...asked, language, ...(mapped && (await streetsUnder(asked, options))) });
  if (format === 'geojson' && !('geometries' in table)) throw new Problem(text.noShapes);
  const column = columnsIn(asked[source], (words) => say(words as Note, 'en')).find(
    ({ value }) => value === choice.column,
  )!;
  const rows = [...table.rows];
  printNotes([
    note(text.about, { label: withUnit(column), source, zone }),
    ...(needs && !rows.length ? [note(text.empty, { needs })] : []),
  ]);
  if (format === 'geojson' && 'geometries' in table) printFeatures(table);
  else printTable(table.header, rows);
}

const REPORTS = { html: { holds: "the campaign's whole report, as one printable file" }, ...TABLES };

export const command: Command = withQuestionOptions(
  withReadingOptions(new Command('analyse'))
    .option('--traces <file>', 'readings along walks, rides or drives, or an exported study')
    .option('--stations <file>', 'hourly station readings: a file, folder, zip or exported study')
    .option('--streets <path>', 'a tile folder, street file or exported study; without it, 50 m squares'),
)
  .summary("print the table behind a chart, or a campaign's report")
  .description('Print the table behind any chart of the Analyse view, or the whole report as HTML.')
  .addOption(new Option('--report <name>', 'what to print').choices(Object.keys(REPORTS)).default('summary'))
  .addOption(formatOption())
  .addOption(
    new Option('--language <code>', 'of the report and of street names').choices(LANGUAGES).default('en'),
  )
  .option('--title <words>', "of the report (default: the study's or the file's name)")
  .addHelpText(
    'after',
    `
Reports:
${Object.entries(REPORTS)
  .map(([name, { holds }]) => `  ${name.padEnd(17)}${holds}`)
  .join('\n')}

Examples:
  kazemichi analyse --traces walks.csv --streets tiles/ --report html > report.html
  kazemichi analyse --traces walks.csv --streets tiles/ --report hot-spots --format geojson
  kazemichi analyse --stations hourly.csv --measure no2 --from 2023-01-01 --report polar-plot`,
  )
  .action(analyse);
