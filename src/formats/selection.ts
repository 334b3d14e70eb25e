import { csvFile, type CsvTable } from '../core/csv';
import type { StationTable, TraceTable } from '../core/readings';
import { plainStations, plainTraces } from './plain';

const FEATURES_PER_PART = 20_000;

export interface ExportRequest {
  kind: 'csv' | 'geojson';
  simulated: boolean;
}

function geoJsonFile({ header, rows }: CsvTable, simulated: boolean): Blob {
  const [lat, lon] = [header.indexOf('lat'), header.indexOf('lon')];
  const parts: string[] = [];
  let features: string[] = [];
  for (const cells of rows) {
    const geometry = Number.isNaN(cells[lat])
      ? null
      : { type: 'Point', coordinates: [cells[lon], cells[lat]] };
    const properties = Object.fromEntries(header.map((name, column) => [name, cells[column]]));
    if (simulated) properties.simulated = true;
    // A million features would be too long for one string.
    if (features.length === FEATURES_PER_PART) {
      parts.push(`${features.join(',\n')},\n`);
      features = [];
    }
    features.push(JSON.stringify({ type: 'Feature', geometry, properties }));
  }
  return new Blob(['{"type":"FeatureCollection","features":[\n', ...parts, features.join(',\n'), '\n]}\n'], {
    type: 'application/geo+json',
  });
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
  return kind === 'csv' ? csvFile(plain, simulated) : geoJsonFile(plain, simulated);
}
