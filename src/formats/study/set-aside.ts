import type { SetAside, StationTable, TraceTable } from '../../core/readings';

type Readings = StationTable | TraceTable;
export type Reason = SetAside['reason'];

function columnOf(table: Readings, name: string): Float32Array | Float64Array | undefined {
  return 'lat' in table && (name === 'lat' || name === 'lon') ? table[name] : table.values[name];
}

/** The table with its flagged values put back, or left out again. The flags stay, and the original is not changed. */
export function withRestored<Table extends Readings>(
  table: Table,
  restored: boolean,
  reason?: Reason,
): Table {
  if (!table.setAside?.length) return table;
  const changed = { ...table, values: { ...table.values } };
  changed.setAside = table.setAside.map((entry) => {
    if ((reason && entry.reason !== reason) || !!entry.restored === restored) return entry;
    const column = columnOf(changed, entry.column)?.slice();
    entry.rows.forEach((row, at) => column?.fill(restored ? entry.values[at] : NaN, row, row + 1));
    Object.assign(entry.reason === 'jump' ? changed : changed.values, { [entry.column]: column });
    return { ...entry, restored };
  });
  return changed;
}

/** A copy of the table with these rows flagged. Their values are left out unless `restored`. */
export function withFlags<Table extends Readings>(
  table: Table,
  found: readonly [column: string, rows: number[]][],
  { reason, restored }: { reason: Reason; restored: boolean },
): Table {
  const entries = found
    .filter(([, rows]) => rows.length)
    .map(([column, rows]): SetAside => {
      const values = Float64Array.from(rows, (row) => columnOf(table, column)?.[row] ?? NaN);
      return { reason, column, rows: Uint32Array.from(rows), values, restored: true };
    });
  return withRestored({ ...table, setAside: [...(table.setAside ?? []), ...entries] }, restored, reason);
}

/** How many values or fixes are flagged for a reason. */
export function countFlagged(table: Readings, reason: Reason): number {
  const entries = table.setAside?.filter((entry) => entry.reason === reason && entry.column !== 'lon') ?? [];
  return entries.reduce((count, { rows }) => count + rows.length, 0);
}

export function isRestored(table: Readings, reason: Reason): boolean {
  return !!table.setAside?.some((entry) => entry.reason === reason && entry.restored);
}
