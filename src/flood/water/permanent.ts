import type { LonLat } from '../../core/geo';
import { blankCanvas, paintPolygon } from '../grid/paint';
import { projectionOf, type PlacedGrid } from '../grid/projection';
import { sieve } from '../grid/regions';
import { resample } from '../grid/resample';
import { PERMANENT, WATER } from './mask';
import { FEWEST_PIXELS } from './spectral';

/** What is known of the water that was there before. */
export interface UsualWater {
  /** The mask of an earlier scene, on any grid. */
  earlier?: { values: Uint8Array; grid: PlacedGrid };
  /** The map's rivers, lakes and sea, each as an outer ring and holes. */
  polygons?: readonly LonLat[][][];
}

/** Two sources never quite agree on a bank, so permanent water reaches this many pixels past its own. */
const MARGIN = 1;

/** A copy of the mask in which water that was there before is `PERMANENT`, and only the flood is `WATER`. */
export function separateFlood(
  mask: Uint8Array,
  grid: PlacedGrid,
  { earlier, polygons = [] }: UsualWater,
): Uint8Array {
  const { width, height } = grid;
  const usual = blankCanvas(grid);
  if (earlier) resample(earlier, { values: usual.values, grid });
  const { toPixel } = projectionOf(grid.placement);
  for (const rings of polygons) {
    paintPolygon(
      usual,
      rings.map((ring) => ring.map(toPixel)),
      WATER,
    );
  }
  const isNearUsual = (column: number, row: number): boolean => {
    for (let y = Math.max(0, row - MARGIN); y <= Math.min(height - 1, row + MARGIN); y++) {
      for (let x = Math.max(0, column - MARGIN); x <= Math.min(width - 1, column + MARGIN); x++) {
        if (usual.values[y * width + x] === WATER) return true;
      }
    }
    return false;
  };
  const separated = mask.slice();
  for (let row = 0, pixel = 0; row < height; row++) {
    for (let column = 0; column < width; column++, pixel++) {
      if (mask[pixel] === WATER && isNearUsual(column, row)) separated[pixel] = PERMANENT;
    }
  }
  sieve(separated, grid, { from: WATER, to: PERMANENT, fewest: FEWEST_PIXELS });
  return separated;
}
