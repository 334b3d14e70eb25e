import type { ReactNode } from 'react';
import { UNITS } from '../../core/measures';
import { baselineOf, DEFAULT_RUN, INVERSE_DISTANCE, type Score } from '../../evaluation';
import { setParam } from '../state/params';
import { useIsPhone, useText } from '../state/preferences';
import { Badge } from '../ui/content';
import { DataTable, type TableColumn } from '../ui/data-table';
import { useFormat } from '../ui/format';
import { entryName, errorDecimals } from './names';
import { entryParam } from './params';
import { predictText as text } from './text';

function Name({ id }: { id: string }): ReactNode {
  const t = useText();
  const { name, changes } = entryName(id, t);
  return (
    <span className="predict-name">
      {name} {id === DEFAULT_RUN && <Badge>{t(text.inUse)}</Badge>}
      {changes.length > 0 && <small>{changes.join(', ')}</small>}
    </span>
  );
}

export function Leaderboard({ scores, chosen }: { scores: Score[]; chosen?: string }): ReactNode {
  const t = useText();
  const format = useFormat();
  const phone = useIsPhone();
  const unit = UNITS[scores[0].measure];
  const baseline = baselineOf(scores)?.id ?? INVERSE_DISTANCE;
  const error = (value: number): string => format.number(value, errorDecimals(scores[0].mae));
  const columns: (TableColumn<Score> | false)[] = [
    { header: t(text.model), words: true, cell: ({ id }) => <Name id={id} /> },
    { header: 'SMAPE', unit: '0–2', cell: ({ smape }) => format.number(smape, 3) },
    { header: 'RMSE', unit, cell: ({ rmse }) => error(rmse) },
    { header: 'MAE', unit, cell: ({ mae }) => error(mae) },
    !phone && {
      header: t(text.gain),
      unit: t(text.overBaseline, { baseline }),
      cell: ({ id, gain }) => format.percent(id === baseline ? NaN : gain),
    },
    !phone &&
      scores.some(({ coverage }) => coverage >= 0) && {
        header: t(text.coverage),
        unit: t(text.ofInterval),
        cell: ({ coverage }) => format.percent(coverage),
      },
  ];
  return (
    <DataTable
      label={t(text.leaderboard)}
      columns={columns.filter((column) => column !== false)}
      rows={scores}
      isSelected={({ id }) => id === chosen}
      onSelect={({ id }) => setParam(entryParam, id === DEFAULT_RUN ? undefined : id)}
    />
  );
}
