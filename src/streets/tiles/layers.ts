import { VectorTileLayer, type VectorTileFeature } from '@mapbox/vector-tile';
import { PbfReader } from 'pbf';
import { EXTENT } from './address';

export const [POINT, LINE, POLYGON] = [1, 2, 3];

const LAYER_FIELD = 3;
const NAME_FIELD = 1;

/** The features of one layer of a tile. The others, mostly buildings and shops, are stepped over unread. */
export function featuresOf(tile: Uint8Array, layerName: string): VectorTileFeature[] {
  const pbf = new PbfReader(tile);
  for (let field = pbf.nextField(); field; field = pbf.nextField()) {
    if (field !== LAYER_FIELD) continue;
    const bytes = pbf.readBytes();
    if (pbf.pos > tile.length) throw new RangeError('The tile ends inside a layer');
    const header = new PbfReader(bytes);
    let found = header.nextField();
    while (found && found !== NAME_FIELD) found = header.nextField();
    if (!found || header.readString() !== layerName) continue;
    const layer = new VectorTileLayer(new PbfReader(bytes));
    return Array.from({ length: layer.length }, (_, i) => layer.feature(i));
  }
  return [];
}

/** A feature's lines or rings as x, y, x, y… in units of `EXTENT`. */
export function partsOf(feature: VectorTileFeature): number[][] {
  const scale = EXTENT / feature.extent;
  return feature.loadGeometry().map((points) => {
    const xy: number[] = [];
    for (const point of points) xy.push(point.x * scale, point.y * scale);
    return xy;
  });
}
