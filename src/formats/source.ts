import { Problem } from '../core/problem';
import { text } from './text';

/** A file as it was dropped, named or unpacked. */
export interface Source {
  name: string;
  data: Blob | Uint8Array;
}

export const MEGABYTE = 1e6;

/** In megabytes. Delimited text is read in pieces; the other formats have to fit in memory whole. */
export const FILE_LIMITS = {
  delimited: 1000,
  unpacked: 1000,
  json: 400,
  binary: 250,
  xml: 100,
  workbook: 50,
  unpackedWorkbook: 400,
};

/** Of XML elements and JSON values. Real files are about ten deep, and parsers slow down or overflow on far more. */
export const DEEPEST_NESTING = 100;

export function sizeOf({ data }: Source): number {
  return data instanceof Blob ? data.size : data.length;
}

export async function bytesOf({ data }: Source, from = 0, to?: number): Promise<Uint8Array> {
  if (data instanceof Blob) return new Uint8Array(await data.slice(from, to).arrayBuffer());
  return data.subarray(from, to);
}

export function refuseOver(limit: number, file: string, bytes: number): void {
  if (bytes <= limit * MEGABYTE) return;
  throw new Problem(text.tooLarge, { file, size: Math.ceil(bytes / MEGABYTE), limit });
}

/** Whether the bytes hold an ASCII signature at an offset. */
export function hasSignature(bytes: Uint8Array, signature: string, offset = 0): boolean {
  return String.fromCharCode(...bytes.subarray(offset, offset + signature.length)) === signature;
}

/** A file's name without its folders and extension. */
export function stemOf(name: string): string {
  return name.replace(/^.*[/\\]/, '').replace(/(?<=.)\.\w+$/, '');
}
