export interface ZipEntry {
  name: string;
  /** Unpacked, as the directory states it. `read` fails rather than give more. */
  size: number;
  /** Fails unless the bytes match their CRC-32. */
  read: () => Promise<Uint8Array<ArrayBuffer>>;
}

/** The files of a zip, none of them unpacked yet. */
export async function zipEntries(bytes: Uint8Array): Promise<ZipEntry[]> {
  // This build inflates with the platform's own streams, and needs neither a worker nor WebAssembly.
  const { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } =
    await import('@zip.js/zip.js/lib/zip-core-custom.js');
  const reader = new ZipReader(new Uint8ArrayReader(bytes), { checkCrc32: true, useWebWorkers: false });
  return (await reader.getEntries()).flatMap((entry) =>
    entry.directory
      ? []
      : {
          name: entry.filename,
          size: entry.uncompressedSize,
          read: () => entry.getData(new Uint8ArrayWriter()),
        },
  );
}
