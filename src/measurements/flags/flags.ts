import { bisectRight, groups } from 'd3';
import type { Edit, FlagReason, TableName } from '../../core/measurements';
import type { StationTable, TraceTable } from '../../core/readings';
import { editsOf } from '../edits';

/** Rows, in order, that a check found wrong. */
export interface Finding {
  reason: FlagReason;
  /** The name of a measured column, or `position`. */
  column: string;
  rows: readonly number[];
  /** Nothing else in the study shows that they are wrong, so by default they stay in. */
  doubtful?: boolean;
}

/** All that is wrong for one reason with one column of one station or trace. */
export interface Flag extends Pick<Finding, 'reason' | 'column'> {
  table: TableName;
  /** The id of the station or trace, and what to call it. */
  owner: string;
  name: string;
  count: number;
  from: number;
  until: number;
  /** The first of the values; NaN for a position. */
  value: number;
  kept: boolean;
}

type Table = StationTable | TraceTable;

function ownerFinder(table: Table): (row: number) => { id: string; name?: string } {
  if ('sites' in table) return (row) => table.sites[table.site[row]];
  const ends = table.traces.map(({ end }) => end);
  return (row) => table.traces[bisectRight(ends, row)];
}

/** Adds the findings to `flags`, and gives the table with their values missing unless the edits keep them. */
export function withoutFlagged<Own extends Table>(
  table: Own,
  findings: readonly Finding[],
  { edits, flags }: { edits: readonly Edit[]; flags: Flag[] },
): Own {
  const [ownerOf, choices] = [ownerFinder(table), editsOf(edits, 'keep')];
  const cleaned = { ...table, values: { ...table.values } };
  const blank = <Column extends Float32Array | Float64Array>(column: Column, rows: number[]): Column => {
    const copy = column.slice() as Column;
    for (const row of rows) copy[row] = NaN;
    return copy;
  };
  for (const { reason, column, rows, doubtful = false } of findings) {
    const leftOut = groups(rows, ownerOf).flatMap(([{ id, name = id }, own]) => {
      const choice = choices.findLast((edit) => edit.reason === reason && (edit.owner ?? id) === id);
      const kept = choice?.keep ?? doubtful;
      flags.push({
        reason,
        column,
        table: 'sites' in table ? 'stations' : 'traces',
        owner: id,
        name,
        count: own.length,
        from: table.time[own[0]],
        until: table.time[own.at(-1)!],
        value: table.values[column]?.[own[0]] ?? NaN,
        kept,
      });
      return kept ? [] : own;
    });
    if (!leftOut.length) continue;
    if (column !== 'position') cleaned.values[column] = blank(cleaned.values[column]!, leftOut);
    else if ('lat' in cleaned)
      Object.assign(cleaned, { lat: blank(cleaned.lat, leftOut), lon: blank(cleaned.lon, leftOut) });
  }
  return cleaned;
}
