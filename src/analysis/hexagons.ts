import {
  planeAt,
  toLat,
  toLon,
  toX,
  toY,
  within,
  type Bounds,
  type LonLat,
  type Plane,
  type Position,
} from '../core/geo';
import { bucketBy, runEnds } from './buckets';
import type { Selection } from './filter';
import type { Frame } from './frame';

/** Pointy-topped hexagons; `radius` is from a centre to a corner, in metres. */
export interface HexGrid {
  plane: Plane;
  radius: number;
}

const ROOT_3 = Math.sqrt(3);
/** A cell's number is `column * ROWS + row`, which is exact for any place on Earth at a radius of a metre. */
const ROWS = 2 ** 25;

/** The same grid serves a whole city, so that hexagons stay put as the map moves. */
export function hexGrid(near: Position, radius: number): HexGrid {
  return { plane: planeAt({ lat: Math.round(near.lat), lon: Math.round(near.lon) }), radius };
}

export function cellAt({ plane, radius }: HexGrid, lat: number, lon: number): number {
  const row = toY(plane, lat) / (1.5 * radius);
  const column = toX(plane, lon) / (ROOT_3 * radius) - row / 2;
  const third = -column - row;
  // Cube coordinates sum to zero: round all three, and take the one that moved most from the other two.
  const nearColumn = Math.round(column);
  const nearRow = Math.round(row);
  const nearThird = Math.round(third);
  const columnMoved = Math.abs(nearColumn - column);
  const rowMoved = Math.abs(nearRow - row);
  const thirdMoved = Math.abs(nearThird - third);
  if (columnMoved > rowMoved && columnMoved > thirdMoved) return (-nearRow - nearThird) * ROWS + nearRow;
  return nearColumn * ROWS + (rowMoved > thirdMoved ? -nearColumn - nearThird : nearRow);
}

export function cellCentre({ plane, radius }: HexGrid, cell: number): Position {
  const column = Math.round(cell / ROWS);
  const row = cell - column * ROWS;
  return { lat: toLat(plane, 1.5 * radius * row), lon: toLon(plane, ROOT_3 * radius * (column + row / 2)) };
}

export function neighbours(cell: number): number[] {
  return [1, ROWS, ROWS - 1].flatMap((step) => [cell + step, cell - step]);
}

/** Closed, and anticlockwise as GeoJSON asks. */
export function hexagonRing({ plane, radius }: HexGrid, { lat, lon }: Position): LonLat[] {
  return [0, 1, 2, 3, 4, 5, 0].map((corner) => {
    const angle = (Math.PI / 3) * (corner + 0.5);
    return [
      toLon(plane, toX(plane, lon) + radius * Math.cos(angle)),
      toLat(plane, toY(plane, lat) + radius * Math.sin(angle)),
    ];
  });
}

export interface Hexagon extends Position {
  mean: number;
  count: number;
}

interface Cells {
  cells: Float64Array;
  cellEnd: Uint32Array;
}

/** Each row's cell, or NaN out of sight. A change of filter leaves it as it is. */
export function cellsInSight({ lat, lon }: Frame, grid: HexGrid, bounds: Bounds): Cells {
  const cells = new Float64Array(lat.length);
  for (let row = 0; row < lat.length; row++)
    cells[row] = within(bounds, lat[row], lon[row]) ? cellAt(grid, lat[row], lon[row]) : NaN;
  return { cells, cellEnd: runEnds(cells.length, (row) => Object.is(cells[row], cells[row + 1])) };
}

/** The mean reading in each hexagon in sight. However many readings there are, a screen holds few hexagons. */
export function hexagonsOf(selection: Selection, grid: HexGrid, { cells, cellEnd }: Cells): Hexagon[] {
  return bucketBy(selection, (row) => cells[row], cellEnd).map(({ key, mean, count }) => {
    const { lat, lon } = cellCentre(grid, key);
    return { lat, lon, mean, count };
  });
}
