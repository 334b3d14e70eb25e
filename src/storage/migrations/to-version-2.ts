import { importOf, type Edit } from '../../core/measurements';
import type { StationTable, TraceTable } from '../../core/readings';
import { sensorNamer } from '../../measurements';

/** Version 1 took flagged values out of their columns, and kept them here unless they were `restored`. */
interface SetAside {
  reason: 'spike' | 'jump';
  column: string;
  rows: Uint32Array;
  values: Float64Array;
  restored?: boolean;
}

type Stored<Table> = Table & { setAside?: SetAside[] };

interface Version1 {
  name?: string;
  stations?: Stored<StationTable>;
  traces?: Stored<TraceTable>;
}

function asRead<Table extends StationTable | TraceTable>({ setAside = [], ...stored }: Stored<Table>): Table {
  const table = structuredClone(stored) as unknown as Table;
  for (const { reason, column, rows, values } of setAside) {
    const into = reason === 'jump' ? (table as TraceTable)[column as 'lat' | 'lon'] : table.values[column]!;
    rows.forEach((row, at) => (into[row] = values[at]));
  }
  return table;
}

/** Version 1 kept a sensor's name only as a tag, or not at all. */
function withSensors(table: TraceTable): TraceTable {
  const [, tag] = Object.entries(table.tags ?? {}).find(([name]) => /^(?:sensor|device)/i.test(name)) ?? [];
  const traces = table.traces.map((trace) => {
    const sensor = tag?.words[tag.index[trace.start]];
    return sensor ? { ...trace, sensor } : trace;
  });
  return sensorNamer([])({ ...table, traces });
}

/** The two merged tables become one import of raw readings, and what the user had put back becomes edits. */
export function toVersion2({ stations, traces, ...others }: Version1): Record<string, unknown> {
  if (!stations && !traces) return others;
  const tables = {
    ...((stations?.sites.length || stations?.directory) && { stations: asRead(stations) }),
    ...(traces?.traces.length && { traces: withSensors(asRead(traces)) }),
  };
  const putBack = [stations, traces]
    .flatMap((table) => table?.setAside ?? [])
    .filter(({ restored }) => restored);
  const reasons = new Set(putBack.map(({ reason }) => reason));
  return {
    ...others,
    imports: Object.keys(tables).length ? [importOf(others.name ?? 'readings', tables)] : [],
    edits: Array.from(reasons, (reason): Edit => ({ kind: 'keep', reason, keep: true })),
  };
}
