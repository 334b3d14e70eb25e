// A file may hold several tables, one below another. Those under the same header are one table.
import { Problem } from '../../core/problem';
import { text } from '../text';
import { isOtherHeader, type Recognises, type Table } from './header';
import { cellTexts, HEAD_ROWS, startsWithDigit, type Row, type Sheet, type TextRow } from './sheet';
import { isDatedByTitle } from './time-columns';

const MOST_TABLES = 20;

function hasFigure(row: Row): boolean {
  for (let column = 0; column < row.count; column++) if (startsWithDigit(row, column)) return true;
  return false;
}

const keyOf = (cells: readonly string[]): string => cells.filter(Boolean).join('\n').replace('\uFEFF', '');

/** The table with only its own rows. Scanning it adds a sheet to `others` for each other header that it meets. */
export function sectionOf(table: Table, recognises: Recognises, others: Sheet[] = []): Table {
  const { sheet, headerLine } = table;
  const { origin = Symbol(sheet.name) } = sheet;
  const own = keyOf(table.header);
  const scan: Sheet['scan'] = (visit, progress) => {
    const met = new Set([own]);
    let isOwn = true;
    let head: TextRow[] | undefined;
    return sheet.scan((row) => {
      const cells = hasFigure(row) ? undefined : cellTexts(row);
      // A header right below the table's own says the same in another language.
      if (cells && row.line === headerLine + 1 && isOtherHeader(cells, recognises)) return;
      if (cells && (keyOf(cells) === own || isOtherHeader(cells, recognises))) {
        isOwn = keyOf(cells) === own;
        if (isOwn && row.line > headerLine && isDatedByTitle(table))
          throw new Problem(text.severalLogs, { file: sheet.name, line: row.line });
        head = met.has(keyOf(cells)) ? undefined : [];
        if (head) others.push({ ...sheet, notes: [], head, origin });
        if (met.add(keyOf(cells)).size > MOST_TABLES)
          throw new Problem(text.manyTables, { file: sheet.name, limit: MOST_TABLES });
      }
      if (isOwn) visit(row);
      else if (head && head.length < HEAD_ROWS && cellTexts(row).some(Boolean))
        head.push({ cells: cellTexts(row), line: row.line });
    }, progress);
  };
  return { ...table, sheet: { ...sheet, scan, origin } };
}
