import { Command, Option } from 'commander';
import { createAnalyst } from '../../analysis';
import { messages, note } from '../../core/messages';
import { Problem } from '../../core/problem';
import { withAirOptions, type AirOptions } from '../air-data';
import { questionOf, withQuestionOptions, type QuestionOptions } from '../analyse/question';
import { TABLES } from '../analyse/tables';
import { readStudyInputs } from '../input';
import { printNotes, printTable } from '../output';

const text = messages('cli.analyse', {
  nothingSelected: { en: 'No reading passes these filters.', ja: 'この条件に当てはまる測定値はありません。' },
  empty: { en: 'This table is empty: it needs {needs}.', ja: 'この表は空です。必要なもの: {needs}。' },
});

interface Options extends AirOptions, QuestionOptions {
  report: string;
}

export const command: Command = withQuestionOptions(withAirOptions(new Command('analyse')))
  .summary("print the table behind a chart, or a campaign's report")
  .addOption(new Option('--report <name>', 'what to print').choices(Object.keys(TABLES)).default('summary'))
  .action(async (options: Options) => {
    const read = await readStudyInputs(options);
    printNotes(read.notes);
    const [analyst, asked] = [createAnalyst(), questionOf(read, options)];
    if (!analyst.rows(asked).length) throw new Problem(text.nothingSelected);
    const { of, needs } = TABLES[options.report];
    const { header, rows } = of(analyst, asked);
    if (!rows.length && needs) printNotes([note(text.empty, { needs })]);
    printTable(header, rows);
  });
