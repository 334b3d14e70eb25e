import type { ReactNode } from 'react';
import { groupName } from '../../figures/readings/subject';
import { readingsText } from '../readings/text';
import { Section } from '../ui/content';
import { DataTable } from '../ui/data-table';
import type { Scope } from './question';
import { analyseText as text } from './text';
import { useAnalysis } from './use-analysis';

const MOST_ROWS = 200;

/** The map's stations as a table, the highest mean first. */
export function StationRanking({ scope: { question, subject } }: { scope: Scope }): ReactNode {
  const { t, format, column } = subject;
  const rows = useAnalysis('groupRanking', question)?.slice(0, MOST_ROWS);
  if (!rows?.length) return null;
  return (
    <Section title={t(text.ranking)}>
      <DataTable
        label={t(text.ranking)}
        rows={rows}
        columns={[
          {
            header: t(readingsText.station),
            words: true,
            cell: ({ group }) => groupName(subject, group),
          },
          { header: t(readingsText.mean), unit: column.unit, cell: ({ mean }) => format.amount(mean) },
          { header: t(text.readings), cell: ({ count }) => format.number(count) },
        ]}
      />
    </Section>
  );
}
