import type { Bounds, Position } from '../core/geo';
import type { Progress } from '../core/progress';
import type { Place, StreetFile } from '../core/streets';
import { searchPlaces } from '../streets/search/search';
import { placeLists } from '../streets/search/sources';
import type { TileAddress, TileRange } from '../streets/tiles/address';
import { drawTile } from '../streets/tiles/draw';
import { NO_TILE, tileGraph } from '../streets/tiles/source';
import { waterIn } from '../streets/tiles/water';
import { serve } from './serve';
import { openFile, openSource, type StreetSource } from './street-source';

interface From {
  source: StreetSource;
}

const jobs = {
  async graph({ source, range }: From & { range?: TileRange }, progress: Progress) {
    const map = await openSource(source);
    return 'graph' in map ? map.graph : tileGraph(map.tiles, range, progress);
  },

  /** A basemap tile of streets that did not come as tiles. */
  async draw({ source, tile }: From & { tile: TileAddress }) {
    const map = await openSource(source);
    return 'graph' in map ? drawTile(map.graph, tile) : NO_TILE;
  },

  async search(input: Partial<From> & { own: Place[]; near: Position; query: string }) {
    const { source, own, near, query } = input;
    const found = source ? await placeLists(await openSource(source), near) : [];
    return searchPlaces([own, ...found], query, near);
  },

  async water({ source, area }: From & { area: Bounds }) {
    const map = await openSource(source);
    return 'tiles' in map ? waterIn(map.tiles, area) : [];
  },

  /** Reads a file through, so that a bad one is refused before it is stored. */
  async check({ name, data }: { name: string; data: Blob }): Promise<StreetFile> {
    const map = await openFile({ name, data });
    return { name, data, tiled: 'tiles' in map, bounds: ('tiles' in map ? map.tiles : map.graph).bounds };
  },
};

export type StreetJobs = typeof jobs;

serve(jobs);
