import { csvLines, type Cell } from '../core/csv';
import { isoTime } from '../core/time';
import type { Selection } from './filter';
import { columnsOf, type StationTable, type TraceTable } from '../core/readings';

const ROWS_PER_PART = 20_000;

export interface ExportRequest {
  kind: 'csv' | 'geojson';
  simulated: boolean;
}

/** The selected rows with all their columns. The CSV is a plain table, which imports again. */
export function exportSelection(
  { frame, rows }: Selection,
  table: StationTable | TraceTable,
  { kind, simulated }: ExportRequest,
): Blob {
  const tags = Object.entries(table.tags ?? {});
  const fields: [name: string, cell: (row: number) => Cell][] = [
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
  if (simulated) fields.push(['simulated', () => true]);

  const feature = (row: number): string =>
    JSON.stringify({
      type: 'Feature',
      geometry: Number.isNaN(frame.lat[row])
        ? null
        : { type: 'Point', coordinates: [frame.lon[row], frame.lat[row]] },
      properties: Object.fromEntries(fields.map(([name, cell]) => [name, cell(row)])),
    });
  const parts: string[] = [];
  for (let first = 0; first < rows.length; first += ROWS_PER_PART) {
    const batch = [...rows.subarray(first, first + ROWS_PER_PART)];
    if (kind === 'csv') parts.push(csvLines(batch.map((row) => fields.map(([, cell]) => cell(row)))));
    else parts.push((first ? ',\n' : '') + batch.map(feature).join(',\n'));
  }
  return kind === 'csv'
    ? new Blob(['\uFEFF', csvLines([fields.map(([name]) => name)]), ...parts], { type: 'text/csv' })
    : new Blob(['{"type":"FeatureCollection","features":[\n', ...parts, '\n]}\n'], {
        type: 'application/geo+json',
      });
}
