import { extent, mean, sum } from 'd3';
import { factorise, invert, timesTransposed } from '../cholesky';
import {
  covarianceMatrix,
  groupOf,
  MARK,
  MARK_NUGGET,
  NUGGET,
  STRUCTURES,
  type Covariance,
  type PointGroup,
  type Points,
} from './covariance';

/** A city's network is fitted whole. A bigger one has evidence to spare, and smaller groups cost far less. */
const [WHOLE, LARGEST_PART] = [64, 40];
const ROUNDS = 12;

/** Halves some points across their longer side, until no part has more than `most`. */
export function compactParts(
  points: Record<'x' | 'y', ArrayLike<number>>,
  members: number[],
  most: number,
): number[][] {
  if (members.length <= most) return [members];
  const span = (axis: ArrayLike<number>): number => {
    const [first = 0, last = 0] = extent(members, (point) => axis[point]);
    return last - first;
  };
  const axis = span(points.x) > span(points.y) ? points.x : points.y;
  const sorted = members.toSorted((a, b) => axis[a] - axis[b]);
  const half = sorted.length >> 1;
  return [sorted.slice(0, half), sorted.slice(half)].flatMap((part) => compactParts(points, part, most));
}

/** Cuts points into compact groups, whose likelihoods stand in for that of one giant matrix. */
export function compactGroups(points: Points, members: number[]): PointGroup[] {
  return compactParts(points, members, points.x.length <= WHOLE ? WHOLE : LARGEST_PART)
    .filter((part) => part.length > 1)
    .map((part) => groupOf(points, part));
}

/** Many snapshots of one field, each with its own unknown mean. */
interface Snapshots {
  points: number;
  /** Snapshot by snapshot; NaN is missing. */
  values: Float32Array;
  /** About how many of them are independent. */
  independent: number;
  /** How firmly a point's noise is held to the usual, where 1 weighs as much as its own evidence. */
  nuggetPrior: number;
}

function addSnapshot(scatter: Float64Array, counts: Float64Array, row: Float64Array): void {
  const size = row.length;
  let total = 0;
  let known = 0;
  for (let i = 0; i < size; i++) {
    if (Number.isNaN(row[i])) continue;
    total += row[i];
    known++;
    counts[i]++;
  }
  for (let i = 0; i < size; i++) {
    const own = (row[i] = row[i] - total / known || 0);
    for (let j = 0; j <= i; j++) scatter[i * size + j] += own * row[j];
  }
}

/** The group's sample covariance about each snapshot's mean. Gaps weaken correlations, and so count as noise. */
function scatterOf({ members }: PointGroup, { points, values }: Snapshots): Float64Array {
  const size = members.length;
  const [scatter, counts, row] = [size * size, size, size].map((length) => new Float64Array(length));
  for (let start = 0; start < values.length; start += points) {
    for (let i = 0; i < size; i++) row[i] = values[start + members[i]];
    addSnapshot(scatter, counts, row);
  }
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++) {
      scatter[j * size + i] = scatter[i * size + j] /= Math.sqrt(counts[i] * counts[j]) || 1;
    }
  }
  return scatter;
}

/** The inverse covariance, blind to a constant added to every point. */
function contrastPrecision(group: PointGroup, covariance: Covariance): Float64Array {
  const size = group.members.length;
  const precision = invert(factorise(covarianceMatrix(group, covariance), size), size);
  const rowSums = group.members.map((_, i) => sum(precision.subarray(i * size, (i + 1) * size)));
  const total = sum(rowSums);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < size; j++) precision[i * size + j] -= (rowSums[i] * rowSums[j]) / total;
  }
  return precision;
}

/** Adds, for each variance, the trace of `matrix` times that variance's part of the covariance. */
function addTraces(
  traces: Float64Array,
  matrix: Float64Array,
  group: PointGroup,
  relativeNuggets: Float64Array,
): void {
  const { members, marked, structures } = group;
  const size = members.length;
  for (let i = 0, at = 0; i < size; i++) {
    for (let j = 0; j <= i; j++, at += STRUCTURES) {
      const entry = (i === j ? 1 : 2) * matrix[i * size + j];
      for (let structure = 0; structure < STRUCTURES; structure++)
        traces[structure] += entry * structures[at + structure];
      traces[MARK] += entry * marked[i] * marked[j];
    }
    traces[MARK_NUGGET] += matrix[i * size + i] * marked[i];
    traces[NUGGET] += matrix[i * size + i] * relativeNuggets[members[i]];
  }
}

/**
 * Restricted maximum likelihood by multiplicative steps: each variance is scaled by the ratio of the scatter
 * seen along its structure to the scatter expected there. Weak priors steady it where snapshots are few.
 */
export function fitCovariance(groups: readonly PointGroup[], snapshots: Snapshots): Covariance {
  const scatters = groups.map((group) => scatterOf(group, snapshots));
  const diagonals = groups.flatMap(({ members }, g) =>
    members.map((_, i) => scatters[g][i * (members.length + 1)]),
  );
  const even = Math.max(mean(diagonals) ?? 0, 1e-12) / (NUGGET + 1);
  const variances = new Float64Array(NUGGET + 1).fill(even);
  const relativeNuggets = new Float64Array(snapshots.points).fill(1);
  const prior = 0.1 / snapshots.independent;
  const nuggetPrior = snapshots.nuggetPrior + 3 / snapshots.independent;
  for (let round = 0; round < ROUNDS; round++) {
    const [seen, expected] = [new Float64Array(NUGGET + 1), new Float64Array(NUGGET + 1)];
    groups.forEach((group, g) => {
      const size = group.members.length;
      const precision = contrastPrecision(group, { variances, relativeNuggets });
      const whitened = timesTransposed(timesTransposed(precision, scatters[g], size), precision, size);
      addTraces(seen, whitened, group, relativeNuggets);
      addTraces(expected, precision, group, relativeNuggets);
      group.members.forEach((point, i) => {
        const noise = variances[NUGGET] * relativeNuggets[point];
        const own = Math.max(0, whitened[i * size + i]) * noise + nuggetPrior / relativeNuggets[point];
        relativeNuggets[point] *= Math.sqrt(own / (precision[i * size + i] * noise + nuggetPrior));
      });
    });
    variances.forEach((variance, i) => {
      variances[i] =
        (variance * variance * Math.max(0, seen[i]) + prior * even) / (variance * expected[i] + prior);
    });
  }
  return { variances, relativeNuggets };
}
