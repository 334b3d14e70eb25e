import { openAsBlob } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { messages } from '../core/messages';
import { naturalOrder } from '../core/order';
import { Problem } from '../core/problem';
import {
  isPhotoName,
  MOST_MEGAPIXELS,
  refuseHugeImage,
  refuseLongFile,
  unreadableImage,
  type DecodeImage,
} from '../vision/decoding';

const text = messages('images', {
  noFolder: {
    en: '{folder} is not a folder that can be read.',
    ja: '{folder} は読み取れるフォルダーではありません。',
  },
});

export const decodeImage: DecodeImage = async (file, name) => {
  refuseLongFile(file, name);
  const { default: sharp } = await import('sharp');
  const bytes = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
  try {
    const picture = sharp(bytes, {
      autoOrient: true,
      limitInputPixels: MOST_MEGAPIXELS * 1e6,
      failOn: 'error',
    });
    const opaque = picture.flatten({ background: 'white' }).toColourspace('srgb').ensureAlpha();
    const { data, info } = await opaque.raw().toBuffer({ resolveWithObject: true });
    const pixels = new Uint8ClampedArray(data.buffer as ArrayBuffer, data.byteOffset, data.length);
    return { width: info.width, height: info.height, data: pixels };
  } catch {
    // The header is read apart only to tell a huge picture from a damaged one.
    const size =
      bytes.length &&
      (await sharp(bytes, { limitInputPixels: false })
        .metadata()
        .catch(() => undefined));
    if (size) refuseHugeImage(size, name);
    throw unreadableImage(name);
  }
};

/** A picture on disk, which is read only when it is decoded. */
export interface PhotoFile {
  /** Its path inside the folder, with forward slashes. */
  name: string;
  file: Blob;
}

/** The pictures in a folder and its subfolders, in the natural order of their names. Hidden files are left out. */
export async function listPhotos(folder: string): Promise<PhotoFile[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true }).catch(() => {
    throw new Problem(text.noFolder, { folder });
  });
  const names = entries
    .filter((entry) => !entry.isDirectory() && isPhotoName(entry.name))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .filter((name) => !/(^|\/)\./.test(name))
    .toSorted(naturalOrder);
  // A file that cannot be opened is kept as an empty one, so that decoding names it.
  const open = async (name: string): Promise<Blob> => openAsBlob(join(folder, name));
  return Promise.all(names.map(async (name) => ({ name, file: await open(name).catch(() => new Blob([])) })));
}
