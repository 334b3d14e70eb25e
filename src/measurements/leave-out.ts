import type { Edit, TableName } from '../core/measurements';
import type { StationTable, TraceTable } from '../core/readings';
import { SECOND } from '../core/time';
import { editsOf, removedIds, type EditOf } from './edits';
import { stationTable, traceTable } from './merge';
import { rowsAt, rowsOfTraces, rowsWhere } from '../core/rows';

const plain = (word: string): string => word.normalize('NFKC').trim().toLowerCase();

/** A row without a figure in the column passes every test of figures. */
function rowTest(
  table: StationTable | TraceTable,
  { column, test, value }: EditOf<'exclude'>,
): (row: number) => boolean {
  const tag = table.tags?.[column];
  if (tag) {
    const hits = tag.words.map((word) => (plain(word) === plain(String(value))) === (test === 'is'));
    return (row) => hits[tag.index[row]];
  }
  const figures = table.values[column];
  const level = Math.fround(Number(value));
  if (!figures) return () => false;
  return {
    is: (row: number) => figures[row] === level,
    isNot: (row: number) => figures[row] !== level && !Number.isNaN(figures[row]),
    above: (row: number) => figures[row] > level,
    below: (row: number) => figures[row] < level,
  }[test];
}

function excludedRows(table: StationTable | TraceTable, name: TableName, edits: readonly Edit[]): Uint8Array {
  const excluded = new Uint8Array(table.time.length);
  for (const edit of editsOf(edits, 'exclude').filter((own) => own.table === name)) {
    const hits = rowTest(table, edit);
    for (let row = 0; row < excluded.length; row++) if (hits(row)) excluded[row] = 1;
  }
  return excluded;
}

/** Without the stations that were removed and the rows that were excluded. */
export function keptStations(table: StationTable, edits: readonly Edit[]): StationTable {
  const removed = removedIds(edits, 'station');
  const excluded = excludedRows(table, 'stations', edits);
  if (!removed.size && !excluded.includes(1)) return table;
  const sites = table.sites.filter(({ id }) => !removed.has(id));
  const numbers = table.sites.map((site) => sites.indexOf(site));
  const rows = rowsAt(
    { ...table, series: table.site.map((site) => numbers[site]) },
    rowsWhere(excluded.length, (row) => !excluded[row] && numbers[table.site[row]] >= 0),
  );
  return { ...table, ...stationTable(rows, sites, table.units) };
}

/** Without the traces that were removed, the ends that were trimmed and the rows that were excluded. */
export function keptTraces(table: TraceTable, edits: readonly Edit[]): TraceTable {
  const { traces, time } = table;
  const [removed, trims] = [removedIds(edits, 'trace'), editsOf(edits, 'trim')];
  const excluded = excludedRows(table, 'traces', edits);
  for (const { id, start, end } of traces) {
    const trim = trims.findLast(({ trace = id }) => trace === id);
    if (removed.has(id)) excluded.fill(1, start, end);
    if (!trim) continue;
    const [from, until] = [time[start] + trim.head * SECOND, time[end - 1] - trim.tail * SECOND];
    for (let row = start; row < end; row++) if (time[row] < from || time[row] > until) excluded[row] = 1;
  }
  if (!excluded.includes(1)) return table;
  const kept = rowsWhere(excluded.length, (row) => !excluded[row]);
  return traceTable(rowsAt(rowsOfTraces(table), kept), traces, table.units);
}
