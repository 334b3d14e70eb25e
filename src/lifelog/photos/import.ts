import { sha256 } from '@noble/hashes/sha2';
import type { Position } from '../../core/geo';
import type { Photo } from '../../core/lifelog';
import type { Note } from '../../core/messages';
import type { Progress } from '../../core/progress';
import type { DecodeImage } from '../../vision/decoding';
import type { RgbImage } from '../../vision/image';
import { lookOf } from '../events/look';
import { hazeOf } from './haze-cues';
import { readEach } from './read';
import { readPhotoStamp, timeOfPhoto } from './stamp';
import { shrinkToFit } from '../../vision/resize';

interface Codec {
  decode: DecodeImage;
  encode: (image: RgbImage, format: { type: string; quality: number }) => Promise<Blob>;
}

/** A day of full-size photos would fill the browser's storage. */
const KEPT_SIDE = 1280;

/** The same file gets the same id, so adding it twice adds it once. */
async function idOf(file: File): Promise<string> {
  const digest = sha256(new Uint8Array(await new Blob([file.name, file]).arrayBuffer()));
  return new DataView(digest.buffer).getBigUint64(0).toString(36);
}

/** Reads files into the photos that a study keeps. */
export function importPhotos(
  files: readonly File[],
  { decode, encode }: Codec,
  progress: Progress,
): Promise<{ results: Photo[]; skipped: Note[] }> {
  const read = async (file: File): Promise<Photo> => {
    const image = shrinkToFit(await decode(file, file.name), KEPT_SIDE);
    return {
      ...(await readPhotoStamp(file, file.name)),
      id: await idOf(file),
      name: file.name,
      picture: await encode(image, { type: 'image/jpeg', quality: 0.82 }),
      measures: { look: lookOf(image), haze: hazeOf(image) },
    };
  };
  return readEach(files, read, progress);
}

export interface MeasuredPhoto<Measures> {
  name: string;
  /** NaN where the photo does not say. */
  time: number;
  /** The zone of its clock is unknown, and the time is that clock read as UTC. */
  unzoned?: boolean;
  position?: Position;
  measured: Measures;
}

/** Keeps only one measure of each photo. `zone` is that of clocks that name none. */
export function measurePhotos<Measures>(
  files: readonly { file: Blob; name: string }[],
  { decode, measure, zone }: { decode: DecodeImage; measure: (image: RgbImage) => Measures; zone?: string },
  progress: Progress,
): Promise<{ results: MeasuredPhoto<Measures>[]; skipped: Note[] }> {
  return readEach(
    files,
    async ({ file, name }) => {
      const measured = measure(await decode(file, name));
      const stamp = await readPhotoStamp(file, name);
      const unzoned = !zone && stamp.wallTime !== undefined;
      return { name, time: timeOfPhoto(stamp, zone ?? 'UTC'), unzoned, position: stamp.position, measured };
    },
    progress,
  );
}
