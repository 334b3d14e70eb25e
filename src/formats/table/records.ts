import { codesOf } from './codes';
import { emptyRow, HEAD_ROWS, valueText, type Sheet } from './sheet';

const ROWS_PER_PIECE = 2000;

/** Rows as one text, and where each of their cells ends. That takes a tenth of the memory of a string for each. */
interface Piece {
  text: string;
  ends: Uint32Array;
  width: number;
}

type About = Omit<Sheet, 'head' | 'scan'>;

/** Collects records as a sheet with a column for each key that one fills. A record's line is its number. */
export class RecordWriter {
  readonly #columns = new Map<string, number>();
  readonly #pieces: Piece[] = [];
  readonly #first: string[][] = [];
  #waiting: string[][] = [];

  add(record: Record<string, unknown>): void {
    const cells: string[] = [];
    for (const key in record) {
      if (record[key] === undefined) continue;
      if (!this.#columns.has(key)) this.#columns.set(key, this.#columns.size);
      cells[this.#columns.get(key)!] = valueText(record[key]);
    }
    if (this.#first.length < HEAD_ROWS) this.#first.push(cells);
    if (this.#waiting.push(cells) === ROWS_PER_PIECE) this.#pack();
  }

  #pack(): void {
    const width = this.#columns.size;
    const ends = new Uint32Array(width * this.#waiting.length);
    let [cell, length] = [0, 0];
    for (const cells of this.#waiting) {
      for (let column = 0; column < width; column++) ends[cell++] = length += cells[column]?.length ?? 0;
    }
    this.#pieces.push({ text: this.#waiting.map((cells) => cells.join('')).join(''), ends, width });
    this.#waiting = [];
  }

  sheet(about: About): Sheet {
    this.#pack();
    const [header, pieces] = [[...this.#columns.keys()], this.#pieces];
    const head = [header, ...this.#first.map((cells) => header.map((_, column) => cells[column] ?? ''))]
      .map((cells, line) => ({ cells, line }))
      .filter(({ cells }) => cells.some(Boolean));
    const scan: Sheet['scan'] = async (visit, progress) => {
      const row = { ...emptyRow(), count: header.length };
      pieces.forEach(({ text, ends, width }, at) => {
        Object.assign(row, { text, codes: codesOf(text, row.codes), line: at * ROWS_PER_PIECE });
        for (let first = 0, end = 0; first < ends.length; first += width) {
          for (let column = 0; column < row.count; column++) {
            row.starts[column] = end;
            row.ends[column] = end = column < width ? ends[first + column] : end;
          }
          row.line++;
          visit(row);
        }
        progress((at + 1) / pieces.length);
      });
    };
    return { ...about, head, scan };
  }
}

export function sheetOfRecords(about: About, records: readonly Record<string, unknown>[]): Sheet {
  const writer = new RecordWriter();
  for (const record of records) writer.add(record);
  return writer.sheet(about);
}
