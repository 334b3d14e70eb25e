import { Problem } from '../core/problem';
import { bytesOf, hasSignature, LIMITS, MEGABYTE, refuseOver, sizeOf, type Source } from './source';
import { text } from './text';

const DEEPEST_NESTING = 3;

/** What operating systems and editors leave in folders and zips. */
export const isLitter = (path: string): boolean =>
  /(?:^|[/\\])(?:\.[^./\\][^/\\]*|__MACOSX|Thumbs\.db|desktop\.ini|~\$[^/\\]*)(?:[/\\]|$)/i.test(path);

export const isZip = (start: Uint8Array): boolean => hasSignature(start, 'PK\u0003\u0004');

/** A zip's files with their unpacked sizes, read from its directory without unpacking any. */
export async function zipDirectory(name: string, bytes: Uint8Array): Promise<Map<string, number>> {
  const { unzipSync } = await import('fflate');
  const sizes = new Map<string, number>();
  try {
    unzipSync(bytes, {
      filter({ name: path, originalSize: size }) {
        // The library reads a size over 2 GB as a negative one.
        sizes.set(path, size < 0 ? size + 2 ** 32 : size);
        return false;
      },
    });
  } catch {
    throw new Problem(text.damaged, { file: name, format: 'zip' });
  }
  return sizes;
}

/** What an archive holds; undefined for any other file. `spent` counts the bytes unpacked so far. */
async function contentsOf(source: Source, spent: { bytes: number }): Promise<Source[] | undefined> {
  const { name } = source;
  const start = await bytesOf(source, 0, 4);
  const gzipped = hasSignature(start, '\u001F\u008B');
  if (!gzipped && !isZip(start)) return undefined;
  refuseOver(LIMITS.unpacked, name, sizeOf(source));
  const bytes = await bytesOf(source);
  const sizes = gzipped ? undefined : await zipDirectory(name, bytes);
  if (sizes?.has('xl/workbook.xml')) return undefined;
  // Both formats state their unpacked size, and the library never writes past it.
  const stated = sizes?.values() ?? [
    new DataView(Uint8Array.from(bytes.subarray(-4)).buffer).getUint32(0, true),
  ];
  for (const size of stated) spent.bytes += size;
  if (spent.bytes > LIMITS.unpacked * MEGABYTE) {
    throw new Problem(text.unpacksTooLarge, { file: name, limit: LIMITS.unpacked });
  }
  const { gunzipSync, unzipSync } = await import('fflate');
  try {
    if (gzipped) return [{ name: name.replace(/\.gz$/i, ''), data: gunzipSync(bytes) }];
    const files = unzipSync(bytes, { filter: (entry) => !entry.name.endsWith('/') && !isLitter(entry.name) });
    return Object.entries(files).map(([path, data]) => ({ name: `${name}/${path}`, data }));
  } catch {
    throw new Problem(text.damaged, { file: name, format: gzipped ? 'gzip' : 'zip' });
  }
}

/** The files with each zip or gzip replaced by what it holds, which inherits whatever else was said of it. */
export async function unpack<File extends Source>(
  sources: readonly File[],
  depth = 0,
  spent = { bytes: 0 },
): Promise<File[]> {
  const files: File[][] = [];
  for (const source of sources) {
    const contents = depth < DEEPEST_NESTING ? await contentsOf(source, spent) : undefined;
    const inner = contents?.map((file) => ({ ...source, ...file }));
    files.push(inner ? await unpack(inner, depth + 1, spent) : [source]);
  }
  return files.flat();
}
