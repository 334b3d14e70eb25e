import { greatest } from 'd3';
import { Problem } from '../../core/problem';
import type { TextFile } from '../decode';
import { FILE_LIMITS, MEGABYTE, refuseOver, sizeOf } from '../source';
import { cellTexts, emptyRow, HEAD_ROWS, type Sheet, type TextRow } from '../table/sheet';
import { splitRows } from '../table/split';
import { text } from '../text';

const SEPARATORS = [',', ';', '\t', '|'];

function headOf(file: TextFile, separator: string): TextRow[] {
  const head: TextRow[] = [];
  const visit: Parameters<Sheet['scan']>[0] = (row) => {
    if (head.length === HEAD_ROWS) return;
    const cells = cellTexts(row);
    if (cells.some(Boolean)) head.push({ cells, line: row.line });
  };
  splitRows({ separator, row: emptyRow(), lines: 0, visit }, file.opening, true);
  // The opening of a long file ends in mid-row.
  return file.short || head.length < 2 ? head : head.slice(0, -1);
}

/** CSV and its kin. The separator is the one under which `rate` likes the first rows best. */
export function delimitedSheet(file: TextFile, rate: (head: TextRow[]) => number): Sheet {
  const { name } = file.source;
  refuseOver(FILE_LIMITS.delimited, name, sizeOf(file.source));

  const rated = (mark: string): { separator: string; head: TextRow[]; rating: number } => {
    const rows = headOf(file, mark);
    return { separator: mark, head: rows, rating: rate(rows) };
  };
  const marked = SEPARATORS.filter((mark) => mark === ',' || file.opening.includes(mark)).map(rated);
  // Any sentence splits at spaces, so they count only where no mark gives two known headings.
  const readings = marked.some(({ rating }) => rating >= 2) ? marked : [...marked, rated(' ')];
  const { separator, head } = greatest(readings, ({ rating }) => rating) ?? readings[0];
  const scan: Sheet['scan'] = async (visit, progress) => {
    const splitter = { separator, row: emptyRow(), lines: 0, visit };
    let rest = '';
    for await (const piece of file.pieces(progress)) {
      const joined = rest + piece;
      rest = joined.slice(splitRows(splitter, joined, false));
      if (rest.length > MEGABYTE)
        throw new Problem(text.endlessRow, { file: name, line: splitter.lines + 1 });
    }
    splitRows(splitter, rest, true);
  };
  return { name, format: separator === '\t' ? 'TSV' : 'CSV', head, scan };
}
