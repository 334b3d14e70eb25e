import { mean } from 'd3';
import { rounded } from '../../core/csv';
import type { Grid } from '../../core/flood';
import type { LonLat } from '../../core/geo';
import { outlinesOf } from '../../vision/raster/outline';
import {
  isPlaced,
  projectionOf,
  squareMetresAt,
  type PlacedGrid,
  type GridPoint,
} from '../../vision/raster/projection';
import { WATER } from './mask';

/** One connected sheet of water. */
export interface FloodedArea {
  /** The outer ring, anticlockwise, then any holes. */
  rings: LonLat[][];
  squareMetres: number;
}

export interface Extent {
  pixels: number;
  /** NaN on a grid without coordinates. */
  squareMetres: number;
}

/** How much of a mask holds a value. */
export function extentOf(mask: Uint8Array, grid: Grid, value: number = WATER): Extent {
  const projection = isPlaced(grid) && projectionOf(grid.placement);
  let [pixels, squareMetres] = [0, projection ? 0 : NaN];
  for (let row = 0; row < grid.height; row++) {
    let wet = 0;
    for (let pixel = row * grid.width; pixel < (row + 1) * grid.width; pixel++)
      if (mask[pixel] === value) wet++;
    pixels += wet;
    if (projection && wet) squareMetres += wet * squareMetresAt(projection, [grid.width / 2, row]);
  }
  return { pixels, squareMetres };
}

/** The largest first. */
export function floodedAreasOf(mask: Uint8Array, grid: PlacedGrid): FloodedArea[] {
  const projection = projectionOf(grid.placement);
  const [, xPerColumn, xPerRow, , yPerColumn, yPerRow] = grid.placement.transform;
  const mirrored = xPerColumn * yPerRow > xPerRow * yPerColumn;
  const toPosition = (pixel: GridPoint): LonLat => {
    const [lon, lat] = projection.toLonLat(pixel);
    return [rounded(lon, 7), rounded(lat, 7)];
  };
  return outlinesOf(mask, grid, WATER)
    .map(({ rings, pixels }) => {
      const middle = [0, 1].map((axis) => mean(rings[0], (point) => point[axis])) as GridPoint;
      return {
        rings: rings.map((ring) => (mirrored ? ring.toReversed() : ring).map(toPosition)),
        squareMetres: pixels * squareMetresAt(projection, middle),
      };
    })
    .sort((a, b) => b.squareMetres - a.squareMetres);
}
