import type { FileEntry } from '@zip.js/zip.js';
import { inflateSync } from 'fflate';

export interface ZipEntry {
  name: string;
  /** Unpacked, as the directory states it. `read` fails rather than give more. */
  size: number;
  /** Fails unless the bytes match their CRC-32. */
  read: () => Promise<Uint8Array<ArrayBuffer>>;
}

/** Setting up a stream costs as much as inflating this many bytes. */
const SMALL = 2 ** 16;
const [LOCAL_HEADER_BYTES, DEFLATED] = [30, 8];

/** The files of a zip, none of them unpacked yet. */
export async function zipEntries(bytes: Uint8Array): Promise<ZipEntry[]> {
  const [{ Uint8ArrayReader, Uint8ArrayWriter, ZipReader }, { default: crc }] = await Promise.all([
    // This build inflates with the platform's own streams, and needs neither a worker nor WebAssembly.
    import('@zip.js/zip.js/lib/zip-core-custom.js'),
    import('crc-32'),
  ]);
  /** A small file without a stream. Anything amiss is left for the zip library to judge. */
  const atOnce = (entry: FileEntry): Uint8Array<ArrayBuffer> | undefined => {
    const { offset, compressedSize, uncompressedSize, compressionMethod } = entry;
    if (Math.max(compressedSize, uncompressedSize) > SMALL) return undefined;
    try {
      const header = new DataView(bytes.buffer, bytes.byteOffset + offset, LOCAL_HEADER_BYTES);
      const start = offset + LOCAL_HEADER_BYTES + header.getUint16(26, true) + header.getUint16(28, true);
      const packed = bytes.subarray(start, start + compressedSize);
      const data =
        compressionMethod === DEFLATED
          ? inflateSync(packed, { out: new Uint8Array(uncompressedSize) })
          : new Uint8Array(packed);
      return data.length === uncompressedSize && crc.buf(data) >>> 0 === entry.crc32 ? data : undefined;
    } catch {
      return undefined;
    }
  };
  const reader = new ZipReader(new Uint8ArrayReader(bytes), { checkCrc32: true, useWebWorkers: false });
  return (await reader.getEntries()).flatMap((entry) =>
    entry.directory
      ? []
      : {
          name: entry.filename,
          size: entry.uncompressedSize,
          read: async () => atOnce(entry) ?? entry.getData(new Uint8ArrayWriter()),
        },
  );
}
