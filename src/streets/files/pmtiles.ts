import { PMTiles } from 'pmtiles';
import { Problem } from '../../core/problem';
import { text } from '../text';
import { STREET_ZOOM } from '../tiles/address';
import { NO_TILE, type TileSource } from '../tiles/source';

const VECTOR_TILES = 1;

/** Only the tiles asked for are read, so the file may hold a whole country. */
export async function openPmtiles(name: string, file: Blob): Promise<TileSource> {
  const archive = new PMTiles({
    getKey: () => name,
    getBytes: async (offset, length) => ({ data: await file.slice(offset, offset + length).arrayBuffer() }),
  });
  const header = await archive.getHeader();
  if (header.tileDataOffset + (header.tileDataLength ?? 0) > file.size) throw new Error('tiles are missing');
  const { vector_layers: layers } = (await archive.getMetadata()) as { vector_layers?: { id: string }[] };
  if (header.tileType !== VECTOR_TILES || layers?.every(({ id }) => id !== 'transportation')) {
    throw new Problem(text.otherSchema, { name });
  }
  if (header.maxZoom < STREET_ZOOM || header.minZoom > STREET_ZOOM)
    throw new Problem(text.tooCoarse, { name });
  return {
    bounds: [header.minLon, header.minLat, header.maxLon, header.maxLat],
    read: async ({ z, x, y }) => {
      const found = await archive.getZxy(z, x, y);
      return found ? new Uint8Array(found.data) : NO_TILE;
    },
  };
}
