import { POLLUTANTS } from './pollutants';
import type { Columns, Trace, TraceTable, WordColumn } from './readings';
import { mapValues } from './records';

/** Rows on their way into a study. `series` numbers each row's station or trace. */
export interface Rows {
  series: Uint32Array;
  time: Float64Array;
  /** Rows of stations have no position of their own. */
  lat?: Float64Array;
  lon?: Float64Array;
  values: Columns;
  tags?: Record<string, WordColumn>;
}

type Numbers = Float32Array | Float64Array | Uint32Array | Int32Array | Uint8Array;

/** The numbers from 0 up to `count` that pass a test. */
export function rowsWhere(count: number, passes: (row: number) => boolean): Uint32Array {
  const rows = new Uint32Array(count);
  let found = 0;
  for (let row = 0; row < count; row++) if (passes(row)) rows[found++] = row;
  return rows.slice(0, found);
}

/** A copy of a column's values at some rows. */
export function takeRows<Values extends Numbers>(column: Values, rows: ArrayLike<number>): Values {
  const taken = new (column.constructor as new (length: number) => Values)(rows.length);
  for (let i = 0; i < rows.length; i++) taken[i] = column[rows[i]];
  return taken;
}

/** The rows at these indices, in their order. */
export function rowsAt(rows: Rows, order: ArrayLike<number>): Rows {
  const take = <Column extends Numbers>(column: Column): Column => takeRows(column, order);
  return {
    series: take(rows.series),
    time: take(rows.time),
    lat: rows.lat && take(rows.lat),
    lon: rows.lon && take(rows.lon),
    values: mapValues(rows.values, take),
    tags: mapValues(rows.tags, ({ words, index }) => ({ words, index: take(index) })),
  };
}

/** One after another. A column that a part lacks is missing there. */
export function concatRows(all: readonly Rows[]): Rows {
  const parts = all.filter((part) => part.time.length);
  if (parts.length <= 1) return parts[0] ?? all[0];
  const length = parts.reduce((total, part) => total + part.time.length, 0);
  const join = <Column extends Numbers>(whole: Column, pick: (part: Rows) => Numbers | undefined): Column => {
    let at = 0;
    for (const part of parts) {
      whole.set(pick(part) ?? [], at);
      at += part.time.length;
    }
    return whole;
  };
  const joinWords = (name: string): WordColumn => {
    const words = [...new Set(['', ...parts.flatMap((part) => part.tags?.[name]?.words ?? [])])];
    const numbers = new Map(words.map((word, number) => [word, number]));
    const index = join(new Uint32Array(length), ({ tags }) => {
      const renumbered = tags?.[name]?.words.map((word) => numbers.get(word) ?? 0);
      return renumbered && tags?.[name].index.map((word) => renumbered[word]);
    });
    return { words, index };
  };
  const named = <Column>(
    keys: (part: Rows) => object,
    make: (name: string) => Column,
  ): Record<string, Column> =>
    Object.fromEntries(
      [...new Set(parts.flatMap((part) => Object.keys(keys(part))))].map((name) => [name, make(name)]),
    );
  return {
    series: join(new Uint32Array(length), (part) => part.series),
    time: join(new Float64Array(length), (part) => part.time),
    lat: parts[0].lat && join(new Float64Array(length), (part) => part.lat),
    lon: parts[0].lon && join(new Float64Array(length), (part) => part.lon),
    values: named(
      (part) => part.values,
      (name) => join(new Float32Array(length).fill(NaN), (part) => part.values[name]),
    ),
    tags: named((part) => part.tags ?? {}, joinWords),
  };
}

/** By series and then time; rows that tie keep their order. */
export function sortRows(rows: Rows): Rows {
  const { series, time } = rows;
  const length = time.length;
  let sorted = true;
  let count = length ? series[0] + 1 : 0;
  for (let row = 1; row < length; row++) {
    if (series[row] === series[row - 1] ? time[row] < time[row - 1] : series[row] < series[row - 1])
      sorted = false;
    if (series[row] >= count) count = series[row] + 1;
  }
  if (sorted) return rows;
  const next = new Uint32Array(count + 1);
  for (let row = 0; row < length; row++) next[series[row] + 1]++;
  for (let one = 1; one <= count; one++) next[one] += next[one - 1];
  const order = new Uint32Array(length);
  for (let row = 0; row < length; row++) order[next[series[row]]++] = row;
  for (let one = 0; one < count; one++) {
    const run = order.subarray(one ? next[one - 1] : 0, next[one]);
    let at = 1;
    while (at < run.length && time[run[at]] >= time[run[at - 1]]) at++;
    if (at < run.length) run.sort((a, b) => time[a] - time[b] || a - b);
  }
  return rowsAt(rows, order);
}

export interface RowSpan {
  start: number;
  end: number;
}

/** The rows of each series that has any, in sorted rows. */
export function spansOf(series: Uint32Array): RowSpan[] {
  const spans: RowSpan[] = [];
  for (let start = 0, end = 1; start < series.length; end++) {
    if (end < series.length && series[end] === series[start]) continue;
    spans.push({ start, end });
    start = end;
  }
  return spans;
}

/** The middle one of a span's steps in time, judged from at most a thousand. NaN where it has none. */
export function typicalStep(time: Float64Array, { start, end }: RowSpan): number {
  const steps: number[] = [];
  for (let row = start + 1; row < end && steps.length < 1000; row++) {
    if (time[row] > time[row - 1]) steps.push(time[row] - time[row - 1]);
  }
  return Float64Array.from(steps).sort()[(steps.length - 1) >> 1] ?? NaN;
}

export function hasValue(column: Float32Array | Float64Array | undefined, { start, end }: RowSpan): boolean {
  if (column) for (let row = start; row < end; row++) if (!Number.isNaN(column[row])) return true;
  return false;
}

export const measuresAir = (values: Columns, span: RowSpan): boolean =>
  POLLUTANTS.some((pollutant) => hasValue(values[pollutant], span));

export function rowsOfTraces(table: TraceTable, numberOf = (_: Trace, at: number): number => at): Rows {
  const series = new Uint32Array(table.time.length);
  table.traces.forEach((trace, at) => series.fill(numberOf(trace, at), trace.start, trace.end));
  return { ...table, series };
}
