import { Problem } from '../../core/problem';
import { DAY, HOUR, isoDate, SECOND } from '../../core/time';
import { text } from '../text';
import { doubled, FIRST_CAPACITY } from './cells';
import { codesOf } from './codes';
import { cellText, cellTexts, type Row } from './sheet';
import { DATE_ORDERS, dateInOrder, emptyStamp, readIsoStamp, readStamp, type DateOrder } from './stamps';
import type { TimeColumns } from './time-columns';

/** Times as they were read. Where `local` is 1, the time is a wall clock that waits for its zone. */
export interface Times {
  time: Float64Array;
  local: Uint8Array;
}

/** Collects a table's times. The order of day and month is settled at the end, from all of its dates. */
export class TimeReader {
  private time = new Float64Array(FIRST_CAPACITY);
  private local = new Uint8Array(FIRST_CAPACITY);
  /** The packed fields of the dates that wait for their order. */
  private fields = new Uint32Array(FIRST_CAPACITY);
  private readonly unordered = new Map<number, { line: number; cell: string }>();
  private readonly stamp = emptyStamp();
  private codes: Uint8Array = new Uint8Array();
  private sawHourZero = false;
  private sawHour24 = false;
  private firstClock = NaN;
  private lastClock = 0;

  constructor(
    private readonly file: string,
    private readonly where: TimeColumns,
    /** An empty cell is then a time of NaN. */
    private readonly optional = false,
  ) {}

  written(row: Row): string {
    return this.where.join?.(row) ?? cellText(row, this.where.columns[0]);
  }

  /** False where the row has no time that can be read. */
  read(row: Row, index: number): boolean {
    const { stamp } = this;
    const column = this.where.columns[0];
    if (
      this.where.join ||
      column >= row.count ||
      !readIsoStamp(row.codes, row.starts[column], row.ends[column], stamp)
    ) {
      const cell = this.written(row);
      this.codes = codesOf(cell, this.codes);
      if (this.optional && !cell && cellTexts(row).some(Boolean))
        Object.assign(stamp, { date: 0, clock: NaN, offset: 0 });
      else if (!readIsoStamp(this.codes, 0, cell.length, stamp) && !readStamp(cell, stamp)) return false;
    }
    if (this.where.start && !this.countOn(row)) return false;
    if (this.where.offsetIn && Number.isNaN(stamp.offset)) stamp.offset = this.where.offsetIn(row);
    if (index === this.time.length) {
      [this.time, this.local, this.fields] = [doubled(this.time), doubled(this.local), doubled(this.fields)];
    }
    const waits = Number.isNaN(stamp.date);
    if (waits) {
      this.fields[index] = stamp.fields;
      if (!this.unordered.has(stamp.fields))
        this.unordered.set(stamp.fields, { line: row.line, cell: this.written(row) });
    }
    const local = Number.isNaN(stamp.offset);
    this.local[index] = local ? 1 : 0;
    this.time[index] = (waits ? 0 : stamp.date) + stamp.clock - (local ? 0 : stamp.offset);
    if (stamp.clock === DAY) this.sawHour24 = true;
    else if (stamp.clock < HOUR) this.sawHourZero = true;
    if (index === 0) this.firstClock = stamp.clock;
    return true;
  }

  /** Moves the stamp on from the start that the titles give: by the seconds elapsed, or by the midnights passed. */
  private countOn(row: Row): boolean {
    const { stamp, where } = this;
    if (where.start === 'instant') {
      stamp.clock += Number(cellText(row, where.columns[0]).replace(',', '.') || NaN) * SECOND;
    } else {
      stamp.clock += Math.max(0, Math.round((this.lastClock - stamp.clock) / DAY)) * DAY;
      this.lastClock = stamp.clock;
    }
    return !Number.isNaN(stamp.clock);
  }

  /** Whether days run from hour 1 to hour 24, as they do where a stamp marks the end of its hour. */
  get countsHoursFromOne(): boolean {
    return this.sawHour24 && !this.sawHourZero && this.firstClock === HOUR;
  }

  /** Whether some date was written in a way that depends on the order of day and month. */
  get needsOrder(): boolean {
    return this.unordered.size > 0;
  }

  finish(length: number, given?: DateOrder, fallback?: DateOrder): Times {
    const time = this.time.slice(0, length);
    if (this.needsOrder) {
      const order = this.order(given, this.where.order ?? fallback);
      for (let row = 0; row < length; row++)
        if (this.fields[row]) time[row] += dateInOrder(this.fields[row], order);
    }
    return { time, local: this.local.slice(0, length) };
  }

  /** `usual` settles only what the dates leave open, since a spreadsheet may have rewritten them under their heading. */
  private order(given?: DateOrder, usual?: DateOrder): DateOrder {
    let fitting: readonly DateOrder[] = given ? [given] : DATE_ORDERS;
    for (const [fields, place] of this.unordered) {
      fitting = fitting.filter((order) => !Number.isNaN(dateInOrder(fields, order)));
      if (!fitting.length) throw new Problem(text.mixedDates, { file: this.file, ...place });
    }
    if (usual && fitting.includes(usual)) return usual;
    // 13/04/24, 14/04/24 and 15/04/24 are days in a row, and not the 24th of three Aprils.
    const distinct = (order: DateOrder, part: 'getUTCFullYear' | 'getUTCDate'): number =>
      new Set(Array.from(this.unordered.keys(), (fields) => new Date(dateInOrder(fields, order))[part]()))
        .size;
    const likely = fitting.filter(
      (order) => distinct(order, 'getUTCFullYear') < 3 || distinct(order, 'getUTCDate') > 1,
    );
    if (likely.length) fitting = likely;
    for (const [fields, place] of this.unordered) {
      const dates = [...new Set(fitting.map((order) => dateInOrder(fields, order)))];
      if (dates.length === 1) continue;
      const [one, other] = dates.map(isoDate);
      throw new Problem(text.ambiguousDate, { file: this.file, ...place, one, other });
    }
    return fitting[0];
  }
}
