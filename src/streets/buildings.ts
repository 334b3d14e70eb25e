import type { LonLat } from '../core/geo';
import { STREET_ZOOM, tileColumn, tileRow } from './tiles/address';

/** Pixels along the side of a street tile, which makes each 3 to 5 m across. */
export const SIDE = 512;
const TILES = 2 ** STREET_ZOOM;

/** Ground under buildings. A tile that has any is keyed by `tileKey`, and has a bit for each pixel, row by row. */
export type Buildings = Map<number, Uint32Array>;

const tileKey = (column: number, row: number): number => column * TILES + row;
export const tileOfKey = (key: number): [column: number, row: number] => [
  Math.floor(key / TILES),
  key % TILES,
];

/** In pixels from the corner of the world. */
export const pixelColumn = (lon: number): number => SIDE * tileColumn(lon, STREET_ZOOM);
export const pixelRow = (lat: number): number => SIDE * tileRow(lat, STREET_ZOOM);

export function isBuilt(buildings: Buildings, column: number, row: number): boolean {
  const words = buildings.get(tileKey(Math.floor(column / SIDE), Math.floor(row / SIDE)));
  const bit = (row & (SIDE - 1)) * SIDE + (column & (SIDE - 1));
  return !!words && ((words[bit >> 5] >>> (bit & 31)) & 1) === 1;
}

function fillRun(buildings: Buildings, row: number, from: number, to: number): void {
  for (let column = from; column < to;) {
    const tile = Math.floor(column / SIDE);
    const key = tileKey(tile, Math.floor(row / SIDE));
    let words = buildings.get(key);
    if (!words) buildings.set(key, (words = new Uint32Array((SIDE * SIDE) / 32)));
    const start = (row % SIDE) * SIDE - tile * SIDE;
    for (const end = Math.min(to, (tile + 1) * SIDE); column < end; column++)
      words[(start + column) >> 5] |= 1 << ((start + column) & 31);
  }
}

/** No building is this many pixels across, so such a polygon is a mistake, and would take long to fill. */
const WIDEST = 2 * SIDE;

/** Scan-line fill of a polygon with holes, by the even-odd rule. A ring is x, y, x, y… in pixels. */
export function addFootprint(buildings: Buildings, rings: readonly number[][]): void {
  const crossings: number[] = [];
  for (const ring of rings) {
    for (let at = 0, last = ring.length - 2; at < ring.length; last = at, at += 2) {
      const [y, endY] = [ring[last + 1], ring[at + 1]];
      if (!(Math.abs(ring[at] - rings[0][0]) + Math.abs(endY - rings[0][1]) < 2 * WIDEST)) return;
      const slope = (ring[at] - ring[last]) / (endY - y);
      for (let row = Math.round(Math.min(y, endY)); row < Math.round(Math.max(y, endY)); row++)
        crossings.push(row * SIDE * TILES + Math.round(ring[last] + (row + 0.5 - y) * slope));
    }
  }
  const sorted = new Float64Array(crossings).sort();
  for (let at = 0; at + 1 < sorted.length; at += 2) {
    const row = Math.floor(sorted[at] / (SIDE * TILES));
    const from = sorted[at] - row * SIDE * TILES;
    fillRun(buildings, row, from, from + Math.min(2 * WIDEST, sorted[at + 1] - sorted[at]));
  }
}

export const inPixels = (ring: readonly (LonLat | number[])[]): number[] =>
  ring.flatMap(([lon, lat]) => [pixelColumn(lon), pixelRow(lat)]);
