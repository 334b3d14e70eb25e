import { mapFewAtATime } from '../../core/few-at-a-time';
import type { Post } from '../../core/flood';
import type { Note } from '../../core/messages';
import { explain } from '../../core/problem';
import { noProgress, type Progress } from '../../core/progress';
import { greyPlane, hsvPlanes } from '../../vision/colour';
import type { DecodeImage } from '../../vision/decoding';
import { colourDescriptor } from '../../vision/descriptors/colour';
import { edgeDescriptor } from '../../vision/descriptors/edges';
import { textureDescriptor } from '../../vision/descriptors/texture';
import { gradientsOf } from '../../vision/filters';
import type { RgbImage } from '../../vision/image';
import { resize } from '../../vision/resize';
import { verdictOf, type RankReason, type Verdict } from './reason';

const SCALES = [144, 72, 36].map((width) => ({ width, height: (3 * width) / 4 }));

/** What ranking needs of a photo. */
export interface PhotoFeatures {
  descriptor: Float32Array;
  /** By the untrained rules. */
  verdict: Verdict;
}

const PRIOR = -1;
/** From orange to olive, as parts of the colour circle. */
const SILT_HUES = [15 / 360, 70 / 360];
const SMOOTH = 0.03;
/** A rule that adds less than this is not given as a reason. */
const NOTICEABLE = 0.3;

/** Flood water lies low in the frame, is coloured by silt and not by sky or plants, and its ripples are level. */
function judgeForeground(image: RgbImage): Verdict {
  const { hue, saturation, value } = hsvPlanes(image);
  const { across, down, magnitude } = gradientsOf(greyPlane(image));
  const half = hue.values.length / 2;
  let [muddy, vivid, level] = [0, 0, 0];
  for (let pixel = half; pixel < 2 * half; pixel++) {
    const [tint, strength, change] = [hue.values[pixel], saturation.values[pixel], magnitude.values[pixel]];
    const silty = tint > SILT_HUES[0] && tint < SILT_HUES[1];
    if (silty && strength > 0.1 && strength < 0.6 && value.values[pixel] > 0.25 && change < SMOOTH) muddy++;
    if (!silty && strength > 0.35) vivid++;
    level += (Math.abs(down.values[pixel]) - Math.abs(across.values[pixel])) / (change + 0.005);
  }
  const reasons: RankReason[] = [
    { kind: 'muddy', weight: (2.5 * muddy) / half },
    { kind: 'rippled', weight: (2.5 * Math.max(0, level)) / half },
    { kind: 'vivid', weight: (-2 * vivid) / half },
  ];
  const said = reasons.filter(({ weight }) => Math.abs(weight) >= NOTICEABLE);
  return { ...verdictOf(PRIOR, reasons), reasons: said.length ? said : [{ kind: 'noWater', weight: 0 }] };
}

function featuresOf(photo: RgbImage): PhotoFeatures {
  const fine = resize(photo, SCALES[0]);
  const scaled = SCALES.map((size) => resize(fine, size));
  const greys = scaled.map((image) => greyPlane(image));
  return {
    descriptor: Float32Array.from([
      ...colourDescriptor(scaled[1]),
      ...greys.flatMap(edgeDescriptor),
      ...greys.flatMap(textureDescriptor),
    ]),
    verdict: judgeForeground(scaled[1]),
  };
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
