// Geometry in a table's cell, as well-known text (OGC Simple Features).
import type { Geometry } from 'geojson';
import { boundsOfLine, centreOf, linesOf, type LonLat } from '../../core/geo';

export const SHAPE = /^(?:multi)?(?:linestring|polygon)/i;

/** Only the outline of an area is kept, and of several areas the first. */
export function shapeText(geometry: Geometry | null): string | undefined {
  const listed = (lines: number[][][]): string =>
    lines.map((line) => `(${line.map(([lon, lat]) => `${lon} ${lat}`).join(',')})`).join(',');
  if (geometry?.type === 'Point') return `POINT ${listed([[geometry.coordinates]])}`;
  if (geometry?.type === 'Polygon') return `POLYGON (${listed(geometry.coordinates.slice(0, 1))})`;
  if (geometry?.type === 'MultiPolygon') return `POLYGON (${listed(geometry.coordinates[0].slice(0, 1))})`;
  const lines = linesOf(geometry);
  return lines.length ? `MULTILINESTRING (${listed(lines)})` : undefined;
}

/** The points or lines of a cell. An area, such as a square of a grid, stands at its middle. */
export function shapesIn(cell: string): LonLat[][] {
  const parts = Array.from(cell.matchAll(/\(([^()]+)\)/g), ([, points]) =>
    points.split(',').map((point): LonLat => {
      const [lon, lat] = point.trim().split(/\s+/).map(Number);
      return [lon, lat];
    }),
  );
  const area = /polygon/i.test(cell) && boundsOfLine(parts.flat());
  return area ? [[[centreOf(area).lon, centreOf(area).lat]]] : parts;
}
