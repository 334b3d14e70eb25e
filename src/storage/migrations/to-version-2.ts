import { importOf, type Edit } from '../../core/measurements';
import { columnsOf, type StationTable, type TraceTable } from '../../core/readings';
import { sensorNamer } from '../../measurements';
import { withPlacedCorrections, type LifelogVersion1 } from './corrections';

type Table = StationTable | TraceTable;

/** Version 1 took flagged values out of their columns, and kept them here unless they were `restored`. */
interface SetAside {
  reason: 'spike' | 'jump';
  column: string;
  rows: Uint32Array;
  values: Float64Array;
  restored?: boolean;
}

type Stored<Own extends Table> = Own & { setAside?: SetAside[] };

interface Version1 {
  name?: string;
  stations?: Stored<StationTable>;
  traces?: Stored<TraceTable>;
  lifelog?: LifelogVersion1;
}

function asRead<Own extends Table>({ setAside = [], ...stored }: Stored<Own>): Own {
  const table = { ...stored, values: { ...stored.values } };
  for (const { reason, column, rows, values } of setAside) {
    const holder = (reason === 'jump' ? table : table.values) as Record<string, Float32Array | Float64Array>;
    const whole = (holder[column] = holder[column].slice());
    rows.forEach((row, at) => (whole[row] = values[at]));
  }
  return table as unknown as Own;
}

/** Version 1 kept these as columns that it did not know, under the file's own heading and in its unit. */
const NEW_POLLUTANTS: Record<string, { heading: RegExp; scales: [unit: RegExp, scale: number][] }> = {
  bc: {
    heading: /^(?:e?bc|black[ _]?carbon|ブラックカーボン|黒色炭素)$/i,
    scales: [
      [/^µg\/m³$/, 1],
      [/^mg\/m³$/, 1000],
      [/^ng[ /]*m\^?[-⁻]?[3³]$/i, 0.001],
    ],
  },
  ufp: {
    heading: /^(?:ufp|ultrafine(?:[ _]?particles)?|超微小粒子)$/i,
    scales: [[/^count$|\/ ?(?:cm\^?[3³]|cc)$|cm\^?-3$/i, 1]],
  },
};

/** A column in a unit that is known becomes the pollutant. One in any other must not pass for it. */
function withNewPollutants<Own extends Table>(table: Own): Own {
  const [values, units] = [{ ...table.values }, { ...table.units }];
  for (const [pollutant, { heading, scales }] of Object.entries(NEW_POLLUTANTS)) {
    const scaleOf = (name: string): number | undefined =>
      scales.find(([unit]) => unit.test(units[name]))?.[1];
    const move = (from: string, to: string, column: Float32Array): void => {
      delete values[from];
      delete units[from];
      values[to] = column;
    };
    const unit = units[pollutant];
    if (values[pollutant] && unit && !scaleOf(pollutant)) {
      move(pollutant, `${pollutant} ${unit}`, values[pollutant]);
      units[`${pollutant} ${unit}`] = unit;
    }
    const found = columnsOf(values).find(
      ([name]) => (values[pollutant] ? name === pollutant : heading.test(name)) && scaleOf(name),
    );
    if (!found) continue;
    const [name, column] = found;
    const scale = scaleOf(name)!;
    move(
      name,
      pollutant,
      column.map((value) => value * scale),
    );
  }
  return { ...table, values, ...(table.units && { units }) };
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

const ownerOf = (table: Table, row: number): string =>
  'sites' in table ? table.sites[table.site[row]].id : table.traces.find(({ end }) => row < end)!.id;

/** What the user had put back stays in: everywhere, or for its own stations or traces where the tables differ. */
function keepEdits(tables: Stored<Table>[]): Edit[] {
  const entries = tables.flatMap((table) => (table.setAside ?? []).map((entry) => ({ ...entry, table })));
  return (['spike', 'jump'] as const).flatMap((reason): Edit[] => {
    const flagged = entries.filter((entry) => entry.reason === reason);
    const putBack = flagged.filter(({ restored }) => restored);
    if (putBack.length && putBack.length === flagged.length) return [{ kind: 'keep', reason, keep: true }];
    const owners = putBack.flatMap(({ table, rows }) => Array.from(rows, (row) => ownerOf(table, row)));
    return Array.from(new Set(owners), (owner) => ({ kind: 'keep', reason, owner, keep: true }));
  });
}

/** The two merged tables become one import of raw readings, and what the user had put back becomes edits. */
export function toVersion2({ stations, traces, lifelog, ...rest }: Version1): Record<string, unknown> {
  const others = { ...rest, ...(lifelog && { lifelog: withPlacedCorrections(lifelog, traces) }) };
  if (!stations && !traces) return others;
  const tables = {
    ...(stations &&
      (stations.sites.length > 0 || stations.directory) && { stations: withNewPollutants(asRead(stations)) }),
    ...(traces && traces.traces.length > 0 && { traces: withSensors(withNewPollutants(asRead(traces))) }),
  };
  return {
    ...others,
    imports: Object.keys(tables).length ? [importOf(others.name ?? 'readings', tables)] : [],
    edits: keepEdits([stations ?? [], traces ?? []].flat()),
  };
}
