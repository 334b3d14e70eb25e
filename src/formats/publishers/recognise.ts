import { memoise } from '../../core/memo';
import { note } from '../../core/messages';
import { spelling, wholly } from '../table/heading';
import type { Sheet, TextRow } from '../table/sheet';
import { PUBLISHERS, type Publisher } from './table';

/** TrakPro's titles, the longest known, take 28 rows for each channel's statistics and calibration. */
const DEEPEST_HEADER = 80;

const isWord = (cell: string): boolean => !/^[-+]?[\d.,:/TZ +-]*$/.test(cell);

export const publisherOf = memoise((head: readonly TextRow[]): Publisher | undefined => {
  const first = head[0]?.cells ?? [];
  const words = new Set(head.slice(0, DEEPEST_HEADER).flatMap(({ cells }) => cells.filter(isWord)));
  const spelt = Array.from(words, spelling);
  return PUBLISHERS.find(({ marks, headings }) =>
    headings
      ? first.length === headings.length && marks.every((mark, at) => wholly(mark).test(spelling(first[at])))
      : marks.every((mark) => spelt.some((cell) => wholly(mark).test(cell))),
  );
});

/** The sheet with what its publisher or instrument says of it, if it is of a known one. */
export function asPublished(sheet: Sheet): Sheet {
  const publisher = publisherOf(sheet.head);
  if (!publisher) return sheet;
  const { name: format, marks: _marks, headings, reshape, caveat, ...conventions } = publisher;
  const headed = headings ? { ...sheet, head: [{ cells: headings, line: 0 }, ...sheet.head] } : sheet;
  const notes = [...(sheet.notes ?? []), ...(caveat ? [note(caveat, { file: sheet.name })] : [])];
  return { ...(reshape?.(headed) ?? headed), format, conventions, notes };
}
