import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { TableName } from '../../../core/measurements';
import { note } from '../../../core/messages';
import type { ColumnSummary } from '../../../measurements';
import { quantityName } from '../../../figures/quantity-names';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { Button } from '../../ui/button';
import { Section } from '../../ui/content';
import { DataTable } from '../../ui/data-table';
import { download } from '../../ui/download';
import { useFormat } from '../../ui/format';
import { toastFailure } from '../../ui/toast';
import { dataText as text } from '../text';
import { useSummary } from '../use-summary';
import { importWorker } from '../worker';

/** A table's columns after cleaning, and its export. */
export function HeldTable({ kind }: { kind: TableName }): ReactNode {
  const [t, format, study] = [useText(), useFormat(), useStudy()];
  const [saving, setSaving] = useState(false);
  const columns = useSummary().data?.columns[kind] ?? [];
  const table = study[kind];
  if (!table.time.length) return null;
  const title = t(kind === 'stations' ? text.stationTable : text.traceTable);
  const save = async (): Promise<void> => {
    setSaving(true);
    download(
      `${kind}.csv`,
      await importWorker.run('plainCsv', { table, simulated: study.origin === 'simulated' }),
    );
  };
  const figure = (key: 'least' | 'mean' | 'most') => (column: ColumnSummary) =>
    format.amount(column[key], column.mean);
  const tags = Object.keys(table.tags ?? {});
  return (
    <Section
      title={title}
      actions={
        <Button
          icon={Download}
          disabled={saving}
          aria-label={t(note(text.saveTable, { table: title }))}
          onClick={() =>
            void save()
              .catch(toastFailure)
              .finally(() => setSaving(false))
          }
        >
          CSV
        </Button>
      }
    >
      {columns.length > 0 && (
        <DataTable
          label={title}
          rows={columns}
          columns={[
            {
              header: t(text.column),
              words: true,
              cell: ({ name, unit }) => (
                <>
                  {t(quantityName(name))} <span className="soft">{unit}</span>
                </>
              ),
            },
            { header: t(text.filled), cell: ({ count }) => format.percent(count / table.time.length) },
            { header: t(text.least), cell: figure('least') },
            { header: t(text.mean), cell: figure('mean') },
            { header: t(text.most), cell: figure('most') },
          ]}
        />
      )}
      {tags.length > 0 && <p className="soft">{t(note(text.tags, { names: tags.join(', ') }))}</p>}
    </Section>
  );
}
