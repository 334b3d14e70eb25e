import { gunzipSync } from 'fflate';
import type { Bounds } from '../../core/geo';
import { Problem } from '../../core/problem';
import { noProgress, type Progress } from '../../core/progress';
import { buildGraph } from '../build-graph';
import type { Buildings } from '../buildings';
import type { StreetGraph } from '../graph';
import { text } from '../text';
import {
  overlap,
  STREET_ZOOM,
  tileCount,
  tileName,
  tileRange,
  tilesIn,
  type TileAddress,
  type TileRange,
} from './address';
import { addTileFootprints } from './footprints';
import { stitch } from './stitch';
import { tileStreets, type TileStreets } from './streets';

/** OpenMapTiles vector tiles, from a folder, a file or a service. */
export interface TileSource {
  bounds: Bounds;
  /** The most tiles that one graph may take, where that is fewer than from a local source. */
  limit?: number;
  /** No bytes where there is no such tile. */
  read: (tile: TileAddress) => Promise<Uint8Array>;
  /** For a service that must not be asked for more than is needed: a tile only if it is already here. */
  readKept?: (tile: TileAddress) => Promise<Uint8Array>;
}

/** About 30 km square in Tokyo, and as much as a laptop's browser holds with ease. */
const LOCAL_TILE_LIMIT = 256;

export const NO_TILE = new Uint8Array();

/** Many tools write their tile folders compressed. */
export const unpacked = (bytes: Uint8Array): Uint8Array =>
  bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes) : bytes;

/** Decodes a tile, and names it if that fails. */
export function decodeTile<Decoded>(
  tile: TileAddress,
  bytes: Uint8Array,
  decode: (tile: TileAddress, bytes: Uint8Array) => Decoded,
): Decoded {
  try {
    return decode(tile, unpacked(bytes));
  } catch {
    throw new Problem(text.damagedTile, { tile: tileName(tile) });
  }
}

/** The graph of those tiles of a range that the source has; of all its tiles without one. */
export async function tileGraph(
  source: TileSource,
  wanted?: TileRange,
  progress: Progress = noProgress,
): Promise<StreetGraph> {
  const held = tileRange(source.bounds, STREET_ZOOM);
  const range = overlap(held, wanted ?? held);
  const count = tileCount(range);
  const { limit = LOCAL_TILE_LIMIT } = source;
  if (count > limit) throw new Problem(text.tooManyTiles, { count, limit });
  const graph = await graphOfTiles(source, tilesIn(range), progress);
  if (!graph) throw new Problem(text.noStreets);
  return graph;
}

/** Undefined where the tiles show no street. */
export async function graphOfTiles(
  source: TileSource,
  tiles: readonly TileAddress[],
  progress: Progress,
): Promise<StreetGraph | undefined> {
  let done = 0;
  const buildings: Buildings = new Map();
  const load = async (tile: TileAddress): Promise<TileStreets> => {
    const streets = decodeTile(tile, await source.read(tile), (_, bytes) => {
      addTileFootprints(buildings, tile, bytes);
      return tileStreets(tile, bytes);
    });
    progress((0.7 * ++done) / tiles.length);
    return streets;
  };
  const lines = stitch(await Promise.all(tiles.map(load)));
  return lines.length ? buildGraph(lines, buildings) : undefined;
}
