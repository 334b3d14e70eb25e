import { boundsOf, type Bounds, type LonLat } from '../../core/geo';
import { MEASURES, UNITS } from '../../core/measures';
import { columnsOf, sampleOfFixes, type StationTable, type TraceTable } from '../../core/readings';
import type { Reason } from './set-aside';

type Readings = StationTable | TraceTable;

export interface ColumnSummary {
  name: string;
  unit: string;
  count: number;
  least: number;
  mean: number;
  most: number;
}

export interface FlaggedValue {
  reason: Reason;
  /** The station's name or the trace's id. */
  owner: string;
  time: number;
  column: string;
  value: number;
}

/** What a study's tables hold, small enough to draw. */
export interface StudySummary {
  period?: [from: number, until: number];
  bounds?: Bounds;
  columns: Record<'stations' | 'traces', ColumnSummary[]>;
  /** An even sample of the traces' positions. */
  fixes: LonLat[];
  /** The first of the flagged values. */
  flagged: FlaggedValue[];
}

const MOST_FLAGGED = 100;

function statistics(column: Float32Array | Float64Array): Omit<ColumnSummary, 'name' | 'unit'> {
  let [count, total, least, most] = [0, 0, Infinity, -Infinity];
  for (let row = 0; row < column.length; row++) {
    const value = column[row];
    if (Number.isNaN(value)) continue;
    count++;
    total += value;
    if (value < least) least = value;
    if (value > most) most = value;
  }
  return { count, least, mean: total / count, most };
}

function columnSummaries({ values, units }: Readings): ColumnSummary[] {
  const place = (name: string): number => MEASURES.findIndex((measure) => measure === name) >>> 0;
  return columnsOf(values)
    .sort(([a], [b]) => place(a) - place(b))
    .map(([name, column]) => ({
      name,
      unit: UNITS[MEASURES[place(name)]] ?? units?.[name] ?? '',
      ...statistics(column),
    }));
}

function flaggedIn(table: Readings): FlaggedValue[] {
  const ownerOf = (row: number): string =>
    'sites' in table
      ? table.sites[table.site[row]].name
      : (table.traces.find(({ end }) => row < end)?.id ?? '');
  return (table.setAside ?? [])
    .filter(({ column }) => column !== 'lon')
    .flatMap(({ reason, column, rows, values }) =>
      Array.from(rows.subarray(0, MOST_FLAGGED), (row, at) => ({
        reason,
        owner: ownerOf(row),
        time: table.time[row],
        column,
        value: values[at],
      })),
    );
}

export function summariseStudy(stations: StationTable, traces: TraceTable): StudySummary {
  const fixes = sampleOfFixes(traces);
  const points = [...fixes, ...stations.sites.map(({ lon, lat }) => [lon, lat])];
  const times = [stations.time, traces.time].map(statistics);
  const [from, until] = [
    Math.min(...times.map(({ least }) => least)),
    Math.max(...times.map(({ most }) => most)),
  ];
  return {
    period: from <= until ? [from, until] : undefined,
    bounds: boundsOf(
      points.map((point) => point[1]),
      points.map((point) => point[0]),
    ),
    columns: { stations: columnSummaries(stations), traces: columnSummaries(traces) },
    fixes,
    flagged: [...flaggedIn(stations), ...flaggedIn(traces)].slice(0, MOST_FLAGGED),
  };
}
