// Change-point detection by PELT (Killick, Fearnhead and Eckley 2012).
import { deviation, mean, pairs, sum } from 'd3';
import { clamp } from '../../core/clamp';
import { addScaled, dot, squaredDistance } from '../../learn/linear';
import { centroidOf } from './clusters';

const SHORTEST_EVENT = 4;
/** However steady the camera, a boundary must explain as much as this many frames that are wholly unalike. */
const LEAST_PENALTY = 1;
/** The variance that the wearer's motion is given, as a share of that of the looks. */
const MOTION_SHARE = 1 / 4;
/** Frames that differ by less than this square are the same, but for the sensor's noise. */
const STILL = 0.02;
/** Bounds the penalty where frames hardly differ from the last. */
const MOST_AUTOCORRELATION = 0.9;

const varianceOf = (frames: readonly Float64Array[]): number => mean(frames, (own) => dot(own, own))!;

/**
 * Adds to each frame how much the view is changing, since sitting down or setting off ends an event too. The lesser of
 * its two steps is taken, so that a cut between two still scenes is no motion.
 */
function withMotion(components: readonly Float64Array[]): Float64Array[] {
  const steps = pairs(components, squaredDistance);
  const motion = components.map((_, at) =>
    Math.log(STILL + Math.min(steps[at - 1] ?? Infinity, steps[at] ?? Infinity)),
  );
  const [centre, scale] = [
    mean(motion)!,
    Math.sqrt(MOTION_SHARE * varianceOf(components)) / deviation(motion)!,
  ];
  return components.map((own, at) =>
    Float64Array.of(...own, Number.isFinite(scale) ? (motion[at] - centre) * scale : 0),
  );
}

/** How much each frame's departure from its event is like the last one's. */
function autocorrelationIn(frames: readonly Float64Array[], starts: readonly number[]): number {
  const residuals = starts.flatMap((first, event) => {
    const members = frames.slice(first, starts[event + 1]);
    const centroid = centroidOf(members);
    return members.map((own) => own.map((value, i) => value - centroid[i]));
  });
  return clamp(
    sum(pairs(residuals, dot)) / sum(residuals, (own) => dot(own, own)) || 0,
    0,
    MOST_AUTOCORRELATION,
  );
}

function runningSums(components: readonly Float64Array[]): Float64Array[] {
  const sums = [new Float64Array(components[0].length)];
  for (const own of components) {
    const next = own.slice();
    addScaled(next, sums.at(-1)!, 1);
    sums.push(next);
  }
  return sums;
}

/**
 * The most that a cut gains by chance, by the bound of Laurent and Massart (2000), with each component's noise read
 * from its steps. It keeps a day that is one scene in one piece.
 */
function chanceGain(frames: readonly Float64Array[]): number {
  const noises = Array.from(frames[0], (_, i) => mean(pairs(frames, (a, b) => (a[i] - b[i]) ** 2 / 2)) ?? 0);
  const rarity = Math.log(frames.length);
  return sum(noises) + 2 * Math.sqrt(rarity) * Math.hypot(...noises) + 2 * rarity * Math.max(...noises);
}

/** The blocks along the cleaned matrix's diagonal that hold the most correlation, less a penalty each (PELT). */
function bestStarts(sums: readonly Float64Array[], penalty: number): number[] {
  const frames = sums.length - 1;
  const worth = new Float64Array(frames + 1).fill(-Infinity);
  const lastStart = new Uint32Array(frames + 1);
  worth[0] = 0;
  let starts = [0];
  for (let end = SHORTEST_EVENT; end <= frames; end++) {
    const tried = starts.map(
      (start) => worth[start] + squaredDistance(sums[end], sums[start]) / (end - start),
    );
    starts.forEach((start, i) => {
      if (end - start < SHORTEST_EVENT || tried[i] - penalty <= worth[end]) return;
      worth[end] = tried[i] - penalty;
      lastStart[end] = start;
    });
    starts = starts.filter((_, i) => tried[i] >= worth[end] - penalty);
    starts.push(end);
  }
  const found = [lastStart[frames]];
  while (found[0] > 0) found.unshift(lastStart[found[0]]);
  return found;
}

/**
 * The first frame of every event. `breaks` are the frames that start one whatever they show, 0 among them. The penalty
 * is half the logarithm of the length, as in Schwarz's criterion, in units of the day's variance. A second pass raises it
 * by the long-run variance of an AR(1) series, so that a faster camera does not find more events in the same day.
 */
export function eventStarts(components: readonly Float64Array[], breaks: readonly number[]): number[] {
  if (!components[0].length) return [...breaks];
  const frames = withMotion(components);
  const sums = runningSums(frames);
  const least = Math.max(LEAST_PENALTY, chanceGain(frames));
  const startsAt = (penalty: number): number[] =>
    breaks.flatMap((first, i) => {
      const stretch = sums.slice(first, (breaks[i + 1] ?? frames.length) + 1);
      return bestStarts(stretch, Math.max(least, penalty)).map((start) => first + start);
    });
  const penalty = (varianceOf(frames) * Math.log(frames.length)) / 2;
  const autocorrelation = autocorrelationIn(frames, startsAt(penalty));
  return startsAt((penalty * (1 + autocorrelation)) / (1 - autocorrelation));
}
