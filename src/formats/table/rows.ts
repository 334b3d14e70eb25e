import { note, type Message, type Note } from '../../core/messages';
import { Problem } from '../../core/problem';
import type { Progress } from '../../core/progress';
import { text } from '../text';
import { Faults, type CellReader } from './cells';
import { isComment, isFooter, type Table } from './header';
import { cellText, cellTexts, startsWithDigit, type Row } from './sheet';
import type { TimeReader } from './times';

/** A blank row, a comment, a line of totals or the header again, as in files joined end to end. */
function holdsNoData(row: Row, table: Table): boolean {
  const cells = cellTexts(row);
  const filled = cells.filter(Boolean);
  if (!filled.length || isComment(cells[0]) || isFooter(cells)) return true;
  if (table.sheet.conventions?.footer?.test(filled[0])) return true;
  return cells.every((cell, column) => table.headings[column]?.startsWith(cell.replace('\uFEFF', '')));
}

interface RowReaders {
  /** A row without a time is left out. */
  time?: TimeReader;
  cells: readonly CellReader[];
}

/** Feeds a table's rows of data to the readers. Gives their number and the faults of those left out. */
export async function readRows(
  table: Table,
  { time, cells }: RowReaders,
  progress: Progress,
): Promise<{ length: number; faults: Faults }> {
  const width = table.headings.findLastIndex(Boolean) + 1;
  // Some programs leave off empty cells at the end. Elsewhere a short row has lost a cell, and nobody knows which.
  const short = table.samples.filter((row) => row.length < width && row.length > width / 2).length;
  const fewest = short > 1 && short > table.samples.length / 10 ? 1 : width;
  const overflows = (row: Row): boolean => {
    for (let column = table.headings.length; column < row.count; column++)
      if (cellText(row, column)) return true;
    return false;
  };
  const faults = new Faults(table.sheet.name);
  let length = 0;
  await table.sheet.scan((row) => {
    if (row.line <= table.headerLine) return;
    if (row.count < fewest || (row.count > width && overflows(row))) {
      if (!holdsNoData(row, table)) faults.add(row, text.wrongWidth, { count: row.count, width });
    } else if (time && !time.read(row, length)) {
      if (!holdsNoData(row, table)) faults.add(row, text.notTime, { cell: time.written(row).slice(0, 40) });
    } else if (startsWithDigit(row, 0) || !(time ? isComment(cellText(row, 0)) : holdsNoData(row, table))) {
      for (let at = 0; at < cells.length; at++) cells[at].read(row, length);
      length++;
    }
  }, progress);
  return { length, faults };
}

/** Past this share of bad rows or cells, a file is broken or misunderstood, and is refused. */
const TOLERATED = 0.25;

/** Counts the rows and cells that were left out, and fails where they are too many. */
export function faultNotes(rows: Faults, cells: readonly CellReader[], length: number): Note[] {
  const told = ({ first, count }: Faults, said: Message, total: number): Note[] => {
    if (first && count > TOLERATED * total) throw new Problem(first);
    return first ? [note(said, { count, first })] : [];
  };
  return [
    ...told(rows, text.rowsLeftOut, length + rows.count),
    ...cells.flatMap(({ faults, tolerant }) => told(faults, text.cellsLeftOut, tolerant ? Infinity : length)),
  ];
}
