import { useState, type ReactNode } from 'react';
import { ROW_TESTS, type Edit, type RowTest, type TableName } from '../../../core/measurements';
import { note } from '../../../core/messages';
import { withUnit } from '../../../figures/column-name';
import type { ExcludableColumn } from '../../../measurements';
import { useJob } from '../../jobs/use-job';
import { quantityName } from '../../../figures/quantity-names';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { Button } from '../../ui/button';
import { Section } from '../../ui/content';
import { Segmented, Select } from '../../ui/fields';
import { useFormat } from '../../ui/format';
import { JobStatus } from '../../ui/job-status';
import { record } from '../changes/record';
import { FigureField } from '../figure-field';
import { dataText } from '../text';
import { useTaken } from '../use-taken';
import { importWorker } from '../worker';
import { cleaningText as text, testText } from './text';

interface RuleProps {
  table: TableName;
  column: ExcludableColumn;
  /** The field that chooses the column. */
  children: ReactNode;
}

/** It opens on what is most often meant: the rarest word, or the highest figures. */
function useRule(
  column: ExcludableColumn,
): [
  { test: RowTest; value: string | number },
  (change: { test?: RowTest; value?: string | number }) => void,
] {
  const [chosen, setChosen] = useState<{ name: string; test?: RowTest; value?: string | number }>();
  const own = chosen?.name === column.name ? chosen : undefined;
  const words = 'words' in column ? column.words.map(([word]) => word) : [];
  const rule =
    'words' in column
      ? {
          test: own?.test ?? 'is',
          value: words.find((word) => word === own?.value) ?? words.findLast(Boolean)!,
        }
      : { test: own?.test ?? 'above', value: own?.value ?? Number(column.high.toPrecision(2)) };
  return [rule, (change) => setChosen({ ...own, name: column.name, ...change })];
}

function Rule({ table, column, children }: RuleProps): ReactNode {
  const [t, format] = [useText(), useFormat()];
  const [{ test, value }, change] = useRule(column);
  const edit: Edit = { kind: 'exclude', table, column: column.name, test, value };
  const taken = useTaken(Number.isNaN(value) ? undefined : edit);
  const tests = 'words' in column ? (['is', 'isNot'] as const) : ROW_TESTS;
  return (
    <>
      <div className="row-rule">
        {children}
        <Select
          label={t(text.test)}
          value={test}
          onChange={(chosen) => change({ test: chosen })}
          options={tests.map((own) => ({ value: own, label: t(testText[own]) }))}
        />
        {'words' in column ? (
          <Select
            label={t(text.value)}
            value={String(value)}
            onChange={(chosen) => change({ value: chosen })}
            options={column.words.map(([word, count]) => ({
              value: word,
              label: `${word || t(text.blank)} (${format.number(count)})`,
            }))}
          />
        ) : (
          <FigureField
            label={t(text.value)}
            value={Number(value)}
            onChange={(typed) => change({ value: typed })}
          />
        )}
      </div>
      {'least' in column && (
        <p className="soft">
          {t(
            note(text.range, {
              least: format.amount(column.least, column.mean),
              most: format.amount(column.most, column.mean),
            }),
          )}
        </p>
      )}
      <div className="outcome">
        <output>{taken && t(note(text.takes, taken))}</output>
        <Button disabled={!taken?.rows} onClick={() => record(edit)}>
          {t(text.excludeRows)}
        </Button>
      </div>
    </>
  );
}

/** Leaves out the rows that pass a test, such as those logged indoors or with a poor fix. */
export function ExcludeRows(): ReactNode {
  const [t, { imports, edits }] = [useText(), useStudy()];
  const job = useJob(importWorker, 'excludableColumns', { imports, edits }, { keepAcross: ['edits'] });
  const [chosenTable, setTable] = useState<TableName>();
  const [chosenColumn, setColumn] = useState<string>();
  const tables = (['traces', 'stations'] as const).filter((name) => job.data?.[name].length);
  const table = tables.find((name) => name === chosenTable) ?? tables.at(0);
  if (!job.data || !table) return <JobStatus job={job} label={t(dataText.counting)} />;
  const columns = job.data[table];
  const column = columns.find(({ name }) => name === chosenColumn) ?? columns[0];
  const labelOf = (own: ExcludableColumn): string =>
    'words' in own ? own.name : withUnit({ label: t(quantityName(own.name)), unit: own.unit });
  return (
    <Section title={t(text.exclude)}>
      {tables.length > 1 && (
        <Segmented
          hideLabel
          label={t(text.table)}
          value={table}
          onChange={setTable}
          options={tables.map((value) => ({ value, label: t(dataText[value]) }))}
        />
      )}
      <Rule key={table} table={table} column={column}>
        <Select
          label={t(dataText.column)}
          value={column.name}
          onChange={setColumn}
          options={columns.map((own) => ({ value: own.name, label: labelOf(own) }))}
        />
      </Rule>
    </Section>
  );
}
