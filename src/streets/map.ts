import type { Bounds, LonLat, Position } from '../core/geo';
import type { Progress } from '../core/progress';
import type { Place } from '../core/streets';
import type { StreetGraph } from './graph';
import { searchPlaces, type FoundPlace } from './search/search';
import { placeLists } from './search/sources';
import type { TileAddress, TileRange } from './tiles/address';
import { drawTile } from './tiles/draw';
import { tileGraph, unpacked, type TileSource } from './tiles/source';
import { waterIn } from './tiles/water';

/** A map is either tiles, read as they are needed, or read whole. */
export type StreetMap = { tiles: TileSource } | { graph: StreetGraph; places: Place[] };

/** Routes and the street context of a study's places share a small map's one graph. */
const wholeGraphs = new WeakMap<TileSource, StreetGraph>();

/** Of tiles, only those in `range` are read, unless all have been already. */
export async function graphOf(map: StreetMap, range?: TileRange, progress?: Progress): Promise<StreetGraph> {
  if ('graph' in map) return map.graph;
  const graph = wholeGraphs.get(map.tiles) ?? (await tileGraph(map.tiles, range, progress));
  if (!range) wholeGraphs.set(map.tiles, graph);
  return graph;
}

/** An uncompressed OpenMapTiles tile, whatever the map came as. */
export async function basemapTile(map: StreetMap, tile: TileAddress): Promise<Uint8Array> {
  return 'graph' in map ? drawTile(map.graph, tile) : unpacked(await map.tiles.read(tile));
}

/** The best matches among a study's `own` places and those of the map. */
export async function findPlaces(
  map: StreetMap | undefined,
  { own, query, near }: { own: Place[]; query: string; near: Position },
): Promise<FoundPlace[]> {
  return searchPlaces([own, ...(map ? await placeLists(map, near) : [])], query, near);
}

/** Only tiles show water. */
export async function waterOf(map: StreetMap, area: Bounds): Promise<LonLat[][][]> {
  return 'tiles' in map ? waterIn(map.tiles, area) : [];
}
