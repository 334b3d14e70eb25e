import type { Grid } from '../../core/flood';
import type { GridPoint } from './projection';
import { regionsOf } from './regions';

interface Outline {
  /** The outer ring, anticlockwise on the page, then the holes. Each ends where it began. */
  rings: GridPoint[][];
  pixels: number;
}

// Down, right, up and left: each is a left turn from the one before.
const STEP_X = [0, 1, 0, -1];
const STEP_Y = [1, 0, -1, 0];

/**
 * The regions that hold `value` as polygons. Rings pass through the middles of pixel edges, which turns stairs
 * into slopes and keeps rings from touching one another.
 */
export function outlinesOf(values: Uint8Array, grid: Grid, value: number): Outline[] {
  const { width, height } = grid;
  const inside = (x: number, y: number): boolean =>
    x >= 0 && x < width && y >= 0 && y < height && values[y * width + x] === value;
  const leftEdgeWalked = new Uint8Array(values.length);

  /** Walks round with the region on the left hand, from the left edge of a pixel. */
  function ringFrom(start: number): GridPoint[] {
    const ring: GridPoint[] = [];
    let [x, y, heading, lastTurn] = [start % width, Math.floor(start / width), 0, NaN];
    do {
      if (heading === 0) leftEdgeWalked[y * width + x] = 1;
      const right = (heading + 3) % 4;
      const [aheadX, aheadY] = [x + STEP_X[heading], y + STEP_Y[heading]];
      const turn = !inside(aheadX, aheadY)
        ? 1
        : inside(aheadX + STEP_X[right], aheadY + STEP_Y[right])
          ? -1
          : 0;
      // Two straight steps, or a turn and its opposite, stay on one line.
      if (turn + lastTurn !== 0) ring.push([x + 0.5 + STEP_X[right] / 2, y + 0.5 + STEP_Y[right] / 2]);
      if (turn === 0) [x, y] = [aheadX, aheadY];
      if (turn === -1) [x, y] = [aheadX + STEP_X[right], aheadY + STEP_Y[right]];
      [heading, lastTurn] = [(heading + 4 + turn) % 4, turn];
    } while (heading !== 0 || y * width + x !== start);
    return [...ring, ring[0]];
  }

  const { starts, region, pixels } = regionsOf(values, grid, value);
  const outlines = new Map<number, Outline>();
  starts.forEach((start, run) => {
    if (region[run] === run) outlines.set(run, { rings: [], pixels: pixels[run] });
    if (!leftEdgeWalked[start]) outlines.get(region[run])?.rings.push(ringFrom(start));
  });
  return [...outlines.values()];
}
