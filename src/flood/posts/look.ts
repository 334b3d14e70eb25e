import { mapFewAtATime } from '../../core/few-at-a-time';
import type { Post } from '../../core/flood';
import type { Note } from '../../core/messages';
import { explain } from '../../core/problem';
import { noProgress, type Progress } from '../../core/progress';
import { greyPlane } from '../../vision/colour';
import type { DecodeImage } from '../../vision/decoding';
import { colourDescriptor } from '../../vision/descriptors/colour';
import { edgeDescriptor } from '../../vision/descriptors/edges';
import { textureDescriptor } from '../../vision/descriptors/texture';
import type { RgbImage } from '../../vision/image';
import { resize } from '../../vision/resize';

const SCALES = [144, 72, 36].map((width) => ({ width, height: (3 * width) / 4 }));

/** Histograms of a photo's colours, edges and texture. */
export type PhotoFeatures = Float32Array;

function featuresOf(photo: RgbImage): PhotoFeatures {
  const fine = resize(photo, SCALES[0]);
  const scaled = SCALES.map((size) => resize(fine, size));
  const greys = scaled.map((image) => greyPlane(image));
  return Float32Array.from([
    ...colourDescriptor(scaled[1]),
    ...greys.flatMap(edgeDescriptor),
    ...greys.flatMap(textureDescriptor),
  ]);
}

/** The look of each post's photo. One that cannot be read gets a note, and its post is ranked without it. */
export async function featuresOfPhotos(
  posts: readonly Pick<Post, 'id' | 'photo'>[],
  decode: DecodeImage,
  progress: Progress = noProgress,
): Promise<{ looks: (PhotoFeatures | undefined)[]; notes: Note[] }> {
  const notes: Note[] = [];
  const look = async ({ id, photo }: Pick<Post, 'id' | 'photo'>): Promise<PhotoFeatures | undefined> =>
    photo && decode(photo, id).then(featuresOf, (error) => void notes.push(explain(error)));
  return { looks: await mapFewAtATime(posts, look, { atOnce: 4, progress }), notes };
}
