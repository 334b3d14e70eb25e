import { sum } from 'd3';
import { Problem } from '../core/problem';
import { zipEntries } from '../core/zip';
import { bytesOf, hasSignature, FILE_LIMITS, MEGABYTE, refuseOver, sizeOf, type Source } from './source';
import { text } from './text';

const DEEPEST_NESTING = 8;

/** What operating systems and editors leave in folders and zips. */
export const isLitter = (path: string): boolean =>
  /(?:^|[/\\])(?:\.[^./\\][^/\\]*|__MACOSX|Thumbs\.db|desktop\.ini|~\$[^/\\]*)(?:[/\\]|$)/i.test(path);

export const isZip = (start: Uint8Array): boolean => hasSignature(start, 'PK\u0003\u0004');

/** Counts unpacked bytes, and fails once an import has too many. */
type Spend = (file: string, bytes: number) => void;

function allowance(): Spend {
  let spent = 0;
  return (file, bytes) => {
    spent += bytes;
    if (spent > FILE_LIMITS.unpacked * MEGABYTE)
      throw new Problem(text.unpacksTooLarge, { file, limit: FILE_LIMITS.unpacked });
  };
}

/** Undefined for a workbook, which is a zip only inside. Its parts are checked here, since its reader checks none. */
async function unzip({ name, data }: Source, spend: Spend): Promise<Source[] | undefined> {
  const entries = await zipEntries(await bytesOf({ name, data }));
  const size = sum(entries, (entry) => entry.size);
  if (entries.some((entry) => entry.name === 'xl/workbook.xml')) {
    refuseOver(FILE_LIMITS.workbook, name, sizeOf({ name, data }));
    if (size > FILE_LIMITS.unpackedWorkbook * MEGABYTE)
      throw new Problem(text.unpacksTooLarge, { file: name, limit: FILE_LIMITS.unpackedWorkbook });
    for (const entry of entries) await entry.read();
    return undefined;
  }
  spend(name, size);
  const files: Source[] = [];
  for (const entry of entries)
    if (!isLitter(entry.name)) files.push({ name: `${name}/${entry.name}`, data: await entry.read() });
  return files;
}

async function gunzip({ name, data }: Source, spend: Spend): Promise<Source[]> {
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  const write = (piece: Uint8Array<ArrayBuffer>): void => {
    spend(name, piece.length);
    pieces.push(piece);
  };
  await new Blob([data as BlobPart])
    .stream()
    .pipeThrough(new DecompressionStream('gzip'))
    .pipeTo(new WritableStream({ write }));
  return [{ name: name.replace(/\.gz$/i, ''), data: new Blob(pieces) }];
}

/** What an archive holds; undefined for any other file. */
async function contentsOf(source: Source, spend: Spend): Promise<Source[] | undefined> {
  const start = await bytesOf(source, 0, 4);
  const gzipped = hasSignature(start, '\u001F\u008B');
  if (!gzipped && !isZip(start)) return undefined;
  refuseOver(FILE_LIMITS.unpacked, source.name, sizeOf(source));
  return (gzipped ? gunzip : unzip)(source, spend).catch((error: unknown) => {
    throw error instanceof Problem
      ? error
      : new Problem(text.damaged, { file: source.name, format: gzipped ? 'gzip' : 'zip' });
  });
}

/** The files with each zip or gzip replaced by what it holds, which inherits whatever else was said of it. */
export async function unpack<File extends Source>(sources: readonly File[]): Promise<File[]> {
  const spend = allowance();
  const files: File[] = [];
  const open = async (source: Source, given: File, depth: number): Promise<void> => {
    const contents = await contentsOf(source, spend);
    if (!contents) return void files.push({ ...given, ...source });
    if (depth > DEEPEST_NESTING)
      throw new Problem(text.archivesTooDeep, { file: given.name, limit: DEEPEST_NESTING });
    for (const inner of contents) await open(inner, given, depth + 1);
  };
  for (const source of sources) await open(source, source, 1);
  return files;
}
