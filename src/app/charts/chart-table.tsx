import { median } from 'd3';
import type { ReactNode } from 'react';
import type { ChartTable } from '../../analysis';
import type { Cell } from '../../core/csv';
import { decimalsFor } from '../../core/precision';
import { useText } from '../state/preferences';
import { DataTable } from '../ui/data-table';
import { useFormat } from '../ui/format';
import { chartText } from './text';

export type { ChartTable };

const MOST_ROWS_SHOWN = 300;

export function ChartTableView({ label, table }: { label: string; table: ChartTable }): ReactNode {
  const t = useText();
  const format = useFormat();
  const rows = table.rows.slice(0, MOST_ROWS_SHOWN);
  const columns = table.header.map((header, index) => {
    const numbers = rows.map((row) => row[index]).filter((cell) => typeof cell === 'number');
    const whole = numbers.every((value) => Number.isInteger(value) || Number.isNaN(value));
    const decimals = whole ? 0 : decimalsFor(median(numbers, (value) => Math.abs(value) || NaN) ?? 0, 3);
    const cell = ({ [index]: value }: readonly Cell[]): string =>
      typeof value === 'number' ? format.number(value, decimals) : String(value ?? '');
    return { header, cell, words: !numbers.length || undefined };
  });
  return (
    <>
      <DataTable label={label} columns={columns} rows={rows} />
      {rows.length < table.rows.length && (
        <p className="soft">{t(chartText.moreRows, { shown: rows.length, count: table.rows.length })}</p>
      )}
    </>
  );
}
