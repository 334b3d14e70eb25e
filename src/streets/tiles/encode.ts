// The layout is the Mapbox Vector Tile specification, version 2.
import { PbfWriter } from 'pbf';
import type { Tags } from '../tags';
import { EXTENT } from './address';
import { LINE, POINT } from './layers';

/** Lines as x, y, x, y… in whole tile units. A single position is a point. */
export interface TileFeature {
  properties: Tags;
  parts: number[][];
}

const [MOVE_TO, LINE_TO] = [1, 2];

function geometryOf(parts: number[][]): number[] {
  const commands: number[] = [];
  const pen = [0, 0];
  for (const xy of parts) {
    commands.push(MOVE_TO | (1 << 3));
    xy.forEach((value, i) => {
      if (i === 2) commands.push(LINE_TO | ((xy.length / 2 - 1) << 3));
      const step = value - pen[i & 1];
      commands.push((step << 1) ^ (step >> 31));
      pen[i & 1] = value;
    });
  }
  return commands;
}

function writeLayer([name, features]: [string, TileFeature[]], pbf: PbfWriter): void {
  const keys = new Map<string, number>();
  const values = new Map<Tags[string], number>();
  const numberIn = <Entry>(table: Map<Entry, number>, entry: Entry): number =>
    table.get(entry) ?? table.set(entry, table.size).size - 1;
  const writeFeature = ({ properties, parts }: TileFeature): void => {
    const given = Object.entries(properties).filter(([, value]) => value !== undefined);
    pbf.writePackedVarint(
      2,
      given.flatMap(([key, value]) => [numberIn(keys, key), numberIn(values, value)]),
    );
    pbf.writeVarintField(3, parts[0].length === 2 ? POINT : LINE);
    pbf.writePackedVarint(4, geometryOf(parts));
  };
  const writeValue = (value: Tags[string]): void =>
    typeof value === 'number' ? pbf.writeSVarintField(6, value) : pbf.writeStringField(1, String(value));
  pbf.writeVarintField(15, 2);
  pbf.writeStringField(1, name);
  pbf.writeVarintField(5, EXTENT);
  for (const feature of features) pbf.writeMessage(2, writeFeature, feature);
  for (const key of keys.keys()) pbf.writeStringField(3, key);
  for (const value of values.keys()) pbf.writeMessage(4, writeValue, value);
}

export function encodeTile(layers: Record<string, TileFeature[]>): Uint8Array {
  const pbf = new PbfWriter();
  for (const layer of Object.entries(layers)) if (layer[1].length) pbf.writeMessage(3, writeLayer, layer);
  return pbf.finish();
}
