import type { Import } from '../../core/measurements';
import { note, type Note } from '../../core/messages';
import { someNames } from '../../core/names';
import { columnsOf, type StationTable, type TraceTable } from '../../core/readings';
import { flagNotes, type Overlap, type Readings } from '../../measurements';
import { text } from '../text';

function sameTable(ours: StationTable | TraceTable, theirs: StationTable | TraceTable): boolean {
  const partsOf = (table: StationTable | TraceTable): [string, ArrayLike<number>[]] => {
    const measured = columnsOf(table.values).toSorted(([a], [b]) => a.localeCompare(b));
    const [labels, own] =
      'sites' in table
        ? [[table.sites, table.directory], [table.site]]
        : [table.traces, [table.lat, table.lon]];
    const names = [...measured.map(([name]) => name), ...Object.keys(table.tags ?? {})];
    return [
      JSON.stringify([labels, names, table.time.length]),
      [table.time, ...own, ...measured.map(([, column]) => column)],
    ];
  };
  const [[labels, columns], [otherLabels, others]] = [partsOf(ours), partsOf(theirs)];
  return (
    labels === otherLabels &&
    columns.every((column, at) => {
      for (let row = 0; row < column.length; row++)
        if (!Object.is(column[row], others[at][row])) return false;
      return true;
    })
  );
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
