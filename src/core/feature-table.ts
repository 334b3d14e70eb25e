import type { Geometry, LineString, MultiLineString, MultiPolygon, Polygon } from 'geojson';
import { rounded, type Cell } from './csv';
import { geoJsonParts } from './geojson';

/** A table whose rows have shapes, so that it can be saved as CSV or as GeoJSON. */
export interface FeatureTable {
  header: readonly string[];
  rows: readonly (readonly Cell[])[];
  geometries: readonly (LineString | MultiLineString | Polygon | MultiPolygon | undefined)[];
}

type Nested = number | Nested[];

/** Six decimals are a tenth of a metre. */
const shortened = (part: Nested): Nested =>
  typeof part === 'number' ? rounded(part, 6) : part.map(shortened);

/** A feature to a line, with the columns as its properties. Every simulated feature says that it is. */
export function geoJsonText({ header, rows, geometries }: FeatureTable, simulated: boolean): string {
  const features = rows.map((row, index) => {
    const geometry = geometries[index];
    const cells = Object.fromEntries(header.map((column, place) => [column, row[place] ?? null]));
    const short =
      geometry && ({ type: geometry.type, coordinates: shortened(geometry.coordinates) } as Geometry);
    return { type: 'Feature' as const, properties: cells, geometry: short ?? null };
  });
  return geoJsonParts(features, simulated).join('');
}
