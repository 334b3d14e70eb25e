// Change-point detection by PELT (Killick, Fearnhead and Eckley 2012).
import { max, median, range, sum } from 'd3';
import { addScaled, squaredDistance } from '../../learn/linear';

const SHORTEST_EVENT = 3;
/** However steady the camera, a boundary must explain as much as this many frames that are wholly unalike. */
const LEAST_PENALTY = 1;
/** The median of a squared standard normal number. */
const MEDIAN_SQUARE = 0.455;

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
 * The most that a cut inside one event gains by chance, by the bound of Laurent and Massart. Each mode's noise is
 * read from the steps between neighbouring blocks, which allows for frames that resemble the last one, and by
 * their median, which the true boundaries hardly move.
 */
function penaltyOf(sums: readonly Float64Array[]): number {
  const block = SHORTEST_EVENT;
  const joints = range(block, sums.length - block);
  const variances = Array.from(sums[0], (_, mode) => {
    const step = (at: number): number => sums[at + block][mode] - 2 * sums[at][mode] + sums[at - block][mode];
    return (median(joints, (at) => step(at) ** 2) ?? 0) / (2 * block * MEDIAN_SQUARE);
  });
  const rarity = Math.log(sums.length);
  const chance =
    sum(variances) + 2 * Math.sqrt(rarity) * Math.hypot(...variances) + 2 * rarity * max(variances)!;
  return Math.max(LEAST_PENALTY, chance);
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

/** The first frame of every event. `breaks` are the frames that start one whatever they show, 0 among them. */
export function eventStarts(components: readonly Float64Array[], breaks: readonly number[]): number[] {
  if (!components[0].length) return [...breaks];
  const sums = runningSums(components);
  const penalty = penaltyOf(sums);
  return breaks.flatMap((first, i) => {
    const stretch = sums.slice(first, (breaks[i + 1] ?? components.length) + 1);
    return bestStarts(stretch, penalty).map((start) => first + start);
  });
}
