// A cluster-mass permutation test (Maris and Oostenveld 2007), with the false discovery rate over clusters estimated
// from the permutations. Signs are flipped a whole occasion at a time, which keeps every correlation within it: a
// plume that covers ten segments is one piece of evidence, in the data and in each imitation of chance alike.
import { bisectLeft, sort } from 'd3';
import { clamp } from '../../core/clamp';
import { seededRandom } from '../../core/random';
import { FEWEST_VISITS } from '../campaign';
import { scatterOf } from '../estimate/robust';
import type { Visit } from '../visits';

export const FALSE_DISCOVERY_RATE = 0.05;
/** With fewer, chance alone agrees on every occasion more often than that. */
export const FEWEST_OCCASIONS = Math.ceil(-Math.log2(FALSE_DISCOVERY_RATE));

const PERMUTATIONS = 999;
/** A segment joins a cluster above this t. */
const THRESHOLD = 2;
/** A visit counts for at most so many standard deviations. */
const LARGEST_SCORE = 3;
/** A segment's variance is drawn towards 1 as if by so many more visits (the moderated t of Smyth 2004). */
const PRIOR_VISITS = 4;

export interface Cluster {
  segments: number[];
  mass: number;
}

/** Scores of segment `s` are from `start[s]` up to `start[s + 1]`. */
interface Scores {
  start: number[];
  occasion: Uint32Array;
  score: Float64Array;
}

/** Each occasion's scores have a mean of zero, since readings are skewed and would otherwise all lean upwards. */
function scoresOf(visits: readonly Visit[][], occasions: number): Scores {
  const { centre, spread } = scatterOf(visits);
  const all = visits.flat();
  const occasion = Uint32Array.from(all, (visit) => visit.occasion);
  const raw = Float64Array.from(all, ({ value }, i) =>
    clamp((value - centre) / spread[occasion[i]], -LARGEST_SCORE, LARGEST_SCORE),
  );
  const [totals, counts] = [0, 1].map(() => new Float64Array(occasions));
  raw.forEach((score, i) => {
    totals[occasion[i]] += score;
    counts[occasion[i]]++;
  });
  const start = [0];
  for (const own of visits) start.push(start.at(-1)! + own.length);
  return { start, occasion, score: raw.map((score, i) => score - totals[occasion[i]] / counts[occasion[i]]) };
}

function clustersOf(
  { start, occasion, score }: Scores,
  signs: Float64Array,
  touching: readonly number[][],
): Cluster[] {
  const above = new Map<number, number>();
  for (let segment = 0; segment < touching.length; segment++) {
    const count = start[segment + 1] - start[segment];
    if (count < FEWEST_VISITS) continue;
    let total = 0;
    let squares = 0;
    for (let i = start[segment]; i < start[segment + 1]; i++) {
      total += signs[occasion[i]] * score[i];
      squares += score[i] * score[i];
    }
    const variance = (PRIOR_VISITS + squares - (total * total) / count) / (PRIOR_VISITS + count - 1);
    const t = total / Math.sqrt(count * variance);
    if (t > THRESHOLD) above.set(segment, t - THRESHOLD);
  }
  const clusters: Cluster[] = [];
  for (const first of above.keys()) {
    const cluster: Cluster = { segments: [], mass: 0 };
    const take = (segment: number): void => {
      if (!above.has(segment)) return;
      cluster.segments.push(segment);
      cluster.mass += above.get(segment)!;
      above.delete(segment);
    };
    take(first);
    for (const segment of cluster.segments) touching[segment].forEach(take);
    clusters.push(cluster);
  }
  return clusters;
}

/** The runs of touching segments that read higher than chance allows. */
export function significantClusters(
  visits: readonly Visit[][],
  occasions: number,
  touching: readonly number[][],
): Cluster[] {
  if (occasions < FEWEST_OCCASIONS) return [];
  const scores = scoresOf(visits, occasions);
  const signs = new Float64Array(occasions).fill(1);
  const found = sort(clustersOf(scores, signs, touching), ({ mass }) => -mass);
  if (!found.length) return [];
  const { uniform } = seededRandom(1);
  // The data as they stand are one of the arrangements.
  const masses = found.map(({ mass }) => mass);
  for (let round = 0; round < PERMUTATIONS; round++) {
    const flipped = signs.map(() => (uniform() < 0.5 ? -1 : 1));
    for (const { mass } of clustersOf(scores, flipped, touching)) masses.push(mass);
  }
  const byChance = Float64Array.from(masses).sort();
  const expected = (mass: number): number =>
    (byChance.length - bisectLeft(byChance, mass)) / (PERMUTATIONS + 1);
  return found.slice(
    0,
    1 + found.findLastIndex(({ mass }, rank) => expected(mass) / (rank + 1) <= FALSE_DISCOVERY_RATE),
  );
}
