import type { Geometry } from 'geojson';

export interface Position {
  lat: number;
  lon: number;
}

/** GeoJSON's order. */
export type LonLat = [lon: number, lat: number];

export type Bounds = [west: number, south: number, east: number, north: number];

export const METRES_PER_DEGREE = 111_195;
export const RADIANS = Math.PI / 180;

/** Great-circle distance. It takes plain numbers because it runs over columns. */
export function metresBetween(latA: number, lonA: number, latB: number, lonB: number): number {
  const north = Math.sin(((latB - latA) * RADIANS) / 2);
  const east = Math.sin(((lonB - lonA) * RADIANS) / 2);
  const haversine = north * north + Math.cos(latA * RADIANS) * Math.cos(latB * RADIANS) * east * east;
  return (2 * METRES_PER_DEGREE * Math.asin(Math.min(1, Math.sqrt(haversine)))) / RADIANS;
}

export function metresApart(a: Position, b: Position): number {
  return metresBetween(a.lat, a.lon, b.lat, b.lon);
}

/** The distance from the start of a line to each of its points. */
export function metresAlong(line: readonly LonLat[]): Float64Array {
  const metres = new Float64Array(line.length);
  for (let i = 1; i < line.length; i++) {
    metres[i] = metres[i - 1] + metresBetween(line[i - 1][1], line[i - 1][0], line[i][1], line[i][0]);
  }
  return metres;
}

/** How far along a step, from 0 to 1, it comes nearest to a point given relative to the step's start. */
export function nearestShare(stepX: number, stepY: number, x: number, y: number): number {
  const share = (x * stepX + y * stepY) / (stepX * stepX + stepY * stepY);
  return share > 0 ? Math.min(1, share) : 0;
}

/** The lines of a GeoJSON geometry. */
export function linesOf(geometry: Geometry | null): number[][][] {
  if (geometry?.type === 'LineString') return [geometry.coordinates];
  if (geometry?.type === 'MultiLineString') return geometry.coordinates;
  return geometry?.type === 'GeometryCollection' ? geometry.geometries.flatMap(linesOf) : [];
}

/** A flat map in metres east (x) and north (y) of an origin, good across a city. */
export interface Plane extends Position {
  metresPerLon: number;
}

export function planeAt({ lat, lon }: Position): Plane {
  return { lat, lon, metresPerLon: METRES_PER_DEGREE * Math.cos(lat * RADIANS) };
}

export const toX = (plane: Plane, lon: number): number => (lon - plane.lon) * plane.metresPerLon;
export const toY = (plane: Plane, lat: number): number => (lat - plane.lat) * METRES_PER_DEGREE;
export const toLon = (plane: Plane, x: number): number => plane.lon + x / plane.metresPerLon;
export const toLat = (plane: Plane, y: number): number => plane.lat + y / METRES_PER_DEGREE;

/** Undefined when no position is known. */
export function boundsOf(lat: ArrayLike<number>, lon: ArrayLike<number>): Bounds | undefined {
  let [west, south, east, north] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let i = 0; i < lat.length; i++) {
    if (lon[i] < west) west = lon[i];
    if (lon[i] > east) east = lon[i];
    if (lat[i] < south) south = lat[i];
    if (lat[i] > north) north = lat[i];
  }
  return west <= east && south <= north ? [west, south, east, north] : undefined;
}

export function boundsOfLine(line: readonly LonLat[]): Bounds | undefined {
  return boundsOf(
    line.map((point) => point[1]),
    line.map((point) => point[0]),
  );
}

export function boundsOfPositions(positions: readonly Position[]): Bounds | undefined {
  return boundsOf(
    positions.map(({ lat }) => lat),
    positions.map(({ lon }) => lon),
  );
}

export function centreOf([west, south, east, north]: Bounds): Position {
  return { lat: (south + north) / 2, lon: (west + east) / 2 };
}

export function widen(bounds: Bounds, metres: number): Bounds {
  const lon = metres / planeAt(centreOf(bounds)).metresPerLon;
  const lat = metres / METRES_PER_DEGREE;
  return [bounds[0] - lon, bounds[1] - lat, bounds[2] + lon, bounds[3] + lat];
}

export function within([west, south, east, north]: Bounds, lat: number, lon: number): boolean {
  return lon >= west && lon <= east && lat >= south && lat <= north;
}

/** A number for the square of so many degrees, 0.01 or more, that holds a position. NaN without one. */
export const degreeSquare = (lat: number, lon: number, degrees: number): number =>
  Math.round(lat / degrees) * 1e5 + Math.round(lon / degrees);
