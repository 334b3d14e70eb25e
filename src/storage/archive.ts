import { Problem } from '../core/problem';
import { zipEntries } from '../core/zip';
import { storageText } from './text';

const LIMIT_GIGABYTES = 2;

/** Deflate cannot shrink anything further than this. */
const BEST_RATIO = 1032;

export function checkSize(bytes: number): void {
  if (bytes > LIMIT_GIGABYTES * 1e9) throw new Problem(storageText.tooLarge, { gigabytes: LIMIT_GIGABYTES });
}

/** A zip's entries by name, each verified against its CRC-32. */
export async function readArchive(file: Blob): Promise<Map<string, Uint8Array<ArrayBuffer>>> {
  checkSize(file.size);
  const entries = await zipEntries(new Uint8Array(await file.arrayBuffer()));
  const unpacked = entries.reduce((sum, { size }) => sum + size, 0);
  if (unpacked > BEST_RATIO * file.size) throw new Problem(storageText.damaged);
  checkSize(unpacked);
  const contents = new Map<string, Uint8Array<ArrayBuffer>>();
  for (const { name, read } of entries) contents.set(name, await read());
  return contents;
}
