import { Problem } from '../core/problem';
import { noProgress, type Progress } from '../core/progress';
import { openText, type TextFile } from './decode';
import { delimitedSheet } from './files/delimited';
import { publisherOf } from './publishers/recognise';
import { bytesOf, hasSignature, FILE_LIMITS, refuseOver, sizeOf, type Source } from './source';
import { rateHead, type Recognises } from './table/header';
import type { Sheet, TextRow } from './table/sheet';
import { text } from './text';
import { isZip } from './unpack';

/** A format whose reader is loaded only when a file needs it. */
interface Format<Start, Input extends unknown[]> {
  name: string;
  /** In megabytes. */
  limit: number;
  recognises: (start: Start) => boolean;
  load: () => Promise<{ read: (...input: Input) => Promise<Sheet[]> }>;
}

const BINARY: Format<Uint8Array, [name: string, bytes: Uint8Array]>[] = [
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

const TEXTUAL: Format<string, [TextFile, Progress]>[] = [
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
  {
    name: 'NMEA',
    limit: FILE_LIMITS.xml,
    recognises: (start) => /^\$[A-Z]{2}(?:RMC|GGA),/m.test(start),
    load: () => import('./files/nmea'),
  },
];

async function readAs<Input extends unknown[]>(
  source: Source,
  format: Format<never, Input>,
  input: () => Promise<Input>,
): Promise<Sheet[]> {
  refuseOver(format.limit, source.name, sizeOf(source));
  const [{ read }, given] = await Promise.all([format.load(), input()]);
  try {
    return await read(...given);
  } catch (error) {
    if (error instanceof Problem) throw error;
    const detail = (error instanceof Error ? error.message : String(error)).slice(0, 120);
    throw new Problem(text.unreadable, { file: source.name, format: format.name, detail });
  }
}

/** A separator under which a publisher is recognised is the right one, however few headings are known. */
const PUBLISHED_RATING = 100;

/** The sheets of a file in any format, which is told by its content and never by its name. */
export async function openSheets(
  source: Source,
  recognises: Recognises,
  progress = noProgress,
): Promise<Sheet[]> {
  const start = await bytesOf(source, 0, 16);
  const binary = BINARY.find((format) => format.recognises(start));
  if (binary) return readAs(source, binary, async () => [source.name, await bytesOf(source)] as const);
  const file = start.length ? await openText(source) : undefined;
  if (!file) return [];
  const textual = TEXTUAL.find((format) => format.recognises(file.opening));
  if (textual) return readAs(source, textual, async () => [file, progress] as const);
  const rate = (head: TextRow[]): number =>
    (publisherOf(head) ? PUBLISHED_RATING : 0) + rateHead(head, recognises);
  return /^\s*</.test(file.opening) ? [] : [delimitedSheet(file, rate)];
}
