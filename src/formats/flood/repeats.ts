import type { Scene } from '../../core/flood';
import type { FloodFiles } from './import';

/** Different scenes nearly always differ in the first piece, and a large one is never held whole. */
const PIECE_BYTES = 2 ** 22;

async function haveSameBytes(a: Blob, b: Blob): Promise<boolean> {
  for (let start = 0; start < a.size; start += PIECE_BYTES) {
    const [mine, theirs] = await Promise.all([a, b].map((file) => bytesOf(file, start)));
    if (mine.some((byte, i) => byte !== theirs[i])) return false;
  }
  return true;
}

const bytesOf = async (file: Blob, start: number): Promise<Uint8Array> =>
  new Uint8Array(await file.slice(start, start + PIECE_BYTES).arrayBuffer());

/** Sets aside the scenes whose file is already held or came twice, under any name. Twice would be two witnesses. */
export async function withoutRepeats(read: FloodFiles, held: readonly Scene[]): Promise<FloodFiles> {
  const { default: crc } = await import('crc-32');
  const sizes = [...held, ...read.scenes].map(({ file }) => file.size);
  const known = new Map<string, Scene[]>();
  const kept: FloodFiles = { ...read, scenes: [], repeats: [] };
  for (const [index, scene] of [...held, ...read.scenes].entries()) {
    const { file, name } = scene;
    const sizeIsShared = sizes.indexOf(file.size) !== sizes.lastIndexOf(file.size);
    const key = `${file.size} ${sizeIsShared && crc.buf(await bytesOf(file, 0))}`;
    const candidates = known.get(key) ?? [];
    let first: Scene | undefined;
    if (index >= held.length) {
      for (const other of candidates) if (!first && (await haveSameBytes(file, other.file))) first = other;
      if (first) kept.repeats.push({ name, of: first.id });
      else kept.scenes.push(scene);
    }
    if (!first) known.set(key, [...candidates, scene]);
  }
  return kept;
}
