import { max, maxIndex, range, sum } from 'd3';
import { noProgress, stage, type Progress } from '../../core/progress';
import { MINUTE } from '../../core/time';
import { dot } from '../../learn/linear';
import { inTimeOrder } from '../photos/stamp';
import { eventStarts } from './boundaries';
import { centroidOf, clusterFrames, correlation, groupEvents } from './clusters';
import { modesOf, type Modes } from './modes';

interface Frame {
  look: ArrayLike<number>;
  /** NaN where it is unknown. */
  time: number;
}

export interface Segmentation extends Modes {
  /** The first frame of each event. It is only 0 where nothing stands out of the noise. */
  starts: number[];
  /** For each frame. */
  clusters: number[];
}

export interface LifeEvent {
  /** Its frames are `first` up to `end`. */
  first: number;
  end: number;
  keyFrame: number;
  /** From 0 to 1: higher for what lasts and is unlike the rest of the day. */
  importance: number;
  /** Similar events share it. */
  group: number;
}

/** The camera was off for longer than this, so what follows is another event. */
const LONGEST_PAUSE = 30 * MINUTE;

/** Frames are in time order, and there is at least one. */
export function segment(frames: readonly Frame[], progress: Progress = noProgress): Segmentation {
  const modes = modesOf(
    frames.map((frame) => frame.look),
    stage(progress, 0, 0.8),
  );
  const breaks = range(frames.length).filter(
    (i) => i === 0 || frames[i].time - frames[i - 1].time > LONGEST_PAUSE,
  );
  const starts = eventStarts(modes.components, breaks);
  const clusters = clusterFrames(modes.components);
  progress(1);
  return { ...modes, starts, clusters };
}

/** Puts the frames in time order first, and gives them back without their looks. */
export function segmentPhotos<Photo extends Frame>(
  photos: readonly Photo[],
  progress: Progress,
): Segmentation & { frames: Omit<Photo, 'look'>[] } {
  const frames = inTimeOrder(photos);
  return { ...segment(frames, progress), frames: frames.map(({ look: _look, ...frame }) => frame) };
}

/** `edits` says of a frame whether it starts an event, where the user has split or merged. */
export function eventsOf(
  { components, starts }: Segmentation,
  edits: (frame: number) => boolean | undefined = () => undefined,
): LifeEvent[] {
  const found = new Set(starts);
  const firsts = range(components.length).filter(
    (frame) => frame === 0 || (edits(frame) ?? found.has(frame)),
  );
  const members = firsts.map((first, event) => components.slice(first, firsts[event + 1]));
  const lengths = members.map((own) => own.length);
  const centroids = members.map(centroidOf);
  const groups = groupEvents(centroids, lengths);
  const weights = centroids.map((centroid, event) => {
    const alike = sum(
      centroids,
      (other, i) => lengths[i] * (i === event ? 1 : Math.max(0, correlation(centroid, other))),
    );
    const surprise = Math.log(1 + components.length / alike);
    return surprise * Math.log(1 + lengths[event]);
  });
  const greatest = max(weights)!;
  return firsts.map((first, event) => ({
    first,
    end: first + lengths[event],
    keyFrame: first + maxIndex(members[event], (own) => dot(own, centroids[event])),
    importance: weights[event] / greatest,
    group: groups[event],
  }));
}
