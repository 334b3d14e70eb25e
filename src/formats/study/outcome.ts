import { sort } from 'd3';
import type { Import } from '../../core/measurements';
import { note, type Note } from '../../core/messages';
import { someNames } from '../../core/names';
import { columnsOf, type StationTable, type TraceTable } from '../../core/readings';
import { spansOf, type RowSpan } from '../../core/rows';
import { flagNotes, type Overlap, type Readings } from '../../measurements';
import { text } from '../text';

type Table = StationTable | TraceTable;

/** A table's stations or traces with their rows. A file that is read again comes last, so their order says nothing. */
function ownersOf(table: Table): { label: string; span: RowSpan }[] {
  const owners =
    'sites' in table
      ? spansOf(table.site).map((span) => ({ own: table.sites[table.site[span.start]], span }))
      : table.traces.map(({ start, end, ...own }) => ({ own, span: { start, end } }));
  const labelled = owners.map(({ own, span }) => ({
    label: JSON.stringify([sort(Object.entries(own), ([key]) => key), span.end - span.start]),
    span,
  }));
  return sort(labelled, ({ label }) => label);
}

function sameTable(ours: Table, theirs: Table): boolean {
  const partsOf = (table: Table): { labels: string; spans: RowSpan[]; columns: ArrayLike<number>[] } => {
    const [owners, measured] = [ownersOf(table), sort(columnsOf(table.values), ([name]) => name)];
    const names = [...measured.map(([name]) => name), ...sort(Object.keys(table.tags ?? {}))];
    return {
      labels: JSON.stringify([owners.map(({ label }) => label), names, 'sites' in table && table.directory]),
      spans: owners.map(({ span }) => span),
      columns: [
        table.time,
        ...('lat' in table ? [table.lat, table.lon] : []),
        ...measured.map(([, column]) => column),
      ],
    };
  };
  const [own, other] = [partsOf(ours), partsOf(theirs)];
  const sameRows = (column: ArrayLike<number>, at: number): boolean =>
    own.spans.every(({ start, end }, owner) => {
      const shift = other.spans[owner].start - start;
      for (let row = start; row < end; row++)
        if (!Object.is(column[row], other.columns[at][row + shift])) return false;
      return true;
    });
  return own.labels === other.labels && own.columns.every(sameRows);
}

export const sameReadings = (ours: Readings, theirs: Readings): boolean =>
  sameTable(ours.stations, theirs.stations) && sameTable(ours.traces, theirs.traces);

/** What became of an import's rows among the study's. `within` is what its files held twice on their own. */
export function outcomeNotes(
  { files }: Import,
  { before, after, within }: { before?: Readings; after: Readings; within: Overlap },
): Note[] {
  const notes: Note[] = [];
  const tell = (message: Note, count: number, names: string[] = []): void => {
    if (count > 0) notes.push(note(message, { count, ...(names.length && { names: someNames(names) }) }));
  };
  const grown = (what: keyof Overlap): number =>
    within[what] + Math.max(0, after.overlap[what] - (before?.overlap[what] ?? 0));
  tell(text.repeatedRows, grown('repeated'));
  tell(text.replacedRows, grown('replaced'));

  const sites = files.flatMap(({ stations }) => stations?.sites ?? []);
  const traces = new Set(files.flatMap((file) => file.traces?.traces.map(({ id }) => id) ?? []));
  const present = new Set(after.stations.sites.map(({ id }) => id));
  const removed = [...new Set(sites.flatMap(({ id, name }) => (present.has(id) ? [] : name)))];
  tell(text.stillRemoved, removed.length, removed);
  if (files.some(({ stations }) => stations)) {
    const unplaced = after.stations.sites.filter(({ lat }) => Number.isNaN(lat)).map(({ name }) => name);
    tell(text.unplacedStations, unplaced.length, unplaced);
  }
  for (const { log, track, count } of after.joins) {
    if (traces.has(log) || traces.has(track)) notes.push(note(text.joined, { log, track, count }));
  }
  const brought = new Set([...traces, ...sites.map(({ id }) => id)]);
  const flags = after.flags.filter(({ owner }) => brought.has(owner));
  let unplaced = 0;
  for (const { id, start, end } of after.traces.traces) {
    for (let row = start; traces.has(id) && row < end; row++)
      if (Number.isNaN(after.traces.lat[row])) unplaced++;
  }
  for (const { column, kept, count } of flags) if (column === 'position' && !kept) unplaced -= count;
  tell(text.unplacedRows, unplaced);
  return [...notes, ...flagNotes(flags)];
}
