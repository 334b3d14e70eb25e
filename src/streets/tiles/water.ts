import type { Bounds, LonLat } from '../../core/geo';
import { overlap, STREET_ZOOM, tileCount, tileRange, tilesIn, type TileAddress } from './address';
import { featuresOf } from './layers';
import { decodeTile, type TileSource } from './source';

/** A wider area is read at a coarser zoom. */
const MOST_TILES = 16;

function tileWater({ x, y, z }: TileAddress, bytes: Uint8Array): LonLat[][][] {
  return featuresOf(bytes, 'water').flatMap((feature) => {
    const { geometry } = feature.toGeoJSON(x, y, z);
    if (geometry.type === 'MultiPolygon') return geometry.coordinates as LonLat[][][];
    return geometry.type === 'Polygon' ? [geometry.coordinates as LonLat[][]] : [];
  });
}

/** The rivers, lakes and sea that the map shows in an area, as polygons cut at the edges of tiles. */
export async function waterIn(source: TileSource, area: Bounds): Promise<LonLat[][][]> {
  let zoom = STREET_ZOOM;
  while (tileCount(tileRange(area, zoom)) > MOST_TILES) zoom--;
  const tiles = tilesIn(overlap(tileRange(area, zoom), tileRange(source.bounds, zoom)));
  const read = async (tile: TileAddress): Promise<LonLat[][][]> =>
    decodeTile(tile, await source.read(tile), tileWater);
  return (await Promise.all(tiles.map(read))).flat();
}
