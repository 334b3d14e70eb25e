import { addFootprint, SIDE, type Buildings } from '../buildings';
import { EXTENT, type TileAddress } from './address';
import { featuresOf, partsOf, POLYGON } from './layers';

export function addTileFootprints(buildings: Buildings, tile: TileAddress, bytes: Uint8Array): void {
  for (const feature of featuresOf(bytes, 'building')) {
    if (feature.type !== POLYGON) continue;
    const rings = partsOf(feature);
    for (const ring of rings) {
      for (let at = 0; at < ring.length; at++)
        ring[at] = (ring[at] / EXTENT + (at & 1 ? tile.y : tile.x)) * SIDE;
    }
    addFootprint(buildings, rings);
  }
}
