import { Problem } from '../core/problem';
import { storageText } from './text';

const LIMIT_GIGABYTES = 2;

/** Deflate cannot shrink anything further than this. */
const BEST_RATIO = 1032;

export function checkSize(bytes: number): void {
  if (bytes > LIMIT_GIGABYTES * 1e9) throw new Problem(storageText.tooLarge, { gigabytes: LIMIT_GIGABYTES });
}

/** A zip's entries by name, each verified against its CRC-32, which fflate does not do. */
export async function readArchive(file: Blob): Promise<Map<string, Uint8Array<ArrayBuffer>>> {
  checkSize(file.size);
  // This build inflates with the platform's own streams, and needs neither a worker nor WebAssembly.
  const { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } =
    await import('@zip.js/zip.js/lib/zip-core-custom.js');
  const reader = new ZipReader(new Uint8ArrayReader(new Uint8Array(await file.arrayBuffer())), {
    checkCrc32: true,
    useWebWorkers: false,
  });
  const entries = await reader.getEntries();
  const unpacked = entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
  if (unpacked > BEST_RATIO * file.size) throw new Problem(storageText.damaged);
  checkSize(unpacked);
  const contents = new Map<string, Uint8Array<ArrayBuffer>>();
  for (const entry of entries) {
    if (!entry.directory) contents.set(entry.filename, await entry.getData(new Uint8ArrayWriter()));
  }
  return contents;
}
