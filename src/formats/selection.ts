import type { Feature, Point } from 'geojson';
import { csvFile, type CsvTable } from '../core/csv';
import { geoJsonFile } from '../core/geojson';
import type { StationTable, TraceTable } from '../core/readings';
import { plainStations, plainTraces } from './plain';

export interface ExportRequest {
  kind: 'csv' | 'geojson';
  simulated: boolean;
}

function* pointsOf({ header, rows }: CsvTable): Generator<Feature<Point | null>> {
  const [lat, lon] = [header.indexOf('lat'), header.indexOf('lon')];
  for (const cells of rows) {
    const coordinates = [cells[lon], cells[lat]] as number[];
    const geometry: Point | null = Number.isNaN(cells[lat]) ? null : { type: 'Point', coordinates };
    const properties = Object.fromEntries(header.map((name, column) => [name, cells[column]]));
    yield { type: 'Feature', geometry, properties };
  }
}

/** Some rows of a table with all their columns, in the plain form, which imports again. */
export function exportRows(
  table: StationTable | TraceTable,
  rows: Uint32Array,
  { kind, simulated }: ExportRequest,
): Blob {
  const chosen = new Uint8Array(table.time.length);
  for (const row of rows) chosen[row] = 1;
  const plain = 'sites' in table ? plainStations(table, chosen) : plainTraces(table, chosen);
  return kind === 'csv' ? csvFile(plain, simulated) : geoJsonFile(pointsOf(plain), simulated);
}
