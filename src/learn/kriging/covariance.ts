// A covariance of nested structures with a nugget (Journel and Huijbregts 1978).
/** Positions in units of their usual spacing. Marked points, such as roadside stations, share an excess. */
export interface Points {
  x: Float64Array;
  y: Float64Array;
  marked: Uint8Array;
}

/**
 * A sum of fixed structures, each with its own variance. Choosing among ranges and directions in this way needs no
 * search, and every covariance of a network can share one evaluation of the structures.
 */
export interface Covariance {
  /** One for each structure, then `MARK`, `MARK_NUGGET` and `NUGGET`. */
  variances: Float64Array;
  /** Each point's noise as a multiple of the usual. */
  relativeNuggets: Float64Array;
}

const ROUGH_RANGES = [1, 4, 16];
const SMOOTH_RANGES = [2, 8];
const TREND_RANGE = 24;
const STRETCH = 2;
const COSINES = [1, Math.SQRT1_2, 0, -Math.SQRT1_2];
const SINES = [0, Math.SQRT1_2, 1, Math.SQRT1_2];

export const STRUCTURES = ROUGH_RANGES.length + SMOOTH_RANGES.length * COSINES.length + 1;
export const [MARK, MARK_NUGGET, NUGGET] = [STRUCTURES, STRUCTURES + 1, STRUCTURES + 2];

const matern = (distance: number): number => (1 + distance) * Math.exp(-distance);

/** Writes each structure's correlation across a step: exponentials, and Matérns stretched in four directions. */
export function writeStructures(east: number, north: number, structures: Float64Array, start: number): void {
  const distance = Math.sqrt(east * east + north * north);
  let at = start;
  for (let i = 0; i < ROUGH_RANGES.length; i++) structures[at++] = Math.exp(-distance / ROUGH_RANGES[i]);
  structures[at++] = matern(distance / TREND_RANGE);
  for (let turn = 0; turn < COSINES.length; turn++) {
    const along = (east * COSINES[turn] + north * SINES[turn]) / STRETCH;
    const across = (north * COSINES[turn] - east * SINES[turn]) * STRETCH;
    const stretched = Math.sqrt(along * along + across * across);
    for (let i = 0; i < SMOOTH_RANGES.length; i++) structures[at++] = matern(stretched / SMOOTH_RANGES[i]);
  }
}

export function sumStructures(variances: Float64Array, structures: Float64Array, start: number): number {
  let sum = 0;
  for (let structure = 0; structure < STRUCTURES; structure++)
    sum += variances[structure] * structures[start + structure];
  return sum;
}

/** Some of the points, with the structures between each pair of them in the order of a lower triangle. */
export interface PointGroup {
  members: readonly number[];
  marked: Float64Array;
  structures: Float64Array;
}

export function groupOf({ x, y, marked }: Points, members: readonly number[]): PointGroup {
  const structures = new Float64Array((members.length * (members.length + 1) * STRUCTURES) / 2);
  for (let i = 0, at = 0; i < members.length; i++) {
    for (let j = 0; j <= i; j++, at += STRUCTURES) {
      writeStructures(x[members[i]] - x[members[j]], y[members[i]] - y[members[j]], structures, at);
    }
  }
  return { members, marked: Float64Array.from(members, (point) => marked[point]), structures };
}

/** Only the lower triangle is filled. */
export function covarianceMatrix(
  group: PointGroup,
  { variances, relativeNuggets }: Covariance,
): Float64Array {
  const { members, marked, structures } = group;
  const size = members.length;
  const matrix = new Float64Array(size * size);
  for (let i = 0, at = 0; i < size; i++) {
    for (let j = 0; j <= i; j++, at += STRUCTURES) {
      matrix[i * size + j] =
        sumStructures(variances, structures, at) + variances[MARK] * marked[i] * marked[j];
    }
    matrix[i * size + i] +=
      variances[NUGGET] * relativeNuggets[members[i]] + variances[MARK_NUGGET] * marked[i];
  }
  return matrix;
}
