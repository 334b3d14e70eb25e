import type { Grid } from '../../core/flood';
import { nearestShare } from '../../core/geo';
import type { GridPoint } from './projection';

/** Pixels to draw on. */
export interface Canvas extends Grid {
  values: Uint8Array;
}

export const blankCanvas = ({ width, height }: Grid, value = 0): Canvas => ({
  width,
  height,
  values: new Uint8Array(width * height).fill(value),
});

/** Sets the pixels whose centres lie inside an outer ring and outside its holes. */
export function paintPolygon({ values, width, height }: Canvas, rings: GridPoint[][], value: number): void {
  const crossings = new Map<number, number[]>();
  for (const ring of rings) {
    ring.forEach(([fromX, fromY], i) => {
      const [toX, toY] = ring[(i + 1) % ring.length];
      const end = Math.min(height, Math.ceil(Math.max(fromY, toY) - 0.5));
      for (let row = Math.max(0, Math.ceil(Math.min(fromY, toY) - 0.5)); row < end; row++) {
        const x = fromX + ((row + 0.5 - fromY) * (toX - fromX)) / (toY - fromY);
        const column = Math.max(0, Math.min(width, Math.ceil(x - 0.5)));
        if (!crossings.get(row)?.push(column)) crossings.set(row, [column]);
      }
    });
  }
  for (const [row, columns] of crossings) {
    columns.sort((a, b) => a - b);
    for (let i = 0; i < columns.length; i += 2) {
      values.fill(value, row * width + columns[i], row * width + columns[i + 1]);
    }
  }
}

/** Visits the pixels whose centres lie within `radius` of a line, or of a single point: some more than once. */
export function visitLine(
  { width, height }: Grid,
  line: { points: GridPoint[]; radius: number },
  visit: (pixel: number) => void,
): void {
  const { points, radius } = line;
  points.forEach(([toX, toY], i) => {
    const [fromX, fromY] = points[Math.max(0, i - 1)];
    const [runX, runY] = [toX - fromX, toY - fromY];
    const left = Math.max(0, Math.floor(Math.min(fromX, toX) - radius));
    const right = Math.min(width, Math.max(fromX, toX) + radius);
    const bottom = Math.min(height, Math.max(fromY, toY) + radius);
    for (let row = Math.max(0, Math.floor(Math.min(fromY, toY) - radius)); row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const [x, y] = [column + 0.5 - fromX, row + 0.5 - fromY];
        const along = nearestShare(runX, runY, x, y);
        if ((x - along * runX) ** 2 + (y - along * runY) ** 2 > radius ** 2) continue;
        visit(row * width + column);
      }
    }
  });
}
