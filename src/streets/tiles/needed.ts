import { clamp } from '../../core/clamp';
import { metresBetween, widen, type Bounds, type Position } from '../../core/geo';
import { overlap, STREET_ZOOM, tileCount, tileRange, tilesNear, type TileRange } from './address';

/** A local map this small is read whole, so that every view and every trip shares one graph. */
const SMALL_MAP_TILES = 64;

/** Traffic and buildings this far from a place still count in its air. */
export const CONTEXT_MARGIN_METRES = 1000;

export const isSmallMap = (bounds: Bounds): boolean =>
  tileCount(tileRange(bounds, STREET_ZOOM)) <= SMALL_MAP_TILES;

/** The tiles of an area, with room for a way round a river or a railway, and for a cleaner detour. */
export function tilesAround(area: Bounds): TileRange {
  const across = metresBetween(area[1], area[0], area[3], area[2]);
  return tileRange(widen(area, clamp(across / 4, 1000, 3000)), STREET_ZOOM);
}

/** The tiles under some traces, up to 9 by 9 about their middle; 3 by 3 where there are none. */
export function tilesUnder(walked: Bounds | undefined, middle: Position): TileRange {
  if (!walked) return tilesNear(middle, STREET_ZOOM, 1);
  return overlap(
    tileRange(widen(walked, CONTEXT_MARGIN_METRES), STREET_ZOOM),
    tilesNear(middle, STREET_ZOOM, 4),
  );
}

export function covers(outer: TileRange, inner: TileRange): boolean {
  return tileCount(overlap(outer, inner)) === tileCount(inner);
}
