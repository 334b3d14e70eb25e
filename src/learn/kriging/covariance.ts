/** Positions in units of their usual spacing. Marked points, such as roadside stations, share an excess. */
export interface Points {
  x: Float64Array;
  y: Float64Array;
  marked: Uint8Array;
}

/**
 * A sum of fixed shapes, each with its own variance. Choosing among ranges and directions in this way needs no
 * search, and every covariance of a network can share one evaluation of the shapes.
 */
export interface Covariance {
  /** One for each shape, then `MARK`, `MARK_NOISE` and `NOISE`. */
  variances: Float64Array;
  /** Each point's noise as a multiple of the usual. */
  noisiness: Float64Array;
}

const ROUGH_RANGES = [1, 4, 16];
const SMOOTH_RANGES = [2, 8];
const TREND_RANGE = 24;
const STRETCH = 2;
const COSINES = [1, Math.SQRT1_2, 0, -Math.SQRT1_2];
const SINES = [0, Math.SQRT1_2, 1, Math.SQRT1_2];

export const SHAPES = ROUGH_RANGES.length + SMOOTH_RANGES.length * COSINES.length + 1;
export const [MARK, MARK_NOISE, NOISE] = [SHAPES, SHAPES + 1, SHAPES + 2];

const matern = (distance: number): number => (1 + distance) * Math.exp(-distance);

/** Writes each shape's correlation across a step: exponentials, and Matérns stretched in four directions. */
export function writeShapes(east: number, north: number, shapes: Float64Array, start: number): void {
  const distance = Math.sqrt(east * east + north * north);
  let at = start;
  for (let i = 0; i < ROUGH_RANGES.length; i++) shapes[at++] = Math.exp(-distance / ROUGH_RANGES[i]);
  shapes[at++] = matern(distance / TREND_RANGE);
  for (let turn = 0; turn < COSINES.length; turn++) {
    const along = (east * COSINES[turn] + north * SINES[turn]) / STRETCH;
    const across = (north * COSINES[turn] - east * SINES[turn]) * STRETCH;
    const stretched = Math.sqrt(along * along + across * across);
    for (let i = 0; i < SMOOTH_RANGES.length; i++) shapes[at++] = matern(stretched / SMOOTH_RANGES[i]);
  }
}

export function mixShapes(variances: Float64Array, shapes: Float64Array, start: number): number {
  let sum = 0;
  for (let shape = 0; shape < SHAPES; shape++) sum += variances[shape] * shapes[start + shape];
  return sum;
}

/** Some of the points, with the shapes between each pair of them in the order of a lower triangle. */
export interface Group {
  members: readonly number[];
  marked: Float64Array;
  shapes: Float64Array;
}

export function groupOf({ x, y, marked }: Points, members: readonly number[]): Group {
  const shapes = new Float64Array((members.length * (members.length + 1) * SHAPES) / 2);
  for (let i = 0, at = 0; i < members.length; i++) {
    for (let j = 0; j <= i; j++, at += SHAPES) {
      writeShapes(x[members[i]] - x[members[j]], y[members[i]] - y[members[j]], shapes, at);
    }
  }
  return { members, marked: Float64Array.from(members, (point) => marked[point]), shapes };
}

/** Only the lower triangle is filled. */
export function covarianceMatrix(group: Group, { variances, noisiness }: Covariance): Float64Array {
  const { members, marked, shapes } = group;
  const size = members.length;
  const matrix = new Float64Array(size * size);
  for (let i = 0, at = 0; i < size; i++) {
    for (let j = 0; j <= i; j++, at += SHAPES) {
      matrix[i * size + j] = mixShapes(variances, shapes, at) + variances[MARK] * marked[i] * marked[j];
    }
    matrix[i * size + i] += variances[NOISE] * noisiness[members[i]] + variances[MARK_NOISE] * marked[i];
  }
  return matrix;
}
