import { codesOf } from './codes';
import type { Row } from './sheet';

const LINE_FEED = 10;
const RETURN = 13;
const SPACE = 32;
const QUOTE = 34;

/** A quote that stays open for longer than this is a stray one, and must not swallow the rows after it. */
const LONGEST_QUOTED = 20_000;

interface Splitter {
  separator: string;
  row: Row;
  /** The lines consumed so far. */
  lines: number;
  visit: (row: Row) => void;
}

/** The index of the quote that ends a quoted cell, or -1 where no quote does. */
function closingQuote(text: string, opening: number, separator: number): number {
  let at = text.indexOf('"', opening + 1);
  while (at >= 0 && text.charCodeAt(at + 1) === QUOTE) at = text.indexOf('"', at + 2);
  if (at < 0 || at - opening > LONGEST_QUOTED) return -1;
  let after = at + 1;
  while (text.charCodeAt(after) === SPACE) after++;
  const next = after < text.length ? text.charCodeAt(after) : LINE_FEED;
  return next === separator || next === LINE_FEED || next === RETURN ? at : -1;
}

/**
 * Visits the rows of a piece of delimited text and returns the index of the first one left for the next piece.
 * Libraries make a string of every cell, which is most of their time.
 */
export function splitRows(splitter: Splitter, text: string, last: boolean): number {
  const { row, visit } = splitter;
  const { starts, ends } = row;
  const separator = splitter.separator.charCodeAt(0);
  const length = text.length;
  row.text = text;
  const codes = (row.codes = codesOf(text, row.codes));
  let at = 0;
  while (at < length) {
    const rowStart = at;
    let count = 0;
    let lines = 1;
    let code = separator;
    row.escaped = false;
    while (code === separator) {
      while (codes[at] === SPACE) at++;
      let start = at;
      let end = -1;
      if (codes[at] === QUOTE) {
        if (!last && length - at <= LONGEST_QUOTED) return rowStart;
        end = closingQuote(text, at, separator);
        if (end >= 0) {
          for (start = ++at; at < end; at++) if (codes[at] === LINE_FEED) lines++;
          row.escaped = true;
        }
      }
      for (code = LINE_FEED; at < length; at++) {
        const next = codes[at];
        if (next === separator || (next <= RETURN && (next === LINE_FEED || next === RETURN))) {
          code = next;
          break;
        }
      }
      starts[count] = start;
      ends[count++] = end < 0 ? at : end;
      at++;
    }
    if (!last && at >= length) return rowStart;
    if (code === RETURN && codes[at] === LINE_FEED) at++;
    row.count = count;
    row.line = splitter.lines + 1;
    splitter.lines += lines;
    visit(row);
  }
  return length;
}
