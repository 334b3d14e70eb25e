import type { Feature } from 'geojson';
import { sheetOf, sheetOfRecords, type Sheet } from '../table/sheet';
import { featureSheet } from './geojson';
import { timelineFixes } from './timeline';

type Json = Record<string, unknown>;

const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && !!value && !Array.isArray(value);

/** `{ coordinates: { latitude } }` becomes a column `latitude`. */
function flattened(record: Json): Json {
  const inner = Object.values(record).filter(isObject).map(flattened);
  return Object.assign(
    {},
    ...inner,
    Object.fromEntries(Object.entries(record).filter(([, value]) => !isObject(value))),
  );
}

/** One value, or one on each line. */
function parsed(written: string): unknown {
  // Python writes NaN for a missing number, although JSON has no such word.
  const content = written.replaceAll(/(?<=[:,[]\s*)(?:NaN|-?Infinity)(?=\s*[,\]}])/g, 'null');
  const lines =
    /^\s*\{.*\}\s*[\r\n]\s*\{/.test(content.slice(0, 2 ** 16)) && content.trim().split(/\s*[\r\n]\s*/);
  return lines ? lines.map((line) => JSON.parse(line)) : JSON.parse(content);
}

/** GeoJSON, Google Timeline, or a list of records or rows, alone or inside an object. */
export function read(name: string, content: string): Sheet[] {
  const json = parsed(content);
  if (isObject(json) && (json.type === 'FeatureCollection' || json.type === 'Feature')) {
    return [featureSheet(name, (json.features ?? [json]) as Feature[])];
  }
  const fixes = timelineFixes(json);
  if (fixes)
    return [sheetOfRecords({ name, format: 'Google Timeline', conventions: { kind: 'traces' } }, fixes)];
  const lists = (isObject(json) ? Object.values(json) : [json]).filter((list) => Array.isArray(list));
  const about = { name, format: 'JSON' };
  return lists.map((list: unknown[]) =>
    list.every(Array.isArray)
      ? sheetOf(about, list)
      : sheetOfRecords(about, list.filter(isObject).map(flattened)),
  );
}
