import { rollups, sort, sum } from 'd3';
import { useMemo, type ReactNode } from 'react';
import { readingsText } from '../readings/text';
import { useText } from '../state/preferences';
import { Section } from '../ui/content';
import { DataTable } from '../ui/data-table';
import { useFormat } from '../ui/format';
import type { Scope } from './question';
import { analyseText as text } from './text';
import { useAnalysis } from './use-analysis';

const MOST_ROWS = 200;

/** The map's stations as a table, the highest mean first. */
export function StationRanking({ scope: { question, column, groups } }: { scope: Scope }): ReactNode {
  const t = useText();
  const format = useFormat();
  const days = useAnalysis('groupDays', question);
  const rows = useMemo(() => {
    const stations = rollups(
      days ?? [],
      (own) => {
        const count = sum(own, (day) => day.count);
        return { count, mean: sum(own, (day) => day.mean * day.count) / count };
      },
      ({ group }) => group,
    ).map(([id, figures]) => ({ id, ...figures }));
    return sort(stations, ({ mean }) => -mean).slice(0, MOST_ROWS);
  }, [days]);
  if (!rows.length) return null;
  return (
    <Section title={t(text.ranking)}>
      <DataTable
        label={t(text.ranking)}
        rows={rows}
        columns={[
          {
            header: t(readingsText.station),
            words: true,
            cell: ({ id }) => t(groups.get(id) ?? { en: id, ja: id }),
          },
          { header: t(readingsText.mean), unit: column.unit, cell: ({ mean }) => format.amount(mean) },
          { header: t(text.readings), cell: ({ count }) => format.number(count) },
        ]}
      />
    </Section>
  );
}
