import { bisectLeft, range } from 'd3';
import { note, type Note } from '../../core/messages';
import { codeOf, freeId } from '../../core/names';
import { columnsOf, type Trace, type TraceTable } from '../../core/readings';
import { sortRows, spansOf } from '../../core/rows';
import { dayNumber, HOUR, isoMinute, wallClock } from '../../core/time';
import { coalesce, type Overlap } from '../../measurements';
import type { TraceBatch } from '../table/batch';
import { text } from '../text';
import { splitLog } from './split';
import { AND } from './together';

/** A trace of the study, or one that a file brings. */
interface Piece extends Trace {
  rows: TraceTable;
  /** A file of this import spells out its id. */
  named: boolean;
  /** The local time of its start, where its id ends in that. */
  dated?: string;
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

/** A batch's rows in order, and its traces under the ids that the file gives them. */
export function piecesOf(
  batch: TraceBatch,
  zones: readonly string[],
  { notes, overlap }: { notes: Note[]; overlap: Overlap },
): { table: TraceTable; pieces: Piece[] } {
  const sorted = coalesce(sortRows(batch.rows), { spread: batch.channelSpread, overlap });
  const { series, time, lat, lon, values, tags } = sorted;
  const rows: TraceTable = { traces: [], time, lat: lat!, lon: lon!, values, tags, units: batch.units };
  const pieces = spansOf(series).flatMap((span): Piece[] => {
    const [name, zone] = [batch.traces[series[span.start]], zones[series[span.start]]];
    const outings = name.named ? [span] : splitLog(sorted, span, zone);
    if (outings.length === 1) return [{ ...name, ...span, rows }];
    notes.push(note(text.split, { file: batch.file, count: outings.length }));
    return outings.map((outing) => {
      const started = isoMinute(wallClock(zone)(time[outing.start])).replace('T', ' ');
      return { ...name, id: `${name.id} ${started}`, ...outing, rows, dated: started };
    });
  });
  return { table: { ...rows, traces: pieces.map(traceOf) }, pieces };
}

const traceOf = ({ rows: _rows, named: _named, dated: _dated, ...trace }: Piece): Trace => trace;

type Known = Piece & { given: Trace };

const daysOf = (piece: Piece, margin = 0): number[] =>
  range(dayNumber(from(piece) - margin), dayNumber(until(piece) + margin) + 1);

/** Gives each new trace the id of the one that it repeats or continues, or else one of its own. */
export class TraceIds {
  /** By each day that they reach or nearly reach, so that a campaign's traces are not all compared with each other. */
  readonly #known = new Map<number, Known[]>();
  readonly #copies = new Map<string, number>();
  readonly #taken: Set<string>;
  readonly #removed: ReadonlySet<string>;

  /** The ids of removed traces and undone imports stay `taken`, since those can be brought back. */
  constructor(held: readonly TraceTable[], taken: Iterable<string>, removed: ReadonlySet<string>) {
    this.#taken = new Set([...taken, ...removed]);
    this.#removed = removed;
    for (const rows of held) {
      for (const trace of rows.traces.filter(({ id }) => !removed.has(id)))
        this.#learn({ ...trace, rows, named: false, given: trace });
    }
  }

  /** The traces of a corrected file keep the ids and sensors that edits know them by. */
  assign(pieces: readonly Piece[], corrected: readonly Trace[] = []): Trace[] {
    const traces = pieces.map((piece, at): Trace => {
      const before = corrected.length === pieces.length ? corrected[at] : undefined;
      const twin =
        before?.id.includes(piece.dated ?? '') && !this.#removed.has(before.id)
          ? before
          : this.#twinOf(piece);
      const id = twin?.id ?? this.#freeId(piece.id);
      this.#taken.add(id);
      const sensor = piece.sensor ?? (twin ?? before)?.sensor;
      return { ...traceOf(piece), id, ...(sensor && { sensor }) };
    });
    pieces.forEach((piece, at) => this.#learn({ ...piece, given: traces[at] }));
    return traces;
  }

  #learn(piece: Known): void {
    for (const day of daysOf(piece, HOUR))
      this.#known
        .set(day, this.#known.get(day) ?? [])
        .get(day)!
        .push(piece);
  }

  /** Every folder of a campaign may hold a log.csv, so the count goes on from the last. */
  #freeId(id: string): string {
    const free = freeId(id, (name) => this.#taken.has(name), this.#copies.get(id));
    if (free !== id) this.#copies.set(id, (this.#copies.get(id) ?? 2) + 1);
    return free;
  }

  #twinOf(piece: Piece): Trace | undefined {
    const near = new Set(daysOf(piece).flatMap((day) => this.#known.get(day) ?? []));
    const alike = [...near].filter(
      (other) =>
        (!piece.sensor ||
          [other.sensor ?? '', ...(other.sensor?.split(AND) ?? [])]
            .map(codeOf)
            .includes(codeOf(piece.sensor))) &&
        (continues(piece, other) || repeats(piece, other)),
    );
    // Two ids that files of this import spell out are two traces, however alike.
    return (alike.find(({ id }) => id === piece.id) ?? alike.find(({ named }) => !named || !piece.named))
      ?.given;
  }
}
