import { boundsOf, type Bounds, type LonLat } from '../core/geo';
import { MEASURES, UNITS } from '../core/measures';
import { columnsOf, sampleOfFixes, type Station, type StationTable, type TraceTable } from '../core/readings';
import { surveyRows, type Survey } from '../core/survey';

export interface ColumnSummary {
  name: string;
  unit: string;
  count: number;
  least: number;
  mean: number;
  most: number;
}

/** What a study's tables hold, small enough to draw. */
export interface StudySummary {
  sites: Station[];
  counts: Record<'stations' | 'stationHours' | 'traces' | 'traceRows' | 'surveyValues', number>;
  period?: [from: number, until: number];
  bounds?: Bounds;
  columns: Record<'stations' | 'traces', ColumnSummary[]>;
  /** An even sample of the traces' positions. */
  fixes: LonLat[];
  surveyed: LonLat[];
}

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

export function columnSummaries({ values, units }: StationTable | TraceTable): ColumnSummary[] {
  const place = (name: string): number => MEASURES.findIndex((measure) => measure === name) >>> 0;
  return columnsOf(values)
    .sort(([a], [b]) => place(a) - place(b))
    .map(([name, column]) => ({
      name,
      unit: UNITS[MEASURES[place(name)]] ?? units?.[name] ?? '',
      ...statistics(column),
    }));
}

export function summariseStudy(
  stations: StationTable,
  traces: TraceTable,
  surveys: readonly Survey[] = [],
): StudySummary {
  const fixes = sampleOfFixes(traces);
  const surveyed = surveys.flatMap((survey) => sampleOfFixes(survey));
  const points = [...fixes, ...surveyed, ...stations.sites.map(({ lon, lat }) => [lon, lat])];
  const times = [stations.time, traces.time].map(statistics);
  const [from, until] = [
    Math.min(...times.map(({ least }) => least)),
    Math.max(...times.map(({ most }) => most)),
  ];
  return {
    sites: stations.sites,
    counts: {
      stations: stations.sites.length,
      stationHours: stations.time.length,
      traces: traces.traces.length,
      traceRows: traces.time.length,
      surveyValues: surveys.reduce((count, survey) => count + surveyRows(survey), 0),
    },
    period: from <= until ? [from, until] : undefined,
    bounds: boundsOf(
      points.map((point) => point[1]),
      points.map((point) => point[0]),
    ),
    columns: { stations: columnSummaries(stations), traces: columnSummaries(traces) },
    fixes,
    surveyed,
  };
}
