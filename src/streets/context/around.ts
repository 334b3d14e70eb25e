import { groups, least, range } from 'd3';
import { boundsOf, centreOf, widen } from '../../core/geo';
import { noProgress, stage, type Progress } from '../../core/progress';
import { takeRows } from '../../core/rows';
import { STREET_COLUMNS, unknownStreets, type StreetContext } from '../../core/streets';
import { graphOf, type StreetMap } from '../map';
import {
  overlap,
  STREET_ZOOM,
  tileName,
  tileRange,
  tilesIn,
  tilesNear,
  type TileAddress,
} from '../tiles/address';
import { CONTEXT_MARGIN_METRES, isSmallMap } from '../tiles/needed';
import { graphOfTiles, type TileSource } from '../tiles/source';
import { streetContextAt } from './context';

/** Points are described in squares of this many tiles, one square in memory at a time. */
const SQUARE_TILES = 12;

function tilesUnderPoints(source: TileSource, lat: Float64Array, lon: Float64Array): TileAddress[] {
  const held = tileRange(source.bounds, STREET_ZOOM);
  const tiles = new Map<string, TileAddress>();
  lat.forEach((north, row) => {
    const near = tileRange(widen([lon[row], north, lon[row], north], CONTEXT_MARGIN_METRES), STREET_ZOOM);
    for (const tile of tilesIn(overlap(held, near))) tiles.set(tileName(tile), tile);
  });
  return [...tiles.values()];
}

/**
 * The street context of points however far apart. Of a large map only the tiles around them are read, and of a
 * service no more than one view may take, nearest the middle of the points.
 */
export async function streetContextAround(
  map: StreetMap,
  { lat, lon }: { lat: Float64Array; lon: Float64Array },
  progress: Progress = noProgress,
): Promise<StreetContext> {
  if ('graph' in map || (!map.tiles.limit && isSmallMap(map.tiles.bounds)))
    return streetContextAt(await graphOf(map, undefined, progress), lat, lon);
  const [context, bounds] = [unknownStreets(lat.length), boundsOf(lat, lon)];
  if (!bounds) return context;
  const corner = tileRange(bounds, STREET_ZOOM);
  const middle = tilesNear(centreOf(bounds), STREET_ZOOM, 0);
  const squares = groups(
    range(lat.length).filter((row) => Number.isFinite(lat[row] + lon[row])),
    (row) => {
      const { west, north } = tilesNear({ lat: lat[row], lon: lon[row] }, STREET_ZOOM, 0);
      return [west - corner.west, north - corner.north].map((at) => Math.floor(at / SQUARE_TILES)).join();
    },
  ).map(([, rows]) => rows);
  const { limit = Infinity } = map.tiles;
  const offMiddle = ({ x, y }: TileAddress): number => Math.hypot(x - middle.west, y - middle.north);
  const read = limit < Infinity ? [least(squares, (rows) => -rows.length)!] : squares;
  for (const [done, rows] of read.entries()) {
    const [ownLat, ownLon] = [takeRows(lat, rows), takeRows(lon, rows)];
    const tiles = tilesUnderPoints(map.tiles, ownLat, ownLon)
      .sort((a, b) => offMiddle(a) - offMiddle(b))
      .slice(0, limit);
    const graph = await graphOfTiles(
      map.tiles,
      tiles,
      stage(progress, done / read.length, (done + 1) / read.length),
    );
    if (!graph) continue;
    const own = streetContextAt(graph, ownLat, ownLon);
    for (const name of STREET_COLUMNS) rows.forEach((row, at) => (context[name][row] = own[name][at]));
  }
  return context;
}
