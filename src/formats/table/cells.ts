import { memoise } from '../../core/memo';
import { note, type Message, type Note } from '../../core/messages';
import { Problem } from '../../core/problem';
import type { WordColumn } from '../../core/readings';
import { text } from '../text';
import { samplesOf, type Table } from './header';
import type { Unit } from './units';
import {
  decimalMarkOf,
  figureWithUnit,
  isMissing,
  isSentinel,
  plainNumber,
  markReadings,
  type DecimalMark,
} from './numbers';
import { cellText, type Row } from './sheet';

/** How often something was wrong, and the first time that it was. */
export class Faults {
  count = 0;
  first?: Note;

  constructor(private readonly file: string) {}

  add(row: Row, cause: Message, params: Record<string, string | number>): void {
    if (this.count++) return;
    this.first = note(text.atLine, { file: this.file, line: row.line, cause: note(cause, params) });
  }
}

/** Collects one column. `read` is given each kept row with its index. */
export interface CellReader {
  read: (row: Row, index: number) => void;
  faults: Faults;
  /** However many of its cells are bad, the table is sound. */
  tolerant?: boolean;
}

export const FIRST_CAPACITY = 1024;

export function doubled<Values extends Float64Array | Uint32Array | Uint8Array>(values: Values): Values {
  const larger = new (values.constructor as new (length: number) => Values)(2 * values.length);
  larger.set(values);
  return larger;
}

export interface NumberRules {
  decimal?: DecimalMark;
  /** The column holds no thousands, so either mark is a decimal one. */
  small?: boolean;
  /** Reads a spelling that is particular to the column. */
  spelled?: (cell: string) => number | undefined;
  /** The column's unit, which its cells may repeat. */
  unit?: Unit;
  /** An empty cell is a fault. */
  required?: boolean;
  /** A value further from zero is a fault. */
  largest?: number;
  /** Codes such as −999 are left in, for whoever sees the whole column to judge. */
  keepsCodes?: boolean;
  tolerant?: boolean;
}

export class NumberReader implements CellReader {
  values = new Float64Array(FIRST_CAPACITY);
  readonly faults: Faults;
  readonly tolerant?: boolean;
  private readonly decimal?: DecimalMark;
  private readonly markCode: number = 0;
  private readonly largest: number = Infinity;

  constructor(
    private readonly table: Table,
    private readonly column: number,
    private readonly rules: NumberRules,
  ) {
    this.faults = new Faults(table.sheet.name);
    this.tolerant = rules.tolerant;
    const samples = samplesOf(table, column);
    const smallMark = samples.some((cell) => cell.includes(',')) ? ',' : '.';
    this.decimal = rules.small
      ? smallMark
      : (rules.decimal ?? decimalMarkOf(samples) ?? tableDecimalMark(table));
    this.markCode = (this.decimal ?? '.').charCodeAt(0);
    this.largest = rules.largest ?? 1e38;
  }

  read(row: Row, index: number): void {
    if (index === this.values.length) this.values = doubled(this.values);
    const { column } = this;
    const filled = column < row.count && row.ends[column] > row.starts[column];
    let value = filled ? plainNumber(row, column, this.markCode) : NaN;
    if (Number.isNaN(value) && (filled || this.rules.required)) value = this.readSpelled(row);
    if (isSentinel(value) && !this.rules.keepsCodes)
      value = this.rules.required ? this.refuse(row, text.emptyCell) : NaN;
    else if (Math.abs(value) > this.largest) value = this.refuse(row, text.outOfRange);
    this.values[index] = value;
  }

  private readSpelled(row: Row): number {
    const cell = cellText(row, this.column);
    if (isMissing(cell)) return this.rules.required ? this.refuse(row, text.emptyCell) : NaN;
    const spelled = this.rules.spelled?.(cell);
    if (spelled !== undefined) return spelled;
    const withUnit = this.rules.unit && figureWithUnit(cell);
    const { '.': withPoint, ',': withComma } = markReadings(
      withUnit && withUnit.unit === this.rules.unit ? withUnit.figure : cell,
    );
    if (Number.isNaN(withPoint))
      return Number.isNaN(withComma) ? this.refuse(row, text.notNumber) : withComma;
    if (Number.isNaN(withComma) || withComma === withPoint) return withPoint;
    if (this.rules.small) return Math.abs(withPoint) < Math.abs(withComma) ? withPoint : withComma;
    if (this.decimal) return this.decimal === '.' ? withPoint : withComma;
    throw new Problem(text.ambiguousNumber, { file: this.table.sheet.name, line: row.line, cell });
  }

  private refuse(row: Row, cause: Message): number {
    const cell = cellText(row, this.column).slice(0, 40);
    this.faults.add(row, cause, { column: this.table.headings[this.column], cell });
    return NaN;
  }
}

const tableDecimalMark = memoise((table: Table) => decimalMarkOf(table.samples.flat()));

/** Collects a column of words as indices into its distinct words. */
export class WordReader implements CellReader {
  readonly words = [''];
  private index = new Uint32Array(FIRST_CAPACITY);
  private readonly known = new Map([['', 0]]);
  private lastWritten = '';
  private lastIndex = 0;

  readonly faults: Faults;

  constructor(
    private readonly table: Table,
    private readonly column: number,
    private readonly rules: { required?: boolean; most?: number } = {},
  ) {
    this.faults = new Faults(table.sheet.name);
  }

  read(row: Row, index: number): void {
    if (index === this.index.length) this.index = doubled(this.index);
    const { column } = this;
    const written = column < row.count ? row.text.slice(row.starts[column], row.ends[column]) : '';
    if (written !== this.lastWritten) {
      this.lastWritten = written;
      this.lastIndex = this.known.get(written) ?? this.learn(row);
    }
    if (this.rules.required && !this.lastIndex)
      this.faults.add(row, text.emptyCell, { column: this.table.headings[column] });
    this.index[index] = this.lastIndex;
  }

  /** Whether there were more distinct words than `most`, so that the column is incomplete. */
  get overflowed(): boolean {
    return this.words.length > (this.rules.most ?? Infinity);
  }

  private learn(row: Row): number {
    if (this.overflowed) return 0;
    // The apostrophe that keeps a spreadsheet from running a cell is not part of the word.
    // Nor is the .0 that one gives to a long code.
    const word = cellText(row, this.column).replace(/^'(?=[=+\-@])|(?<=^\d{8,})[.,]0$/, '');
    const number = this.known.get(word) ?? this.words.push(word) - 1;
    this.known.set(word, number).set(this.lastWritten, number);
    return number;
  }

  finish(length: number): WordColumn {
    return { words: this.words, index: this.index.slice(0, length) };
  }
}
