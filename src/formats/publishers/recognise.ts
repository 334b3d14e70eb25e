import { memoiseByText } from '../../core/memo';
import { note } from '../../core/messages';
import { matches } from '../table/heading';
import type { Sheet, TextRow } from '../table/sheet';
import { PUBLISHERS, type Publisher } from './table';

/** TrakPro's titles, the longest known, take 28 rows for each channel's statistics and calibration. */
const DEEPEST_HEADER = 80;

const isWord = (cell: string): boolean => !/^[-+]?[\d.,:/TZ +-]*$/.test(cell);

/** The marks that a cell is. The same few headings come again in every file of a campaign. */
const marksOf = memoiseByText((cell) =>
  PUBLISHERS.flatMap(({ marks }) => marks).filter((mark) => matches(mark, cell)),
);

export function publisherOf(head: readonly TextRow[]): Publisher | undefined {
  const first = head[0]?.cells ?? [];
  const found = new Set<string>();
  for (const { cells } of head.slice(0, DEEPEST_HEADER))
    for (const cell of cells) if (isWord(cell)) for (const mark of marksOf(cell)) found.add(mark);
  return PUBLISHERS.find(({ marks, headings }) =>
    headings
      ? first.length === headings.length && marks.every((mark, at) => marksOf(first[at]).includes(mark))
      : marks.every((mark) => found.has(mark)),
  );
}

/** The sheet with what its publisher or instrument says of it, if it is of a known one. */
export function asPublished(sheet: Sheet): Sheet {
  const publisher = publisherOf(sheet.head);
  if (!publisher) return sheet;
  const { name: format, marks: _marks, headings, reshape, caveat, ...conventions } = publisher;
  const headed = headings ? { ...sheet, head: [{ cells: headings, line: 0 }, ...sheet.head] } : sheet;
  const notes = [...(sheet.notes ?? []), ...(caveat ? [note(caveat, { file: sheet.name })] : [])];
  return {
    ...(reshape?.(headed) ?? headed),
    format,
    conventions: { ...sheet.conventions, ...conventions },
    notes,
  };
}
