import { least } from 'd3';
import { DAY } from '../../core/time';
import { mostly, samplesOf, type Table } from './header';
import { plainName, type Heading } from './heading';
import { cellText, type Row } from './sheet';
import { DATE_ORDERS, emptyStamp, offsetOf, readStamp, type DateOrder } from './stamps';

/** Where a table keeps its time. */
export interface TimeColumns {
  columns: number[];
  /** Writes a row's time as one text, where it is spread over several columns. */
  join?: (row: Row) => string;
  /** The zone or offset that the headings, the title or a column names. */
  zone?: string;
  order?: DateOrder;
  hourEnding?: boolean;
}

const isClock = (cell: string): boolean =>
  /^(?:午前|午後)?\s*\d{1,2}(?:[:時][\d:.,分秒]*|\.\d\d\.\d\d|(?=\s*[ap]m))\s*(?:[ap]\.?m\.?)?\s*(?:[a-z]{1,4})?(?:[+-][\d:]+)?$/i.test(
    cell.normalize('NFKC'),
  );

function stampOf(cell: string): ReturnType<typeof emptyStamp> | undefined {
  const stamp = emptyStamp();
  return readStamp(cell, stamp) ? stamp : undefined;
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

function spreadOf(
  table: Table,
  headings: readonly Heading[],
): Pick<TimeColumns, 'columns' | 'join'> | undefined {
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

  const date = dates.at(0);
  const dateColumns = date === undefined ? inParts && [year, month, day] : [date];
  if (!dateColumns) {
    // Its cells are no times, which reading them will show row by row.
    const claimed =
      named.at(0) ?? all.find((column) => headings[column].rank < 0 && headings[column].role === 'time');
    return claimed === undefined ? undefined : { columns: [claimed] };
  }
  const clock =
    named.find((column) => !dates.includes(column)) ??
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
  const [inColumn] = zones.size === 1 ? zones : [];
  // A title's "Exported 12:00 UTC" says nothing about the rows.
  const inTitle = /(?:time ?zone|times? (?:are|in)|all data|タイムゾーン|時刻は)(.{0,30})/i.exec(
    table.preamble,
  )?.[1];
  const pattern = /dd.?mm.?yy|mm.?dd.?yy|yy.?mm.?dd/i.exec(written)?.[0].toLowerCase();
  return {
    ...spread,
    zone:
      zoneIn(written) ??
      headings[spread.columns[0]].unit
        ?.match(/^[+-]\d\d:?\d\d$|^[A-Z]{3,4}$/)
        ?.find((zone) => !Number.isNaN(offsetOf(zone))) ??
      (inColumn && (Number.isNaN(offsetOf(inColumn)) ? zoneIn(inColumn) : inColumn)) ??
      zoneIn(inTitle ?? ''),
    order: DATE_ORDERS.find((order) => order[0] === pattern?.[0]),
    hourEnding:
      /(?:hour|time|period)end|endofhour|^end(?:time|date)/.test(plainName(written)) ||
      /hour.ending/i.test(table.preamble) ||
      undefined,
  };
}
