import { messages } from '../core/messages';
import { Problem } from '../core/problem';
import type { RgbImage, Size } from './image';

const text = messages('image', {
  unreadable: {
    en: '{name} is damaged, or is not a JPEG, PNG, WebP, AVIF or GIF picture.',
    ja: '{name} は壊れているか、JPEG・PNG・WebP・AVIF・GIF 形式の画像ではありません。',
  },
  tooManyPixels: {
    en: '{name} has {width, number} × {height, number} pixels; the limit is {limit} megapixels.',
    ja: '{name} は {width, number} × {height, number} ピクセルで、上限の {limit} メガピクセルを超えています。',
  },
  tooManyBytes: {
    en: '{name} is larger than the limit of {limit} MB for a photo.',
    ja: '{name} は写真の上限 {limit} MB を超えています。',
  },
});

export const MOST_MEGAPIXELS = 65;
const MOST_MEGABYTES = 100;

/** Gives a picture upright, at full size and over white, or throws a `Problem` that names it. */
export type DecodeImage = (file: Blob, name: string) => Promise<RgbImage>;

/** It includes formats that may not decode, so that they are named instead of passed over in silence. */
export function isPhotoName(name: string): boolean {
  return /\.(jpe?g|jfif|png|webp|avif|gif|hei[cf]|bmp|dng)$/i.test(name);
}

export function unreadableImage(name: string): Problem {
  return new Problem(text.unreadable, { name });
}

export function refuseLongFile(file: Blob, name: string): void {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Problem(text.tooManyBytes, { name, limit: MOST_MEGABYTES });
}

/** Called with the size in a file's header, before any memory is spent on its pixels. */
export function refuseHugeImage({ width, height }: Size, name: string): void {
  if (width * height <= MOST_MEGAPIXELS * 1e6) return;
  throw new Problem(text.tooManyPixels, { name, width, height, limit: MOST_MEGAPIXELS });
}
