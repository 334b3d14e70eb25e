// Average precision at k and intersection over union, as in the MediaEval 2017 Multimedia Satellite Task.
import { mean } from 'd3';
import { UNSEEN, WATER } from './water/mask';

export const CUTOFFS = [50, 100, 200, 300, 400, 500] as const;

/**
 * The precisions at each hit among the first `cutoff` results, summed and divided by the most hits that would
 * fit there. So a miss costs even when nothing follows it. NaN when nothing is relevant.
 */
export function averagePrecision(relevant: readonly boolean[], cutoff: number = relevant.length): number {
  let [hits, total] = [0, 0];
  for (let rank = 0; rank < Math.min(cutoff, relevant.length); rank++) {
    if (relevant[rank]) total += ++hits / (rank + 1);
  }
  return total / Math.min(cutoff, relevant.filter(Boolean).length);
}

export interface RankingScore {
  labelled: number;
  /** One for each of `CUTOFFS`. */
  precisions: number[];
  mean: number;
}

/** Scores the labelled results of a ranking, best first. Undefined when none of them is a flood. */
export function scoreRanking(labels: readonly (boolean | undefined)[]): RankingScore | undefined {
  const relevant = labels.filter((label) => label !== undefined);
  if (!relevant.includes(true)) return undefined;
  const precisions = CUTOFFS.map((cutoff) => averagePrecision(relevant, cutoff));
  return { labelled: relevant.length, precisions, mean: mean(precisions) ?? NaN };
}

/** Counts of pixels that are water in both of two masks, and in either. */
export interface MaskOverlap {
  both: number;
  either: number;
}

/** Pixels whose truth is unknown are left out. True water that the scene does not show counts as missed. */
export function overlapOf(found: Uint8Array, truth: Uint8Array): MaskOverlap {
  let [both, either] = [0, 0];
  for (let pixel = 0; pixel < truth.length; pixel++) {
    if (truth[pixel] === UNSEEN) continue;
    if (found[pixel] === WATER && truth[pixel] === WATER) both++;
    if (found[pixel] === WATER || truth[pixel] === WATER) either++;
  }
  return { both, either };
}

/** Intersection over union of all the pixels together, so a patch weighs as much as its water. */
export function pooledIou(overlaps: readonly MaskOverlap[]): number {
  const either = overlaps.reduce((total, overlap) => total + overlap.either, 0);
  return either ? overlaps.reduce((total, overlap) => total + overlap.both, 0) / either : 1;
}
