import type { ReactNode } from 'react';
import './content.css';

export interface TableColumn<Row> {
  header: string;
  unit?: string;
  cell: (row: Row) => ReactNode;
  /** Words go left; anything else is a figure and goes right. */
  words?: boolean;
}

interface DataTableProps<Row> {
  /** For screen readers. */
  label: string;
  columns: readonly TableColumn<Row>[];
  rows: readonly Row[];
  /** Makes each row's first cell a button that covers the row. */
  onSelect?: (row: Row) => void;
  isSelected?: (row: Row) => boolean;
}

export function DataTable<Row>({
  label,
  columns,
  rows,
  onSelect,
  isSelected,
}: DataTableProps<Row>): ReactNode {
  const content = (row: Row, column: TableColumn<Row>): ReactNode =>
    onSelect && column === columns[0] ? (
      <button type="button" aria-pressed={isSelected?.(row)} onClick={() => onSelect(row)}>
        {column.cell(row)}
      </button>
    ) : (
      column.cell(row)
    );
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a region that scrolls must take the focus
    <section className="table" tabIndex={0} aria-label={label}>
      <table>
        <thead>
          <tr>
            {columns.map(({ header, unit, words }, index) => (
              <th key={index} scope="col" data-words={words}>
                {header} {unit && <small>{unit}</small>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, rowIndex) => (
            <tr key={rowIndex} data-selected={isSelected?.(row) || undefined}>
              {columns.map((column, index) => (
                <td key={index} data-words={column.words}>
                  {content(row, column)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
