import { extent } from 'd3';
import { Problem } from '../../core/problem';
import type { StreetMap } from '../map';
import { text } from '../text';
import { STREET_ZOOM, tileLonLat, tileName, type TileAddress } from '../tiles/address';
import { NO_TILE } from '../tiles/source';

const ENDINGS = ['pbf', 'mvt', 'vector.pbf', 'pbf.gz'];

/** Paths are relative to the folder. What is not there has no entries and no bytes. */
interface Folder {
  list: (path: string) => string[];
  read: (path: string) => Promise<Uint8Array | undefined>;
}

/** Opens a folder of z/x/y tiles. */
export function openTileFolder(name: string, folder: Folder): StreetMap {
  const numbersIn = (path: string): number[] =>
    folder
      .list(path)
      .map((entry) => Number.parseInt(entry))
      .filter((number) => number >= 0);
  const columns = numbersIn(`${STREET_ZOOM}`);
  const [west, east] = extent(columns);
  const [north, south] = extent(columns.flatMap((x) => numbersIn(`${STREET_ZOOM}/${x}`)));
  if (west === undefined || north === undefined) throw new Problem(text.tooCoarse, { name });
  const corner = (x: number, y: number): [number, number] => tileLonLat({ z: STREET_ZOOM, x, y }, 0, 0);
  const read = async (tile: TileAddress): Promise<Uint8Array> => {
    for (const ending of ENDINGS) {
      const bytes = await folder.read(`${tileName(tile)}.${ending}`);
      if (bytes) return bytes;
    }
    return NO_TILE;
  };
  return { tiles: { bounds: [...corner(west, south + 1), ...corner(east + 1, north)], read } };
}
