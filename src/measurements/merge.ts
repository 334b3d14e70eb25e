import type { RawFile } from '../core/measurements';
import { isMeasure } from '../core/measures';
import {
  columnsOf,
  NO_STATIONS,
  NO_TRACES,
  type Station,
  type StationTable,
  type Trace,
  type TraceTable,
} from '../core/readings';
import { coalesce, type Overlap } from './coalesce';
import { directoryOf, stationPlacer } from './directory';
import { concatRows, hasValue, rowsOfTraces, sortRows, spansOf, type Rows } from '../core/rows';

export type TraceLabel = Omit<Trace, 'start' | 'end'>;

/** As "PM2.5 count" does, which a label would otherwise follow with "count" again. */
const endsInUnit = (name: string, unit: string): boolean =>
  ` ${name}`.toLowerCase().endsWith(` ${unit.toLowerCase()}`);

/** A column with no value at all was not measured, and the measures need no unit beside them. */
function measuredOf(
  { time, values, tags }: Rows,
  allUnits: Record<string, string> = {},
): Pick<TraceTable, 'time' | 'values' | 'tags' | 'units'> {
  const filled = Object.fromEntries(
    columnsOf(values).filter(([, column]) => hasValue(column, { start: 0, end: column.length })),
  );
  const units = Object.entries(allUnits).filter(
    ([name, unit]) => name in filled && !isMeasure(name) && !endsInUnit(name, unit),
  );
  return { time, values: filled, tags, units: Object.fromEntries(units) };
}

/** From sorted rows whose series number the sites. */
export function stationTable(rows: Rows, sites: Station[], units?: Record<string, string>): StationTable {
  return { sites, site: rows.series, ...measuredOf(rows, units) };
}

/** From sorted rows whose series number the labels. A label without rows is dropped. */
export function traceTable(
  rows: Rows,
  labels: readonly TraceLabel[],
  units?: Record<string, string>,
): TraceTable {
  const traces = spansOf(rows.series).map((span) => ({ ...labels[rows.series[span.start]], ...span }));
  return { traces, lat: rows.lat!, lon: rows.lon!, ...measuredOf(rows, units) };
}

const unitsOf = (tables: readonly (StationTable | TraceTable)[]): Record<string, string> =>
  Object.fromEntries(tables.flatMap(({ units = {} }) => Object.entries(units)));

/** One table of all the files' stations. Of two values for a station and hour, the later file's holds. */
export function mergeStations(files: readonly RawFile[], overlap?: Overlap): StationTable {
  const tables = files.flatMap(({ stations }) => stations ?? []);
  if (!tables.length) return NO_STATIONS;
  const directory = directoryOf(files);
  const place = stationPlacer(directory);
  const sites: Station[] = [];
  const numbers = new Map<string, number>();
  const parts = tables.map((table): Rows => {
    const renumbered = table.sites.map((site) => {
      const number = numbers.get(site.id) ?? sites.length;
      if (Number.isNaN(sites[number]?.lat ?? NaN)) sites[number] = place(site);
      numbers.set(site.id, number);
      return number;
    });
    return { ...table, series: table.site.map((site) => renumbered[site]) };
  });
  const whole = sortRows(concatRows(parts));
  const rows = parts.length > 1 ? coalesce(whole, { replace: true, overlap }) : whole;
  return {
    ...stationTable(rows, sites, unitsOf(tables)),
    ...(directory.length && { directory }),
    ...(tables.every(({ modelled }) => modelled) && { modelled: true }),
  };
}

/** One table of all the files' traces. Rows that two files share are kept once. */
export function mergeTraces(files: readonly RawFile[], overlap?: Overlap): TraceTable {
  const tables = files.flatMap(({ traces }) => traces ?? []);
  if (!tables.length) return NO_TRACES;
  const labels: TraceLabel[] = [];
  const numbers = new Map<string, number>();
  let shared = false;
  const numberOf = (trace: Trace): number => {
    if (numbers.has(trace.id)) shared = true;
    else numbers.set(trace.id, labels.push(trace) - 1);
    return numbers.get(trace.id)!;
  };
  const whole = sortRows(concatRows(tables.map((table) => rowsOfTraces(table, numberOf))));
  return traceTable(shared ? coalesce(whole, { overlap }) : whole, labels, unitsOf(tables));
}
