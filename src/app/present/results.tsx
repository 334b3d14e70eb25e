import type { ReactNode } from 'react';
import { method, recorded, results } from '../../../data/results.json';
import { useText } from '../state/preferences';
import { DataTable } from '../ui/data-table';
import { useFormat } from '../ui/format';
import { presentText as text } from './text';

/** The only numbers in a story that are not computed: they need data that the app may not carry. */
export function Results(): ReactNode {
  const t = useText();
  const format = useFormat();
  return (
    <div className="results stack">
      <DataTable
        label={t(text.results)}
        rows={results.filter(({ headline }) => headline)}
        columns={[
          { header: t(text.task), words: true, cell: ({ task }) => t(task) },
          { header: t(text.figure), words: true, cell: ({ figure }) => t(figure) },
          {
            header: t(text.ours),
            cell: ({ ours, decimals, heldOnUnseen }) =>
              heldOnUnseen ? <b>{format.number(ours, decimals)}</b> : format.number(ours, decimals),
          },
          {
            header: t(text.reference),
            cell: ({ reference }) => format.number(reference ?? NaN, 2),
          },
          { header: t(text.referenceName), words: true, cell: ({ referenceName }) => t(referenceName) },
          {
            header: t(text.limit),
            words: true,
            cell: ({ limit }) => <span className="soft">{t(limit)}</span>,
          },
        ]}
      />
      <p className="soft">
        {t(text.recordedOn, { date: recorded })} {t(method)}
      </p>
    </div>
  );
}
