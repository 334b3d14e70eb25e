import { csvFormatRows } from 'd3';

export type Cell = string | number | boolean | undefined;

/** Spreadsheets run a cell that starts like a formula; a leading apostrophe keeps it text. */
function cellText(cell: Cell): string {
  if (typeof cell === 'string') return /^[=+\-@\t\r]/.test(cell) ? `'${cell}` : cell;
  return cell === undefined || Number.isNaN(cell) ? '' : String(cell);
}

/** Lines of CSV, each ended. NaN and undefined are empty cells. */
export function csvLines(rows: readonly (readonly Cell[])[]): string {
  return rows.length ? `${csvFormatRows(rows.map((row) => row.map(cellText)))}\n` : '';
}

const ROWS_PER_PIECE = 10_000;

export interface CsvTable {
  header: readonly string[];
  rows: Iterable<readonly Cell[]>;
}

/** A piece at a time, so that a long table is never one string. Files get renamed, so every simulated row says that it is. */
export function* csvPieces({ header, rows }: CsvTable, simulated: boolean): Generator<string> {
  let batch: (readonly Cell[])[] = [simulated ? [...header, 'simulated'] : header];
  for (const row of rows) {
    if (batch.push(simulated ? [...row, true] : row) < ROWS_PER_PIECE) continue;
    yield csvLines(batch);
    batch = [];
  }
  yield csvLines(batch);
}

/** Whether a cell of that column is set. Spreadsheets save it as TRUE. */
export const saysSimulated = (cell: string): boolean => /^true$/i.test(cell);

/** A table to download. Without the byte order mark Excel reads UTF-8 as the system's own encoding. */
export function csvFile(table: CsvTable, simulated: boolean): Blob {
  return new Blob(['\uFEFF', ...csvPieces(table, simulated)], { type: 'text/csv' });
}

/** A number without the noise of its binary form, for a table. */
export function rounded(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals;
}
