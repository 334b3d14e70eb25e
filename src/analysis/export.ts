import { range } from 'd3';
import { csvFile, type Cell } from '../core/csv';
import { isoTime } from '../core/time';
import type { Selection } from './filter';
import { columnsOf, type StationTable, type TraceTable } from '../core/readings';
import type { Frame } from './frame';

const ROWS_PER_PART = 20_000;

export interface ExportRequest {
  kind: 'csv' | 'geojson';
  simulated: boolean;
}

type Field = [name: string, cell: (row: number) => Cell];

function fieldsOf(frame: Frame, table: StationTable | TraceTable): Field[] {
  const tags = Object.entries(table.tags ?? {});
  const fields: Field[] = [
    ['time', (row) => isoTime(frame.time[row])],
    ['sites' in table ? 'station' : 'trace', (row) => frame.series[frame.seriesOfRow[row]].id],
    ['lat', (row) => frame.lat[row]],
    ['lon', (row) => frame.lon[row]],
  ];
  if ('sites' in table) fields.push(['kind', (row) => table.sites[table.site[row]].kind]);
  for (const label of ['route', 'person'] as const) {
    if (frame.series.some((series) => series[label]))
      fields.push([label, (row) => frame.series[frame.seriesOfRow[row]][label]]);
  }
  // Seven digits are all that 32 bits hold.
  for (const [name, column] of columnsOf(frame.values))
    fields.push([name, (row) => Number(column[row].toPrecision(7))]);
  for (const [name, { words, index }] of tags) fields.push([name, (row) => words[index[row]]]);
  return fields;
}

function geoJsonFile({ frame, rows }: Selection, fields: Field[]): Blob {
  const feature = (row: number): string =>
    JSON.stringify({
      type: 'Feature',
      geometry: Number.isNaN(frame.lat[row])
        ? null
        : { type: 'Point', coordinates: [frame.lon[row], frame.lat[row]] },
      properties: Object.fromEntries(fields.map(([name, cell]) => [name, cell(row)])),
    });
  const parts = range(0, rows.length, ROWS_PER_PART).map(
    (first) =>
      (first ? ',\n' : '') + Array.from(rows.subarray(first, first + ROWS_PER_PART), feature).join(',\n'),
  );
  return new Blob(['{"type":"FeatureCollection","features":[\n', ...parts, '\n]}\n'], {
    type: 'application/geo+json',
  });
}

/** The selected rows with all their columns. The CSV is a plain table, which imports again. */
export function exportSelection(
  selection: Selection,
  table: StationTable | TraceTable,
  { kind, simulated }: ExportRequest,
): Blob {
  const fields = fieldsOf(selection.frame, table);
  if (kind === 'geojson')
    return geoJsonFile(selection, simulated ? [...fields, ['simulated', () => true]] : fields);
  function* rows(): Generator<Cell[]> {
    for (const row of selection.rows) yield fields.map(([, cell]) => cell(row));
  }
  return csvFile({ header: fields.map(([name]) => name), rows: rows() }, simulated);
}
