import { openAsBlob } from 'node:fs';
import { join } from 'node:path';
import { deviation, groups, max, mean, range, shuffler, transpose } from 'd3';
import { noProgress } from '../../src/core/progress';
import type { Random } from '../../src/core/random';
import { readPhotoStamp, timeOfPhoto } from '../../src/lifelog/photos/stamp';
import { describeAll, plainLook, type Camera } from './pictures';
import { cached, foldersIn, foldsOf, hits, overDraws, tableAt, type Task } from './trial';

interface Frame {
  look: number[];
  event: string;
  time: number;
}

type Reel = (frames: Frame[], random: Random) => Frame[];

const everyNth =
  (step: number): Reel =>
  (frames, { uniform }) => {
    const phase = Math.floor(step * uniform());
    return frames.filter((_, i) => i % step === phase);
  };
const byEvent = (frames: Frame[]): Frame[][] => groups(frames, ({ event }) => event).map(([, own]) => own);
/** A day that has been cut and spliced has no true times. */
const spliced = (frames: Frame[]): Frame[] => frames.map((frame) => ({ ...frame, time: NaN }));
const mostFrames: Reel = (frames, { uniform }) => frames.filter(() => uniform() < 0.9);

/** A case has few boundaries, so each change of camera also drops a tenth of the frames, to average over several reels. */
export const PERTURBATIONS: Record<string, [Camera, Reel]> = {
  'As recorded': ['same', (frames) => frames],
  'Half the frame rate': ['same', everyNth(2)],
  'A third of the frame rate': ['same', everyNth(3)],
  'Three frames in ten lost': ['same', (frames, { uniform }) => frames.filter(() => uniform() < 0.7)],
  'Events in another order': [
    'same',
    (frames, { uniform }) => spliced(shuffler(uniform)(byEvent(frames)).flat()),
  ],
  'No event over 30 frames': [
    'same',
    (frames, { uniform }) =>
      byEvent(spliced(frames)).flatMap((own) =>
        own.slice(Math.floor(Math.max(0, own.length - 30) * uniform())).slice(0, 30),
      ),
  ],
  'Cropped to 70%': ['narrow', mostFrames],
  'A third of the resolution': ['small', mostFrames],
  'Unsteady exposure': ['unsteady', mostFrames],
};

/** Peaks of the change in the mean look between the five frames before and the five after. */
function plainStarts(looks: number[][]): number[] {
  const columns = transpose<number>(looks).map((column) => {
    const spread = deviation(column) || 1;
    return column.map((value) => value / spread);
  });
  const change = looks.map((_, at) =>
    at
      ? Math.hypot(
          ...columns.map(
            (column) => mean(column.slice(Math.max(0, at - 5), at))! - mean(column.slice(at, at + 5))!,
          ),
        )
      : 0,
  );
  const least = mean(change)! + deviation(change)! / 2;
  return range(1, looks.length).filter(
    (at) => change[at] > least && change[at] === max(change.slice(Math.max(0, at - 5), at + 6)),
  );
}

/** A boundary counts within five frames. */
export function boundaryF1(frames: Frame[], found: number[]): number {
  const wanted = range(1, frames.length).filter((at) => frames[at].event !== frames[at - 1].event);
  return (2 * hits(wanted, found, (a, b) => Math.abs(a - b) <= 5)) / (wanted.length + found.length);
}

export const events: Task = async ({ name, product }, { data, cache }) => {
  const startsOf = (frames: Frame[]): number[] =>
    product
      ? product.segmentPhotos(frames, noProgress).starts.slice(1)
      : plainStarts(frames.map(({ look }) => look));
  const days = foldersIn(join(data, 'events')).flatMap(foldsOf);
  const scores: Record<string, number> = {};
  for (const [perturbation, [camera, reel]] of Object.entries(PERTURBATIONS)) {
    scores[perturbation] = 0;
    for (const day of days) {
      const truth = tableAt(day, 'truth.csv');
      const looks = await cached(cache, `${day.slice(data.length)} ${camera} ${name}`, () =>
        describeAll(
          join(day, 'photos'),
          truth.map(({ file }) => file),
          camera,
          product?.lookOf ?? plainLook,
        ),
      );
      const times = await cached(cache, `${day.slice(data.length)} times`, () =>
        Promise.all(
          truth.map(async ({ file }) =>
            timeOfPhoto(await readPhotoStamp(await openAsBlob(join(day, 'photos', file)), file), 'UTC'),
          ),
        ),
      );
      const whole = truth.map(({ event }, i) => ({ event, look: looks[i], time: times[i] }));
      scores[perturbation] +=
        overDraws((random) => {
          const frames = reel(whole, random);
          return boundaryF1(frames, startsOf(frames));
        }) / days.length;
    }
  }
  return scores;
};
