import { openAsBlob, readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { extent } from 'd3';
import type { Bounds } from '../core/geo';
import { Problem } from '../core/problem';
import { openStreetFile, type StreetMap } from '../streets/files/open';
import type { StreetGraph } from '../streets/graph';
import { text } from '../streets/text';
import { STREET_ZOOM, tileLonLat, tilesAround, type TileAddress } from '../streets/tiles/address';
import { LOCAL_TILE_LIMIT, NO_TILE, tileGraph, type TileSource } from '../streets/tiles/source';
import { fileInside, statOf } from './paths';

const ENDINGS = ['pbf', 'mvt', 'vector.pbf', 'pbf.gz'];

/** The numbers that name the entries of a folder. */
function numbersIn(folder: string): number[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder)
    .map((name) => Number.parseInt(name))
    .filter((number) => number >= 0);
}

function openTileFolder(folder: string): TileSource {
  const finest = join(folder, String(STREET_ZOOM));
  const columns = numbersIn(finest);
  const [west, east] = extent(columns);
  const [north, south] = extent(columns.flatMap((x) => numbersIn(join(finest, String(x)))));
  if (west === undefined || north === undefined) throw new Problem(text.tooCoarse, { name: folder });
  const corner = (x: number, y: number): [number, number] => tileLonLat({ z: STREET_ZOOM, x, y }, 0, 0);
  const read = async ({ z, x, y }: TileAddress): Promise<Uint8Array> => {
    for (const ending of ENDINGS) {
      const path = await fileInside(folder, `${z}/${x}/${y}.${ending}`);
      if (path) return readFile(path);
    }
    return NO_TILE;
  };
  return { bounds: [...corner(west, south + 1), ...corner(east + 1, north)], limit: LOCAL_TILE_LIMIT, read };
}

/** Opens a folder of z/x/y tiles or a street file. */
export async function openStreets(path: string): Promise<StreetMap> {
  const found = await statOf(path);
  return found.isDirectory() ? { tiles: openTileFolder(path) } : openStreetFile(path, await openAsBlob(path));
}

/** Of tiles, only those around `area` are read, with a margin for detours. Other files are read whole. */
export async function loadStreets(path: string, area?: Bounds): Promise<StreetGraph> {
  const map = await openStreets(path);
  return 'graph' in map ? map.graph : tileGraph(map.tiles, area && tilesAround(area));
}
