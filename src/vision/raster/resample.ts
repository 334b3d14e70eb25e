import { projectionOf, type PlacedGrid } from './projection';

export interface PlacedMask {
  values: Uint8Array;
  grid: PlacedGrid;
}

/** Projections bend so little over this many pixels that a straight line between exact points will do. */
const SPAN = 128;

/** Copies into `target` the nearest pixel of `source`, leaving alone what `source` does not cover. */
export function resample(source: PlacedMask, target: PlacedMask): void {
  const { toLonLat } = projectionOf(target.grid.placement);
  const { toPixel } = projectionOf(source.grid.placement);
  const { width, height } = source.grid;
  for (let row = 0; row < target.grid.height; row++) {
    let [x, y] = toPixel(toLonLat([0.5, row + 0.5]));
    for (let first = 0; first < target.grid.width; first += SPAN) {
      const end = Math.min(first + SPAN, target.grid.width);
      const [endX, endY] = toPixel(toLonLat([end + 0.5, row + 0.5]));
      const [stepX, stepY] = [(endX - x) / (end - first), (endY - y) / (end - first)];
      for (let column = first; column < end; column++, x += stepX, y += stepY) {
        if (!(x >= 0 && x < width && y >= 0 && y < height)) continue;
        target.values[row * target.grid.width + column] = source.values[(y | 0) * width + (x | 0)];
      }
      [x, y] = [endX, endY];
    }
  }
}
