// The layout is OpenStreetMap's PBF format: fileformat.proto and osmformat.proto.
import { unzlibSync } from 'fflate';
import { PbfReader } from 'pbf';
import type { Tags } from '../tags';

export interface OsmNodes {
  id: Float64Array;
  lat: Float64Array;
  lon: Float64Array;
}

interface OsmVisitor {
  nodes: (nodes: OsmNodes) => void;
  taggedNode: (tags: Tags, lon: number, lat: number) => void;
  /** Many ways are of no use, so their nodes are read only on demand. */
  way: (tags: Tags, nodeIds: () => number[]) => void;
}

type Fields = Record<number, (pbf: PbfReader) => unknown>;

function readFields(bytes: Uint8Array, fields: Fields): void {
  const pbf = new PbfReader(bytes);
  for (let field = pbf.nextField(); field; field = pbf.nextField()) fields[field]?.(pbf);
}

function summed(differences: number[]): number[] {
  for (let i = 1; i < differences.length; i++) differences[i] += differences[i - 1];
  return differences;
}

/** What the groups of one block share. */
interface Block {
  strings: string[];
  lat: (stored: number) => number;
  lon: (stored: number) => number;
}

function tagsOf({ strings }: Block, keys: number[], values: number[]): Tags {
  const tags: Tags = {};
  keys.forEach((key, i) => (tags[strings[key]] = strings[values[i]]));
  return tags;
}

function readDenseNodes(bytes: Uint8Array, block: Block, visitor: OsmVisitor): void {
  const [id, lat, lon, tagged]: number[][] = [[], [], [], []];
  readFields(bytes, {
    1: (pbf) => pbf.readPackedSVarint(id),
    8: (pbf) => pbf.readPackedSVarint(lat),
    9: (pbf) => pbf.readPackedSVarint(lon),
    10: (pbf) => pbf.readPackedVarint(tagged),
  });
  const nodes = {
    id: new Float64Array(summed(id)),
    lat: new Float64Array(summed(lat)).map(block.lat),
    lon: new Float64Array(summed(lon)).map(block.lon),
  };
  visitor.nodes(nodes);
  // Each node has its keys and values in turn, then a 0.
  for (let node = 0, i = 0; i < tagged.length; node++, i++) {
    if (!tagged[i]) continue;
    const tags: Tags = {};
    for (; tagged[i]; i += 2) tags[block.strings[tagged[i]]] = block.strings[tagged[i + 1]];
    visitor.taggedNode(tags, nodes.lon[node], nodes.lat[node]);
  }
}

function readNode(bytes: Uint8Array, block: Block, visitor: OsmVisitor): void {
  const [keys, values]: number[][] = [[], []];
  const node = { id: new Float64Array(1), lat: new Float64Array(1), lon: new Float64Array(1) };
  readFields(bytes, {
    1: (pbf) => (node.id[0] = pbf.readSVarint()),
    2: (pbf) => pbf.readPackedVarint(keys),
    3: (pbf) => pbf.readPackedVarint(values),
    8: (pbf) => (node.lat[0] = block.lat(pbf.readSVarint())),
    9: (pbf) => (node.lon[0] = block.lon(pbf.readSVarint())),
  });
  visitor.nodes(node);
  visitor.taggedNode(tagsOf(block, keys, values), node.lon[0], node.lat[0]);
}

function readWay(bytes: Uint8Array, block: Block, visitor: OsmVisitor): void {
  const [keys, values]: number[][] = [[], []];
  readFields(bytes, { 2: (pbf) => pbf.readPackedVarint(keys), 3: (pbf) => pbf.readPackedVarint(values) });
  visitor.way(tagsOf(block, keys, values), () => {
    const ids: number[] = [];
    readFields(bytes, { 8: (pbf) => pbf.readPackedSVarint(ids) });
    return summed(ids);
  });
}

function readBlock(bytes: Uint8Array, visitor: OsmVisitor): void {
  const strings: string[] = [];
  const groups: Uint8Array[] = [];
  let [nanodegreesPerStep, latOffset, lonOffset] = [100, 0, 0];
  readFields(bytes, {
    1: (pbf) => readFields(pbf.readBytes(), { 1: (table) => strings.push(table.readString()) }),
    2: (pbf) => groups.push(pbf.readBytes()),
    17: (pbf) => (nanodegreesPerStep = pbf.readVarint()),
    19: (pbf) => (latOffset = pbf.readVarint(true)),
    20: (pbf) => (lonOffset = pbf.readVarint(true)),
  });
  const block: Block = {
    strings,
    lat: (stored) => (latOffset + nanodegreesPerStep * stored) / 1e9,
    lon: (stored) => (lonOffset + nanodegreesPerStep * stored) / 1e9,
  };
  for (const group of groups) {
    readFields(group, {
      1: (pbf) => readNode(pbf.readBytes(), block, visitor),
      2: (pbf) => readDenseNodes(pbf.readBytes(), block, visitor),
      3: (pbf) => readWay(pbf.readBytes(), block, visitor),
    });
  }
}

export function visitOsm(file: Uint8Array, visitor: OsmVisitor): void {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  for (let start = 0; start < file.length;) {
    const headerEnd = start + 4 + view.getUint32(start);
    let [type, size] = ['', 0];
    readFields(file.subarray(start + 4, headerEnd), {
      1: (pbf) => (type = pbf.readString()),
      3: (pbf) => (size = pbf.readVarint()),
    });
    start = headerEnd + size;
    if (start > file.length) throw new Error('it ends inside a block');
    if (type !== 'OSMData') continue;
    let data: Uint8Array | undefined;
    readFields(file.subarray(headerEnd, start), {
      1: (pbf) => (data = pbf.readBytes()),
      3: (pbf) => (data = unzlibSync(pbf.readBytes())),
    });
    if (!data) throw new Error('a block is not compressed with zlib');
    readBlock(data, visitor);
  }
}
