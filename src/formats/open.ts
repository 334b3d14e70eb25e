import { Problem } from '../core/problem';
import { openText, wholeText } from './decode';
import { delimitedSheet } from './files/delimited';
import { bytesOf, hasSignature, FILE_LIMITS, refuseOver, sizeOf, type Source } from './source';
import { rateHead, type Recognises } from './table/header';
import type { Sheet } from './table/sheet';
import { text } from './text';
import { isZip } from './unpack';

/** A format that is read whole. Its reader is loaded only when a file needs it. */
interface Format<Content> {
  name: string;
  /** In megabytes. */
  limit: number;
  recognises: (start: Content) => boolean;
  load: () => Promise<{ read: (name: string, content: Content) => Sheet[] | Promise<Sheet[]> }>;
}

const BINARY: Format<Uint8Array>[] = [
  { name: 'XLSX', limit: FILE_LIMITS.workbook, recognises: isZip, load: () => import('./files/xlsx') },
  {
    name: 'Parquet',
    limit: FILE_LIMITS.binary,
    recognises: (start) => hasSignature(start, 'PAR1'),
    load: () => import('./files/parquet'),
  },
  {
    name: 'FIT',
    limit: FILE_LIMITS.binary,
    recognises: (start) => hasSignature(start, '.FIT', 8),
    load: () => import('./files/fit'),
  },
];

const hasRoot = (root: string) => (start: string) =>
  /^\s*</.test(start) && new RegExp(`<(?:\\w+:)?${root}[\\s>/]`).test(start);

const TEXTUAL: Format<string>[] = [
  { name: 'GPX', limit: FILE_LIMITS.xml, recognises: hasRoot('gpx'), load: () => import('./files/gpx') },
  {
    name: 'TCX',
    limit: FILE_LIMITS.xml,
    recognises: hasRoot('TrainingCenterDatabase'),
    load: () => import('./files/tcx'),
  },
  { name: 'KML', limit: FILE_LIMITS.xml, recognises: hasRoot('kml'), load: () => import('./files/kml') },
  {
    name: 'JSON',
    limit: FILE_LIMITS.json,
    recognises: (start) => /^\s*(?:(?:\/\/|```).*\s*)?(?:\[\s*[[\]{]|\{\s*["}/])/.test(start),
    load: () => import('./files/json'),
  },
  {
    name: 'Geolife',
    limit: FILE_LIMITS.xml,
    recognises: (start) => /^Geolife trajectory/i.test(start),
    load: () => import('./files/geolife'),
  },
];

async function readWhole<Content>(
  source: Source,
  format: Format<Content>,
  content: () => Promise<Content>,
): Promise<Sheet[]> {
  refuseOver(format.limit, source.name, sizeOf(source));
  const [{ read }, whole] = await Promise.all([format.load(), content()]);
  try {
    return await read(source.name, whole);
  } catch (error) {
    if (error instanceof Problem) throw error;
    const detail = (error instanceof Error ? error.message : String(error)).slice(0, 120);
    if (/call stack|too much recursion/i.test(detail)) throw new Problem(text.tooDeep, { file: source.name });
    throw new Problem(text.unreadable, { file: source.name, format: format.name, detail });
  }
}

/** The sheets of a file in any format, which is told by its content and never by its name. */
export async function openSheets(source: Source, recognises: Recognises): Promise<Sheet[]> {
  const start = await bytesOf(source, 0, 16);
  const binary = BINARY.find((format) => format.recognises(start));
  if (binary) return readWhole(source, binary, () => bytesOf(source));
  const file = start.length ? await openText(source) : undefined;
  if (!file) return [];
  const textual = TEXTUAL.find((format) => format.recognises(file.opening));
  if (textual) return readWhole(source, textual, () => wholeText(file));
  return /^\s*</.test(file.opening) ? [] : [delimitedSheet(file, (head) => rateHead(head, recognises))];
}
