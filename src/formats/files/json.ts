import type { Feature } from 'geojson';
import { Problem } from '../../core/problem';
import { wholeText, type TextFile } from '../decode';
import { DEEPEST_NESTING } from '../source';
import { readHeading } from '../table/heading';
import { sheetOfRecords } from '../table/records';
import { sheetOf, type Sheet } from '../table/sheet';
import { text } from '../text';
import { featureSheet } from './geojson';
import { timelineFixes } from './timeline';

type Json = Record<string, unknown>;

const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && !!value && !Array.isArray(value);

/** Inside an object these say nothing without its name. */
const isVague = (key: string, path: string): boolean =>
  /^(?:id|name|label|utc|local)$/.test(key) || (/^(?:value|units?)$/.test(key) && !!readHeading(path).role);

/** `{ coordinates: { latitude } }` becomes a column `latitude`, but `{ parameter: { name } }` one `parameter.name`. */
function flattened(record: Json, path = '', into: Json = Object.create(null)): Json {
  const entries = Object.entries(record);
  for (const [key, value] of entries)
    if (!isObject(value)) into[isVague(key, path) || key in into ? path + key : key] = value;
  for (const [key, value] of entries) if (isObject(value)) flattened(value, `${path}${key}.`, into);
  return into;
}

const [QUOTE, ESCAPE, ...BRACKETS] = Array.from('"\\[{]}', (mark) => mark.charCodeAt(0));

function refuseIfDeep(file: string, content: string): void {
  for (let [at, depth, quoted] = [0, 0, false]; at < content.length; at++) {
    const code = content.charCodeAt(at);
    if (code === QUOTE) quoted = !quoted;
    else if (quoted) at += code === ESCAPE ? 1 : 0;
    else if (code === BRACKETS[2] || code === BRACKETS[3]) depth--;
    else if ((code === BRACKETS[0] || code === BRACKETS[1]) && ++depth > DEEPEST_NESTING)
      throw new Problem(text.tooDeep, { file, limit: DEEPEST_NESTING });
  }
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
export async function read(file: TextFile): Promise<Sheet[]> {
  const [{ name }, content] = [file.source, await wholeText(file)];
  refuseIfDeep(name, content);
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
      : sheetOfRecords(
          about,
          list.filter(isObject).map((record) => flattened(record)),
        ),
  );
}
