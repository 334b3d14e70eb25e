import type { Photo } from '../core/lifelog';
import { lookOf } from '../lifelog/events/look';
import { hazeOf } from '../lifelog/photos/haze-cues';
import { readStamp } from '../lifelog/photos/stamp';
import { shrinkToFit } from '../vision/resize';
import { decodeImage } from './decode-image';
import { encodeImage } from './encode-image';

/** A day of full-size photos would fill the browser's storage. */
const KEPT_SIDE = 1280;

/** The same file gets the same id, so adding it twice adds it once. */
async function idOf(file: File): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', await new Blob([file.name, file]).arrayBuffer());
  return new DataView(digest).getBigUint64(0).toString(36);
}

export async function photoOf(file: File): Promise<Photo> {
  const image = shrinkToFit(await decodeImage(file, file.name), KEPT_SIDE);
  return {
    ...(await readStamp(file, file.name)),
    id: await idOf(file),
    name: file.name,
    picture: await encodeImage(image, { type: 'image/jpeg', quality: 0.82 }),
    measures: { look: lookOf(image), haze: hazeOf(image) },
  };
}
