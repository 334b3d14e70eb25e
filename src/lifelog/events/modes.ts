// Cleaning a correlation matrix by random matrix theory (Laloux et al. 1999).
import { median, range, sum } from 'd3';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { noProgress, stage, type Progress } from '../../core/progress';
import { addScaled, dot } from '../../learn/linear';
import { noiseCeiling, type NoiseLaw } from './marchenko-pastur';

/** The cross-correlation matrix between frames, as its spectrum and the part of it that is not noise. */
export interface Modes {
  /** The eigenvalue of what all frames have in common, before that is regressed out. */
  largest: number;
  /** After the regression, from the greatest down and without the zeros. */
  eigenvalues: number[];
  law: NoiseLaw;
  /** How many of them are above the noise. */
  deviating: number;
  /**
   * Each frame's components in the deviating eigenvectors, times the roots of their eigenvalues. The product of
   * two frames' components is their entry in the cleaned matrix, which therefore need never be stored.
   */
  components: Float64Array[];
}

function normalise(series: Float64Array): Float64Array {
  const size = Math.sqrt(dot(series, series));
  const scale = size > 1e-7 ? 1 / size : 0;
  for (let i = 0; i < series.length; i++) series[i] *= scale;
  return series;
}

/**
 * Puts every value of a look in units of its own flicker between neighbouring frames, as the noise law assumes.
 * The product of two of the series is then their correlation.
 */
function seriesOf(looks: readonly ArrayLike<number>[]): { series: Float64Array[]; length: number } {
  const flicker = new Float64Array(looks[0].length);
  for (let frame = 1; frame < looks.length; frame++) {
    const [last, look] = [looks[frame - 1], looks[frame]];
    for (let i = 0; i < flicker.length; i++) flicker[i] += (look[i] - last[i]) ** 2;
  }
  const varying = range(flicker.length).filter((i) => flicker[i] > 0);
  // Without a floor, a colour met in one frame would outweigh all else in it.
  const floor = (median(varying, (i) => flicker[i]) ?? 0) / 10;
  const scales = varying.map((i) => (flicker[i] + floor) ** -0.5);
  const series = looks.map((look) => {
    const scaled = new Float64Array(varying.length);
    let total = 0;
    for (let i = 0; i < scaled.length; i++) total += scaled[i] = look[varying[i]] * scales[i];
    for (let i = 0; i < scaled.length; i++) scaled[i] -= total / scaled.length;
    return normalise(scaled);
  });
  // A value that the floor quietens counts as only part of one.
  const shares = varying.map((i) => flicker[i] / (flicker[i] + floor));
  return { series, length: sum(shares) ** 2 / sum(shares, (share) => share * share) || 1 };
}

/** Finds the largest mode by power iteration, leaves each frame's residual on it, and gives its eigenvalue. */
function regressOutLargest(series: Float64Array[]): number {
  let mode: Float64Array = new Float64Array(series[0].length);
  for (const own of series) addScaled(mode, own, 1);
  for (let round = 0, settled = false; round < 50 && !settled; round++) {
    const next = new Float64Array(normalise(mode).length);
    for (const own of series) addScaled(next, own, dot(own, mode));
    settled = dot(normalise(next), mode) > 1 - 1e-12;
    mode = next;
  }
  return sum(series, (own) => {
    const slope = dot(own, mode);
    addScaled(own, mode, -slope);
    normalise(own);
    return slope * slope;
  });
}

function transposed(rows: readonly Float64Array[]): Float64Array[] {
  const columns = Array.from(rows[0], () => new Float64Array(rows.length));
  rows.forEach((row, at) => {
    for (let i = 0; i < row.length; i++) columns[i][at] = row[i];
  });
  return columns;
}

function gramOf(rows: readonly Float64Array[], progress: Progress): Matrix {
  const gram = new Matrix(rows.length, rows.length);
  rows.forEach((row, i) => {
    for (let j = 0; j <= i; j++) {
      const product = dot(row, rows[j]);
      gram.set(i, j, product).set(j, i, product);
    }
    progress((i / rows.length) ** 2);
  });
  return gram;
}

/** Looks are in time order, and there is at least one. */
export function modesOf(looks: readonly ArrayLike<number>[], progress: Progress = noProgress): Modes {
  const { series, length } = seriesOf(looks);
  const frames = series.length;
  // Centring the series and regressing out a mode each take one of their independent values.
  const pure = { frames, length: Math.max(1, length - 2), variance: 1 };
  if (series[0].length < 2) {
    return {
      largest: frames,
      eigenvalues: [],
      law: pure,
      deviating: 0,
      components: series.map(() => new Float64Array()),
    };
  }
  const largest = regressOutLargest(series);

  // Both products of a matrix with its transpose have the same eigenvalues, so the smaller one is decomposed.
  const byFrame = frames <= series[0].length;
  const gram = gramOf(byFrame ? series : transposed(series), stage(progress, 0, 0.6));
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(gram, { assumeSymmetric: true });
  const eigenvalues = realEigenvalues.filter((value) => value > 1e-9).toReversed();

  // What plainly stands out takes its variance away from the noise, and so lowers the bounds (Laloux et al.).
  const above = (law: NoiseLaw): number[] => eigenvalues.filter((value) => value > noiseCeiling(law));
  const law = {
    frames,
    length: Math.max(1, pure.length - above(pure).length),
    variance: Math.max(1e-3, 1 - sum(above(pure)) / frames),
  };
  const vectors = above(law).map((_, mode) =>
    Float64Array.from(eigenvectorMatrix.getColumn(gram.rows - 1 - mode)),
  );
  const components = series.map((own, frame) =>
    Float64Array.from(vectors, (vector, mode) =>
      byFrame ? vector[frame] * Math.sqrt(eigenvalues[mode]) : dot(own, vector),
    ),
  );
  progress(1);
  return { largest, eigenvalues, law, deviating: vectors.length, components };
}
