import { least } from 'd3';
import { DAY, MINUTE } from '../../core/time';
import { codesOf } from './codes';
import { mostly, samplesOf, titleFact, type Table } from './header';
import { plainName, readHeading, type Heading } from './heading';
import { cellText, type Row } from './sheet';
import { DATE_ORDERS, emptyStamp, offsetOf, readIsoStamp, readStamp, type DateOrder } from './stamps';

/** Where a table keeps its time. */
export interface TimeColumns {
  columns: number[];
  /** Writes a row's time as one text, where it is spread over several columns. */
  join?: (row: Row) => string;
  /** The zone or offset that the headings, the title or a column names. */
  zone?: string;
  order?: DateOrder;
  hourEnding?: boolean;
  /** The clocks are never put forward for summer. */
  standardTime?: boolean;
  /** The rows give only a clock, or the seconds since a start, and the titles give the rest. */
  start?: 'date' | 'instant';
  /** Milliseconds ahead of UTC, where a column gives each row's. */
  offsetIn?: (row: Row) => number;
}

type Spread = Pick<TimeColumns, 'columns' | 'join' | 'start'>;

const isClock = (cell: string): boolean =>
  /^(?:午前|午後)?\s*\d{1,2}(?:[:時][\d:.,分秒]*|\.\d\d\.\d\d|(?=\s*[ap]m))\s*(?:[ap]\.?m\.?)?\s*(?:[a-z]{1,4})?(?:[+-][\d:]+)?$/i.test(
    cell.normalize('NFKC'),
  );

const spare = new Uint8Array(64);

function stampOf(cell: string): ReturnType<typeof emptyStamp> | undefined {
  const stamp = emptyStamp();
  const codes = codesOf(cell, spare);
  return readIsoStamp(codes, 0, cell.length, stamp) || readStamp(cell, stamp) ? stamp : undefined;
}

/** An hour alone, hhmm, hhmmss, 9.30 or a spreadsheet's fraction of a day, as a clock. */
function clockText(cell: string): string {
  if (/^\d{1,2}$/.test(cell)) return `${cell}:00`;
  if (/^\d{3,6}$/.test(cell)) return cell.replaceAll(/\B(?=(?:\d\d)+$)/g, ':');
  if (!/^0[.,]\d+$/.test(cell)) return cell || '?:?';
  return new Date(Math.round(Number(cell.replace(',', '.')) * 86_400) * 1000).toISOString().slice(11, 19);
}

const ZONE_IN_TEXT =
  /(?:utc|gmt)(?:\s?[+-]\d{1,2}(?::?\d\d)?)?|jst|\b(?:Africa|America|Asia|Australia|Europe|Pacific)\/[\w/]+/i;

function zoneIn(words: string): string | undefined {
  return ZONE_IN_TEXT.exec(words.replace(/日本(?:標準)?時/, 'JST'))?.[0];
}

const startDate = (table: Table): string | undefined =>
  titleFact(table, 'start date', 'test start date', 'date', '日付', '測定日');

/** Whether the rows count from a start that the titles give, so that those under other titles cannot join them. */
export function isDatedByTitle(table: Table): boolean {
  const headings = table.headings.map((written) => readHeading(written, table.sheet.conventions));
  return !!spreadOf(table, headings)?.start;
}

/** A clock, or the seconds elapsed, in the rows of a log whose titles say when it began. */
function fromTitles(table: Table, headings: readonly Heading[]): Spread | undefined {
  const [date, clock] = [startDate(table), titleFact(table, 'start time', 'test start time')];
  if (!date || !stampOf(date)) return undefined;
  const column = headings.findIndex(
    ({ role }, at) => role === 'time' && mostly(samplesOf(table, at).slice(0, 3), isClock),
  );
  if (column >= 0)
    return { columns: [column], join: (row) => `${date} ${cellText(row, column) || '?:?'}`, start: 'date' };
  const elapsed = headings.findIndex(
    ({ role, unit }) => role === 'elapsed' && /^s(?:ec|ecs|econds)?$/i.test(unit ?? ''),
  );
  return elapsed >= 0 && clock
    ? { columns: [elapsed], join: () => `${date} ${clock}`, start: 'instant' }
    : undefined;
}

function spreadOf(table: Table, headings: readonly Heading[]): Spread | undefined {
  const all = headings.map((_, column) => column);
  const cells = (column: number): string[] => samplesOf(table, column).slice(0, 30);
  const find = (role: string): number | undefined => all.find((column) => headings[column].role === role);
  const named = all.filter((column) => headings[column].role === 'time' && cells(column).length);
  const isWrittenDate = (cell: string): boolean => /\d[-/年]|\d\.\d+\./.test(cell) && !!stampOf(cell);
  let dates = named.filter((column) => mostly(cells(column), (cell) => !!stampOf(cell) && !isClock(cell)));
  const [year, month, day, hour, minute, second] = ['year', 'month', 'day', 'hour', 'minute', 'second'].map(
    find,
  );
  const inParts = year !== undefined && month !== undefined && day !== undefined;
  if (!dates.length && !inParts) {
    const unnamed = all.filter((column) => !headings[column].role || column === day);
    dates = unnamed.filter((column) => mostly(cells(column), isWrittenDate));
  }
  const hasClock = (column: number): boolean =>
    cells(column).some((cell) => {
      const stamp = stampOf(cell);
      return !!stamp && (stamp.clock > 0 || stamp.date % DAY > 0 || !Number.isNaN(stamp.offset));
    });
  const isZoned = (column: number): boolean =>
    !!zoneIn(table.headings[column]) || Number.isFinite(stampOf(cells(column)[0])?.offset);
  const preference = (column: number): number => headings[column].rank - (isZoned(column) ? 100 : 0);
  const whole = least(dates.filter(hasClock), preference);
  if (whole !== undefined) return { columns: [whole] };

  const date = least(dates, (column) => (isZoned(column) ? 0 : 1));
  const dateColumns = date === undefined ? inParts && [year, month, day] : [date];
  if (!dateColumns) {
    // Its cells are no times, which reading them will show row by row.
    const claimed =
      named.at(0) ?? all.find((column) => headings[column].rank < 0 && headings[column].role === 'time');
    return fromTitles(table, headings) ?? (claimed === undefined ? undefined : { columns: [claimed] });
  }
  // A table may give both a local and a universal date, each with its clock.
  const zoneOf = (column?: number): string | undefined =>
    zoneIn(table.headings[column ?? -1] ?? '')?.toLowerCase();
  const clocks = named.filter(
    (column) =>
      !dates.includes(column) && mostly(cells(column), (cell) => /^(?:午|\d)/.test(cell.normalize('NFKC'))),
  );
  const clock =
    least(clocks, (column) => (zoneOf(column) === zoneOf(date) ? 0 : 1)) ??
    hour ??
    all.find((column) => !headings[column].role && mostly(cells(column), isClock));
  const clockColumns = [clock, ...(clock === hour ? [minute, second] : [])].filter((at) => at !== undefined);
  const part = (row: Row, columns: number[], mark: string): string =>
    columns.map((column) => cellText(row, column)).join(mark);
  const join = (row: Row): string => {
    const written = part(row, dateColumns, '-').replace(/[T ]0?0:00(?::00(?:\.0+)?)?$/, '');
    return clock === undefined ? written : `${written} ${clockText(part(row, clockColumns, ':'))}`;
  };
  return { columns: [...dateColumns, ...clockColumns], join };
}

/** Finds the time: in one column, as a date and a clock or an hour, or as year, month, day and hour. */
export function findTime(table: Table, headings: readonly Heading[]): TimeColumns | undefined {
  const spread = spreadOf(table, headings);
  if (!spread) return undefined;
  const written = spread.columns.map((column) => table.headings[column].normalize('NFKC')).join(' ');
  const zoneColumn = headings.findIndex(({ role }) => role === 'zone');
  const zones = new Set(zoneColumn < 0 ? [] : samplesOf(table, zoneColumn));
  const inMinutes = /^min/i.test(headings[zoneColumn]?.unit ?? '');
  const offsetIn = (cell: string): number => (inMinutes ? Number(cell || NaN) * MINUTE : offsetOf(cell));
  const [inColumn] = zones.size === 1 ? zones : [];
  const hasOffsets =
    zones.size > 0 && !zoneIn(written) && [...zones].every((cell) => !Number.isNaN(offsetIn(cell)));
  const titles = table.titles.flat().join(' ');
  // A title's "Exported 12:00 UTC" says nothing about the rows.
  const inTitle = /(?:time ?zone|times? (?:are|in)|all data|タイムゾーン|時刻は)(.{0,30})/i.exec(titles)?.[1];
  const pattern = /dd.?mm.?yy|mm.?dd.?yy|yy.?mm.?dd/i.exec(written)?.[0].toLowerCase();
  return {
    ...spread,
    zone:
      zoneIn(written) ??
      headings[spread.columns[0]].unit
        ?.match(/^[+-]\d\d:?\d\d$|^[A-Z]{3,4}$/)
        ?.find((zone) => !Number.isNaN(offsetOf(zone))) ??
      (inColumn && !hasOffsets ? zoneIn(inColumn) : undefined) ??
      zoneIn(inTitle ?? ''),
    offsetIn: hasOffsets ? (row) => offsetIn(cellText(row, zoneColumn)) : undefined,
    standardTime: /(?<![a-z])lst(?![a-z])|standard time/i.test(`${written} ${inTitle ?? ''}`),
    order: DATE_ORDERS.find((order) => order[0] === pattern?.[0]) ?? table.sheet.conventions?.dateOrder,
    hourEnding:
      /(?:hour|time|period)end|endofhour|^end(?:time|date)/.test(plainName(written)) ||
      /hour.ending/i.test(titles) ||
      undefined,
  };
}
