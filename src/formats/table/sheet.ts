import type { TableName } from '../../core/measurements';
import type { Note } from '../../core/messages';
import type { Progress } from '../../core/progress';
import { codesOf } from './codes';
import type { DateOrder } from './stamps';

/** The cells of one row as spans of a text, so that a number is read without making a string. It is reused. */
export interface Row {
  text: string;
  /** The text again, as `codesOf` gives it. */
  codes: Uint8Array;
  starts: number[];
  ends: number[];
  count: number;
  /** As an editor or a spreadsheet numbers it. */
  line: number;
  /** Whether a quote inside a cell is still written twice. */
  escaped: boolean;
}

export interface TextRow {
  cells: string[];
  line: number;
}

/** What a format says about its tables that their cells do not. */
export interface Conventions {
  kind?: TableName;
  /** The zone of times that name none. */
  zone?: string;
  hourEnding?: boolean;
  dateOrder?: DateOrder;
  /** The role of each heading or parameter that a pattern matches, or else a truer name. Earlier ones are preferred. */
  names?: Record<string, string>;
  /** Columns without a role describe the network's paperwork, and are left out. */
  rest?: 'ignore';
  /** The flags that mark a value as invalid. */
  invalid?: RegExp;
  /** How a row below the readings starts. */
  footer?: RegExp;
  /** The unit of a quantity whose column names none. */
  units?: Record<string, string>;
  /** The instrument stands in one place, so its log is one recording however long it is. */
  fixed?: boolean;
  /** Channels are logged a row each, at most this many milliseconds apart. */
  channelSpread?: number;
}

/** Every format is read as rows of cells, so that all share one way to understand columns, units and times. */
export interface Sheet {
  name: string;
  format: string;
  /** The first rows that are not blank. */
  head: TextRow[];
  scan: (visit: (row: Row) => void, progress: Progress) => Promise<void>;
  conventions?: Conventions;
  notes?: Note[];
  /** Shared by the tables that are stacked in one sheet. */
  origin?: symbol;
}

export const HEAD_ROWS = 300;

export function emptyRow(): Row {
  return { text: '', codes: new Uint8Array(), starts: [], ends: [], count: 0, line: 0, escaped: false };
}

export function cellText(row: Row, column: number): string {
  if (column >= row.count) return '';
  const cell = row.text.slice(row.starts[column], row.ends[column]).trim();
  return row.escaped ? cell.replaceAll('""', '"') : cell;
}

/** Whether a cell starts as data does, which spares most rows a closer look. */
export function startsWithDigit(row: Row, column: number): boolean {
  const code = row.codes[row.starts[column]];
  return row.ends[column] > row.starts[column] && code >= 48 && code <= 57;
}

export function cellTexts(row: Row): string[] {
  return Array.from({ length: row.count }, (_, column) => cellText(row, column));
}

export function fillRow(row: Row, cells: readonly string[], line: number): Row {
  let at = 0;
  for (let column = 0; column < cells.length; column++) {
    row.starts[column] = at;
    row.ends[column] = at += cells[column].length;
  }
  row.text = cells.join('');
  row.codes = codesOf(row.text, row.codes);
  row.count = cells.length;
  row.line = line;
  return row;
}

export function valueText(value: unknown): string {
  if (typeof value === 'string') return value.trim();
  if (typeof value === 'number' || typeof value === 'bigint' || typeof value === 'boolean') return `${value}`;
  if (value instanceof Date) return value.toJSON() ?? '';
  return Array.isArray(value) ? value.map(valueText).join(' ') : '';
}

/** A sheet of values that are already in memory. Lines count from `firstLine`. */
export function sheetOf(
  about: Omit<Sheet, 'head' | 'scan'>,
  rows: readonly (readonly unknown[])[],
  firstLine = 1,
): Sheet {
  const head = rows
    .slice(0, HEAD_ROWS)
    .map((values, index) => ({ cells: Array.from(values, valueText), line: index + firstLine }))
    .filter(({ cells }) => cells.some(Boolean));
  const scan: Sheet['scan'] = async (visit, progress) => {
    const row = emptyRow();
    rows.forEach((values, index) => {
      visit(fillRow(row, Array.from(values, valueText), index + firstLine));
      if (index % 10_000 === 0) progress(index / rows.length);
    });
  };
  return { ...about, head, scan };
}
