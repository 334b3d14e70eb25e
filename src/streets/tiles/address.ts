import { range } from 'd3';
import { clamp } from '../../core/clamp';
import { RADIANS, type Bounds, type LonLat, type Position } from '../../core/geo';

export interface TileAddress {
  z: number;
  x: number;
  y: number;
}

/** The finest zoom of OpenMapTiles, and the only one with every street. */
export const STREET_ZOOM = 14;

/** Units across a tile. */
export const EXTENT = 4096;

export const tileName = ({ z, x, y }: TileAddress): string => `${z}/${x}/${y}`;

/** Columns and rows of tiles, with their fractions. */
export const tileColumn = (lon: number, z: number): number => ((lon + 180) / 360) * 2 ** z;
export const tileRow = (lat: number, z: number): number =>
  ((1 - Math.asinh(Math.tan(lat * RADIANS)) / Math.PI) / 2) * 2 ** z;

/** The position of a point given in a tile's own units. */
export function tileLonLat({ z, x, y }: TileAddress, unitsX: number, unitsY: number): LonLat {
  const size = EXTENT * (1 << z);
  const mercator = Math.PI * (1 - (2 * (y * EXTENT + unitsY)) / size);
  return [((x * EXTENT + unitsX) / size) * 360 - 180, 2 * (Math.atan(Math.exp(mercator)) / RADIANS) - 90];
}

export function tileBounds(tile: TileAddress): Bounds {
  return [...tileLonLat(tile, 0, EXTENT), ...tileLonLat(tile, EXTENT, 0)];
}

/** A block of tiles, both ends included. */
export interface TileRange {
  z: number;
  west: number;
  north: number;
  east: number;
  south: number;
}

export function tileRange([west, south, east, north]: Bounds, z: number): TileRange {
  const whole = (place: number): number => Math.max(0, Math.min(2 ** z - 1, Math.floor(place)));
  const row = (lat: number): number => tileRow(clamp(lat, -89, 89), z);
  // Bounds that end on a tile's edge do not reach into the next tile.
  const inset = 1e-4;
  return {
    z,
    west: whole(tileColumn(west, z) + inset),
    north: whole(row(north) + inset),
    east: whole(tileColumn(east, z) - inset),
    south: whole(row(south) - inset),
  };
}

export function overlap(a: TileRange, b: TileRange): TileRange {
  return {
    z: a.z,
    west: Math.max(a.west, b.west),
    north: Math.max(a.north, b.north),
    east: Math.min(a.east, b.east),
    south: Math.min(a.south, b.south),
  };
}

/** The square of tiles that reaches this many from the one holding a position. */
export function tilesNear({ lat, lon }: Position, z: number, reach: number): TileRange {
  const [x, y] = [Math.floor(tileColumn(lon, z)), Math.floor(tileRow(lat, z))];
  return { z, west: x - reach, north: y - reach, east: x + reach, south: y + reach };
}

export function tileCount({ west, north, east, south }: TileRange): number {
  return Math.max(0, east - west + 1) * Math.max(0, south - north + 1);
}

export function tilesIn({ z, west, north, east, south }: TileRange): TileAddress[] {
  return range(west, east + 1).flatMap((x) => range(north, south + 1).map((y) => ({ z, x, y })));
}
