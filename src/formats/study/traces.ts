import { bisectLeft } from 'd3';
import { note, type Note } from '../../core/messages';
import { columnsOf, type Trace, type TraceTable } from '../../core/readings';
import { HOUR, isoMinute, wallClock } from '../../core/time';
import type { TraceBatch, TraceName } from '../table/batch';
import { text } from '../text';
import { coalesce } from './coalesce';
import { freeId } from './names';
import { concatRows, sortRows, spansOf, type Rows, type Span } from './rows';
import { splitLog } from './split';

/** A trace of the study, or one that a file brings. */
interface Piece extends TraceName, Span {
  rows: Rows;
}

const from = (piece: Piece): number => piece.rows.time[piece.start];
const until = (piece: Piece): number => piece.rows.time[piece.end - 1];

/** Whether most of the shorter piece is in the other too, as in a second copy or a longer export of one log. */
function repeats(a: Piece, b: Piece): boolean {
  if (from(a) > until(b) || from(b) > until(a)) return false;
  const [short, long] = a.end - a.start < b.end - b.start ? [a, b] : [b, a];
  const pairs = [
    [short.rows.lat, long.rows.lat],
    [short.rows.lon, long.rows.lon],
    ...columnsOf(short.rows.values).map(([name, column]) => [column, long.rows.values[name]]),
  ];
  const same = (row: number, other: number): boolean => {
    const gaps = pairs.map(([ours, theirs]) => (ours?.[row] ?? NaN) - (theirs?.[other] ?? NaN));
    return !gaps.some(Boolean) && (gaps.includes(0) || a.id === b.id);
  };
  const stride = Math.ceil((short.end - short.start) / 50);
  let [tried, found] = [0, 0];
  for (let row = short.start; row < short.end; row += stride, tried++) {
    const time = short.rows.time[row];
    let other = bisectLeft(long.rows.time, time, long.start, long.end);
    while (other < long.end && long.rows.time[other] === time && !same(row, other)) other++;
    if (other < long.end && long.rows.time[other] === time) found++;
  }
  return found >= tried / 2 && (found > 1 || a.id === b.id || long.end - long.start === 1);
}

/** Whether a named trace goes on where its namesake stopped, as when a table comes in two files. */
function continues(piece: Piece, known: Piece): boolean {
  const gap = Math.max(from(piece) - until(known), from(known) - until(piece));
  return piece.named && piece.id === known.id && piece.person === known.person && gap >= 0 && gap <= HOUR;
}

function piecesOf(batch: TraceBatch, zones: readonly string[], notes: Note[]): Piece[] {
  const rows = coalesce(sortRows(batch.rows), notes, { spread: batch.channelSpread });
  return spansOf(rows.series).flatMap((span) => {
    const [name, zone] = [batch.traces[rows.series[span.start]], zones[rows.series[span.start]]];
    const outings = name.named ? [span] : splitLog(rows, span, zone);
    if (outings.length === 1) return [{ ...name, ...span, rows }];
    notes.push(note(text.split, { file: batch.file, count: outings.length }));
    return outings.map((outing) => {
      const started = isoMinute(wallClock(zone)(rows.time[outing.start])).replace('T', ' ');
      return { ...name, id: `${name.id} ${started}`, ...outing, rows };
    });
  });
}

/** Adds batches, each with the zones of its traces, to a table that has nothing set aside. */
export function mergeTraces(
  table: TraceTable,
  batches: readonly [TraceBatch, zones: string[]][],
  notes: Note[],
): TraceTable {
  const held: Rows = { ...table, series: new Uint32Array(table.time.length) };
  const known = table.traces.map((trace, number) => ({ ...trace, named: false, rows: held, number }));
  const names: Omit<Trace, 'start' | 'end'>[] = [...table.traces];
  const ids = new Set(names.map(({ id }) => id));
  const parts = [held];
  for (const [batch, zones] of batches) {
    const pieces = piecesOf(batch, zones, notes).map((piece) => {
      // Two ids that files of this import spell out are two traces, however alike.
      const alike = known.filter((other) => continues(piece, other) || repeats(piece, other));
      const twin =
        alike.find(({ id }) => id === piece.id) ?? alike.find(({ named }) => !named || !piece.named);
      if (twin) return { ...piece, number: twin.number };
      const { person, route } = piece;
      const id = freeId(piece.id, (taken) => ids.has(taken));
      ids.add(id);
      return { ...piece, number: names.push({ id, ...(person && { person }), ...(route && { route }) }) - 1 };
    });
    for (const piece of pieces) known.push(piece);
    if (pieces.length) parts.push(pieces[0].rows);
  }
  for (const { rows, number, start, end } of known) rows.series.fill(number, start, end);
  const whole = sortRows(concatRows(parts));
  const rows = known.length > names.length ? coalesce(whole, notes) : whole;
  return {
    traces: spansOf(rows.series).map((span) => ({ ...names[rows.series[span.start]], ...span })),
    time: rows.time,
    lat: rows.lat ?? table.lat,
    lon: rows.lon ?? table.lon,
    values: rows.values,
    tags: rows.tags,
    units: Object.assign({}, table.units, ...batches.map(([batch]) => batch.units)),
  };
}
