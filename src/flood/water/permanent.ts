import type { LonLat } from '../../core/geo';
import { nearTo } from '../../vision/raster/grow';
import { blankCanvas, paintPolygon } from '../../vision/raster/paint';
import { projectionOf, type PlacedGrid } from '../../vision/raster/projection';
import { sieve } from '../../vision/raster/regions';
import { resample, type PlacedMask } from '../../vision/raster/resample';
import { FEWEST_PIXELS } from './clean-up';
import { PERMANENT, WATER } from './mask';

/** What is known of the water that was there before. */
interface UsualWater {
  /** The mask of an earlier scene, on any grid. */
  earlier?: PlacedMask;
  /** The map's rivers, lakes and sea, each as an outer ring and holes. */
  polygons?: readonly LonLat[][][];
}

/** A copy of the mask in which water that was there before is `PERMANENT`, and only the flood is `WATER`. */
export function separateFlood(
  mask: Uint8Array,
  grid: PlacedGrid,
  { earlier, polygons = [] }: UsualWater,
): Uint8Array {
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
  // Two sources never quite agree on a bank, so the usual water reaches one pixel further.
  const nearUsual = nearTo(usual.values, grid, WATER);
  const separated = mask.slice();
  for (let pixel = 0; pixel < mask.length; pixel++) {
    if (nearUsual[pixel] && mask[pixel] === WATER) separated[pixel] = PERMANENT;
  }
  sieve(separated, grid, { from: WATER, to: PERMANENT, fewest: FEWEST_PIXELS });
  return separated;
}
