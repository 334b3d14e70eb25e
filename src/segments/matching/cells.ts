import { toLat, toLon, type LonLat, type Plane } from '../../core/geo';
import type { Segment } from '../segment';

const CELL_METRES = 50;
const SHORTEST_WAY_METRES = 10;

/** A square, and the moments of the fixes in it about its centre. */
interface Cell {
  x: number;
  y: number;
  count: number;
  east: number;
  north: number;
  eastSquared: number;
  northSquared: number;
  product: number;
}

/** Pools the fixes that are on no known street into squares. */
export class CellGrid {
  private readonly numbers = new Map<number, number>();
  private readonly cells: Cell[] = [];

  constructor(private readonly plane: Plane) {}

  /** Counts a fix, and gives the number of its cell. */
  add(x: number, y: number): number {
    const [column, row] = [Math.round(x / CELL_METRES), Math.round(y / CELL_METRES)];
    const key = column * 2 ** 26 + row;
    let number = this.numbers.get(key);
    if (number === undefined) {
      const moments = { count: 0, east: 0, north: 0, eastSquared: 0, northSquared: 0, product: 0 };
      number = this.cells.push({ x: column * CELL_METRES, y: row * CELL_METRES, ...moments }) - 1;
      this.numbers.set(key, number);
    }
    const cell = this.cells[number];
    const [east, north] = [x - cell.x, y - cell.y];
    cell.count++;
    cell.east += east;
    cell.north += north;
    cell.eastSquared += east * east;
    cell.northSquared += north * north;
    cell.product += east * north;
    return number;
  }

  square(number: number): Segment {
    const { x, y } = this.cells[number];
    const half = CELL_METRES / 2;
    const corners = [
      [-half, -half],
      [half, -half],
      [half, half],
      [-half, half],
      [-half, -half],
    ];
    return { kind: 'cell', metres: CELL_METRES, ...this.shapeAbout(x, y, corners) };
  }

  /** The way that was taken through a cell: the principal axis of its fixes. */
  way(number: number): Segment {
    const cell = this.cells[number];
    const [east, north] = [cell.east / cell.count, cell.north / cell.count];
    const across = cell.eastSquared / cell.count - east * east;
    const up = cell.northSquared / cell.count - north * north;
    const both = cell.product / cell.count - east * north;
    const angle = Math.atan2(2 * both, across - up) / 2;
    const variance = Math.max(0, (across + up) / 2 + Math.hypot((across - up) / 2, both));
    // Points spread evenly along a line have a twelfth of its squared length as their variance.
    const metres = Math.max(SHORTEST_WAY_METRES, Math.sqrt(12 * variance));
    const ends = [-0.5, 0.5].map((part) => [
      part * metres * Math.cos(angle),
      part * metres * Math.sin(angle),
    ]);
    return { kind: 'unmapped', metres, ...this.shapeAbout(cell.x + east, cell.y + north, ends) };
  }

  private shapeAbout(x: number, y: number, offsets: number[][]): Pick<Segment, 'lat' | 'lon' | 'line'> {
    const { plane } = this;
    const line = offsets.map(([east, north]): LonLat => [toLon(plane, x + east), toLat(plane, y + north)]);
    return { lat: toLat(plane, y), lon: toLon(plane, x), line };
  }
}
