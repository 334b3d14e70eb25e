import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

export const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

/** A study file as somebody would leave it who edited its manifest and zipped it again. */
export function withManifest(file: Uint8Array, change: (manifest: string) => string) {
  const entries = unzipSync(file);
  const manifest = strToU8(change(strFromU8(entries['study.json'])));
  return new Blob([zipSync({ ...entries, 'study.json': manifest }, { level: 0 })]);
}

/** With each blob's bytes in its place, since `toEqual` does not look inside a blob. */
export async function spelledOut(value: unknown): Promise<unknown> {
  if (value instanceof Blob) return { type: value.type, bytes: await bytesOf(value) };
  if (typeof value !== 'object' || !value || ArrayBuffer.isView(value)) return value;
  if (Array.isArray(value)) return Promise.all(value.map(spelledOut));
  const entries = Object.entries(value).map(async ([key, part]) => [key, await spelledOut(part)]);
  return Object.fromEntries(await Promise.all(entries));
}
