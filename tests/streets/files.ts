// Writers of small street files, from the formats' specifications.
import { zlibSync } from 'fflate';
import { PbfWriter } from 'pbf';
import { zxyToTileId } from 'pmtiles';
import { tileBounds, type TileAddress } from '../../src/streets/tiles/address';

function message(write: (pbf: PbfWriter) => void) {
  const pbf = new PbfWriter();
  write(pbf);
  return pbf.finish();
}

const differences = (values: number[]) => values.map((value, i) => value - (values[i - 1] ?? 0));

type Tags = Record<string, string>;

/** Nodes are numbered from 1. */
export function osmFile(
  nodes: { lat: number; lon: number; tags?: Tags }[],
  ways: [ids: number[], tags: Tags][],
) {
  const strings = [''];
  const stringId = (text: string) => strings.push(text) - 1;
  const dense = message((pbf) => {
    pbf.writePackedSVarint(1, differences(nodes.map((_, i) => i + 1)));
    pbf.writePackedSVarint(8, differences(nodes.map(({ lat }) => Math.round(lat * 1e7))));
    pbf.writePackedSVarint(9, differences(nodes.map(({ lon }) => Math.round(lon * 1e7))));
    pbf.writePackedVarint(
      10,
      nodes.flatMap(({ tags = {} }) => [...Object.entries(tags).flat().map(stringId), 0]),
    );
  });
  const wayMessages = ways.map(([ids, tags]) =>
    message((pbf) => {
      pbf.writePackedVarint(2, Object.keys(tags).map(stringId));
      pbf.writePackedVarint(3, Object.values(tags).map(stringId));
      pbf.writePackedSVarint(8, differences(ids));
    }),
  );
  const data = message((pbf) => {
    pbf.writeBytesField(
      1,
      message((table) => strings.forEach((text) => table.writeStringField(1, text))),
    );
    pbf.writeBytesField(
      2,
      message((group) => group.writeBytesField(2, dense)),
    );
    pbf.writeBytesField(
      2,
      message((group) => wayMessages.forEach((way) => group.writeBytesField(3, way))),
    );
  });
  const block = (type: string, content: Uint8Array) => {
    const blob = message((pbf) => pbf.writeBytesField(3, zlibSync(content)));
    const header = message((pbf) => {
      pbf.writeStringField(1, type);
      pbf.writeVarintField(3, blob.length);
    });
    return [Uint8Array.of(0, 0, 0, header.length), header, blob];
  };
  return Buffer.concat([...block('OSMHeader', new Uint8Array()), ...block('OSMData', data)]);
}

/** An uncompressed archive of one tile. */
export function pmtilesFile(tile: TileAddress, bytes: Uint8Array, layer = 'transportation') {
  const directory = message((pbf) =>
    [1, zxyToTileId(tile.z, tile.x, tile.y), 1, bytes.length, 1].forEach((value) => pbf.writeVarint(value)),
  );
  const metadata = Buffer.from(JSON.stringify({ vector_layers: [{ id: layer }] }));
  const header = Buffer.alloc(127);
  header.write('PMTiles\x03');
  const [metadataAt, tilesAt] = [127 + directory.length, 127 + directory.length + metadata.length];
  const spans = [
    127,
    directory.length,
    metadataAt,
    metadata.length,
    tilesAt,
    0,
    tilesAt,
    bytes.length,
    1,
    1,
    1,
  ];
  spans.forEach((value, i) => header.writeBigUInt64LE(BigInt(value), 8 + 8 * i));
  header.set([1, 1, 1, 1, tile.z, tile.z], 96);
  tileBounds(tile).forEach((degrees, i) => header.writeInt32LE(Math.round(degrees * 1e7), 102 + 4 * i));
  return Buffer.concat([header, directory, metadata, bytes]);
}
