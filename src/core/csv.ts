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

const ROWS_PER_PART = 10_000;

/** A table as a file to save. What is simulated says so in every row, since files get renamed. */
export function csvFile(
  table: { header: readonly string[]; rows: Iterable<readonly Cell[]> },
  simulated: boolean,
): Blob {
  // Without the byte order mark Excel reads UTF-8 as the system's own encoding.
  const parts = ['\uFEFF'];
  let batch: (readonly Cell[])[] = [simulated ? [...table.header, 'simulated'] : table.header];
  for (const row of table.rows) {
    if (batch.push(simulated ? [...row, true] : row) < ROWS_PER_PART) continue;
    parts.push(csvLines(batch));
    batch = [];
  }
  return new Blob([...parts, csvLines(batch)], { type: 'text/csv' });
}

/** A number without the noise of its binary form, for a table. */
export function rounded(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals;
}

const ROWS_PER_PIECE = 10_000;

/** A table as CSV a piece at a time, so that a long one is never one string. */
export function* csvPieces(header: readonly string[], rows: Iterable<readonly Cell[]>): Generator<string> {
  let batch: (readonly Cell[])[] = [header];
  for (const row of rows) {
    if (batch.push(row) < ROWS_PER_PIECE) continue;
    yield csvLines(batch);
    batch = [];
  }
  yield csvLines(batch);
}
