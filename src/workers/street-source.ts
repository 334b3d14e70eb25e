import type { Bounds } from '../core/geo';
import { memoise } from '../core/memo';
import type { StreetFile, StudyStreets } from '../core/streets';
import { DAY } from '../core/time';
import { fetchBytes } from '../live';
import { keepTile, keptTile } from '../storage';
import {
  basemapTile,
  buildGraph,
  openStreetFile,
  tileName,
  type StreetMap,
  type TileAddress,
  type TileSource,
} from '../streets';

export interface TileService {
  /** The site's own tiles, or OpenFreeMap's. */
  kind: 'served' | 'online';
  name: string;
  /** With {z}, {x} and {y}. */
  url: string;
  bounds: Bounds;
}

/** Where a study's streets come from. */
export type StreetSource = ({ kind: 'study' } & StudyStreets) | ({ kind: 'file' } & StreetFile) | TileService;

/** Enough for a 15 km trip in any direction. OpenFreeMap's terms forbid collecting tiles in bulk. */
const ONLINE_TILE_LIMIT = 100;

/** Streets change slowly. The site's own tiles cost nothing to read again, and may be swapped at any time. */
const FRESH_FOR = { online: 30 * DAY, served: 0 };

/** A tile can be a megabyte, and a phone's connection is shared with dozens more. */
const TILE_TIMEOUT_SECONDS = 60;

function openService({ kind, name, url, bounds }: TileService): TileSource {
  // The key leaves out the address, whose date changes every week.
  const keyOf = (tile: TileAddress): string => `/tiles/${kind}/${encodeURIComponent(name)}/${tileName(tile)}`;
  const read = async (tile: TileAddress): Promise<Uint8Array> => {
    const kept = await keptTile(keyOf(tile));
    if (kept && Date.now() - kept.savedAt < FRESH_FOR[kind]) return kept.bytes;
    try {
      const bytes = await fetchBytes({
        service: name,
        url: url.replaceAll(/\{([zxy])\}/g, (_, part: keyof TileAddress) => String(tile[part])),
        timeoutSeconds: TILE_TIMEOUT_SECONDS,
        mayBeEmpty: true,
      });
      if (kind === 'online' || bytes.length !== kept?.bytes.length) void keepTile(keyOf(tile), bytes);
      return bytes;
    } catch (error) {
      if (kept) return kept.bytes;
      throw error;
    }
  };
  if (kind === 'served') return { bounds, read };
  const readKept = async (tile: TileAddress): Promise<Uint8Array> =>
    (await keptTile(keyOf(tile)))?.bytes ?? new Uint8Array();
  return { bounds, limit: ONLINE_TILE_LIMIT, read, readKept };
}

let lastFile: { key: string; map: Promise<StreetMap> } | undefined;

/** A file reaches a worker as a new copy each time, and a city's takes many seconds to read. */
function openFile({ name, data }: Pick<StreetFile, 'name' | 'data'>): Promise<StreetMap> {
  const key = data instanceof File ? `${name} ${data.size} ${data.lastModified}` : '';
  if (!key || key !== lastFile?.key) lastFile = { key, map: openStreetFile(name, data) };
  return lastFile.map;
}

export const openSource = memoise(async (source: StreetSource): Promise<StreetMap> => {
  if (source.kind === 'study') return { graph: buildGraph(source.lines), places: [] };
  return source.kind === 'file' ? openFile(source) : { tiles: openService(source) };
});

export async function drawSource(input: { source: StreetSource; tile: TileAddress }): Promise<Uint8Array> {
  return basemapTile(await openSource(input.source), input.tile);
}

/** Reads a file through, so that a bad one is refused before it is stored. */
export async function checkFile({ name, data }: Pick<StreetFile, 'name' | 'data'>): Promise<StreetFile> {
  const map = await openFile({ name, data });
  return { name, data, tiled: 'tiles' in map, bounds: ('tiles' in map ? map.tiles : map.graph).bounds };
}
