// Gaussian process regression (Rasmussen and Williams 2006) with linear and squared-exponential kernels.
import { deviation, groups, least, mean, range } from 'd3';
import { clamp } from '../../core/clamp';
import { factorise, invert, solve } from '../../learn/cholesky';
import { dot, squaredDistance } from '../../learn/linear';
import type { LogNormalEstimate } from './evidence';

/** One photo, as the inputs of a Gaussian process. Missing values are NaN. */
export interface PhotoInputs {
  picture: ArrayLike<number>;
  context: ArrayLike<number>;
}

interface Example extends PhotoInputs {
  day: number;
  value: number;
}

interface Scaled {
  picture: Float64Array;
  context: Float64Array;
}

/** In units of a photo's own noise: the variance that is straight in the picture's measures, and as much that bends. */
const PICTURE_VARIANCE = 8;
const LEVEL_VARIANCE = 100;
const MOST_POINTS = 400;

/** Standardises a group of inputs, and scales it so that its mean square length is 1. */
function scalerOf(rows: readonly ArrayLike<number>[]): (row: ArrayLike<number>) => Float64Array {
  const columns = range(rows[0].length).map((i) => ({
    centre: mean(rows, (row) => row[i]) ?? 0,
    spread: deviation(rows, (row) => row[i]) ?? 0,
  }));
  const size = Math.sqrt(columns.filter(({ spread }) => spread > 1e-6).length);
  return (row) =>
    Float64Array.from(columns, ({ centre, spread }, i) =>
      spread > 1e-6 ? clamp((row[i] - centre) / spread || 0, -4, 4) / size : 0,
    );
}

function covariance(a: Scaled, b: Scaled, strength: number): number {
  const picture = dot(a.picture, b.picture) + Math.exp(-squaredDistance(a.picture, b.picture) / 2);
  return LEVEL_VARIANCE + strength * (PICTURE_VARIANCE * picture + dot(a.context, b.context));
}

type Known = Scaled & Pick<Example, 'day' | 'value'>;

function thinned<Item>(items: readonly Item[], most: number): Item[] {
  const count = Math.min(most, items.length);
  return range(count).map((i) => items[Math.floor((i * items.length) / count)]);
}

interface Fit {
  strength: number;
  factor: Float64Array;
  weights: Float64Array;
  /** The mean square error on each day left out in turn, and the same over the variance that the process expects. */
  loss: number;
  noise: number;
}

/** A day's errors when it is left out come from its block of the inverse, with no refitting (their section 5.4.2). */
function fitAt(known: readonly Known[], strength: number): Fit {
  const size = known.length;
  const matrix = new Float64Array(size * size);
  for (let i = 0; i < size; i++)
    for (let j = 0; j <= i; j++)
      matrix[i * size + j] = covariance(known[i], known[j], strength) + Number(i === j);
  const factor = factorise(matrix, size);
  const weights = solve(
    factor,
    Float64Array.from(known, ({ value }) => value),
  );
  const inverse = invert(factor, size);
  const heldOut = groups(range(size), (i) => known[i].day).flatMap(([, rows]) => {
    const block = factorise(
      Float64Array.from(rows.flatMap((i) => rows.map((j) => inverse[i * size + j]))),
      rows.length,
    );
    const errors = solve(
      block,
      Float64Array.from(rows, (i) => weights[i]),
    );
    const covariances = invert(block, rows.length);
    return rows.map((_, i) => ({ square: errors[i] ** 2, variance: covariances[i * rows.length + i] }));
  });
  const [loss, noise] = [
    mean(heldOut, ({ square }) => square)!,
    mean(heldOut, ({ square, variance }) => square / variance)!,
  ];
  return { strength, factor, weights, loss, noise };
}

/** No reading is surer than this, as the deviation of its logarithm, however well a few days happen to fit. */
const LEAST_NOISE = 0.1;

/**
 * The spread is scaled to the errors on held-out days, and widens for an unfamiliar picture. Those days
 * also choose among the `strengths` that the variances may be multiplied by.
 */
export function fitGaussianProcess(
  examples: readonly Example[],
  strengths: readonly number[],
): (point: PhotoInputs) => LogNormalEstimate {
  const scalePicture = scalerOf(examples.map(({ picture }) => picture));
  const scaleContext = scalerOf(examples.map(({ context }) => context));
  const scale = ({ picture, context }: PhotoInputs): Scaled => ({
    picture: scalePicture(picture),
    context: scaleContext(context),
  });
  const known = thinned(examples, MOST_POINTS).map((own) => ({ ...own, ...scale(own) }));
  const { strength, factor, weights, noise } = least(
    strengths.map((own) => fitAt(known, own)),
    ({ loss }) => loss,
  )!;
  return (point) => {
    const scaled = scale(point);
    const shared = new Float64Array(known.map((other) => covariance(scaled, other, strength)));
    const variance = covariance(scaled, scaled, strength) + 1 - dot(shared, solve(factor, shared.slice()));
    return { log: dot(shared, weights), spread: Math.sqrt(Math.max(noise, LEAST_NOISE ** 2) * variance) };
  };
}
