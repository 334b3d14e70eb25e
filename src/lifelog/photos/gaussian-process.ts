// Gaussian process regression (Rasmussen and Williams 2006) with linear and squared-exponential kernels.
import { deviation, mean, range, sum } from 'd3';
import { clamp } from '../../core/clamp';
import { factorise, solve } from '../../learn/cholesky';
import { dot, predictLinear } from '../../learn/linear';
import { fitRidge } from '../../learn/ridge';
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

/**
 * The variance that is straight in the picture's measures, that bends with them, that is straight in the context,
 * that a day's photos share, and that is each photo's own. The day's share keeps a model from learning to
 * recognise its few training days.
 */
type Variances = number[];
const EXPECTED: Variances = [0.15, 0.15, 0.05, 0.08, 0.04];
const LEVEL_VARIANCE = 1;

const [MOST_TUNING_POINTS, MOST_POINTS] = [150, 400];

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

/** The first three terms of `Variances` between two points. */
function kernels(a: Scaled, b: Scaled): number[] {
  const product = dot(a.picture, b.picture);
  const apart = dot(a.picture, a.picture) + dot(b.picture, b.picture) - 2 * product;
  return [product, Math.exp(-apart / 2), dot(a.context, b.context)];
}

function covariance(terms: readonly number[], variances: Variances): number {
  let total = LEVEL_VARIANCE;
  for (let i = 0; i < terms.length; i++) total += terms[i] * variances[i];
  return total;
}

type Known = Scaled & Pick<Example, 'day' | 'value'>;

/** Gives, for any variances, the Cholesky factor of the points' covariance. */
function factoriser(known: readonly Known[]): (variances: Variances) => Float64Array {
  const terms = known.flatMap((a) =>
    known.map((b) => [...kernels(a, b), Number(a.day === b.day), Number(a === b)]),
  );
  return (variances) =>
    factorise(new Float64Array(terms.map((own) => covariance(own, variances))), known.length);
}

function thinned<Item>(items: readonly Item[], most: number): Item[] {
  const count = Math.min(most, items.length);
  return range(count).map((i) => items[Math.floor((i * items.length) / count)]);
}

/** The variances of greatest marginal likelihood, drawn a little towards those expected. */
function tune(known: readonly Known[]): Variances {
  const factorOf = factoriser(known);
  const values = Float64Array.from(known, ({ value }) => value);
  const costOf = (variances: Variances): number => {
    const factor = factorOf(variances);
    const misfit = dot(values, solve(factor, values.slice())) / 2;
    const volume = sum(known, (_, i) => Math.log(factor[i * known.length + i]));
    const surprise = sum(variances, (variance, i) => Math.log(variance / EXPECTED[i]) ** 2) / 4;
    return misfit + volume + surprise;
  };
  let best = { variances: EXPECTED, cost: costOf(EXPECTED) };
  for (const step of [4, 2, 1.5]) {
    for (const term of EXPECTED.keys()) {
      const tried = [step, 1 / step].map((times) => best.variances.with(term, best.variances[term] * times));
      for (const variances of tried) {
        const cost = costOf(variances);
        if (cost < best.cost) best = { variances, cost };
      }
    }
  }
  return best.variances;
}

/**
 * The process falls back to the mean away from its photos, while ridge regression carries a trend on. Their
 * average is steadier than either. The spread widens for an unfamiliar picture, and where the two disagree.
 */
export function fitGaussianProcess(examples: readonly Example[]): (point: PhotoInputs) => LogNormalEstimate {
  const scalePicture = scalerOf(examples.map(({ picture }) => picture));
  const scaleContext = scalerOf(examples.map(({ context }) => context));
  const scale = ({ picture, context }: PhotoInputs): Scaled => ({
    picture: scalePicture(picture),
    context: scaleContext(context),
  });
  const known = thinned(examples, MOST_POINTS).map((own) => ({ ...own, ...scale(own) }));
  const variances = tune(thinned(known, MOST_TUNING_POINTS));
  const factor = factoriser(known)(variances);
  const weights = solve(
    factor,
    Float64Array.from(known, ({ value }) => value),
  );
  const columnsOf = (points: readonly Scaled[]): Float32Array[] =>
    Array.from(points[0].picture, (_, i) => Float32Array.from(points, ({ picture }) => picture[i]));
  const line = fitRidge(
    columnsOf(known),
    known.map(({ value }) => value),
  );
  return (point) => {
    const scaled = scale(point);
    const shared = new Float64Array(known.map((other) => covariance(kernels(scaled, other), variances)));
    const own = covariance([...kernels(scaled, scaled), 1, 1], variances);
    const [cautious, bold] = [dot(shared, weights), predictLinear(line, columnsOf([scaled]))[0]];
    const variance = own - dot(shared, solve(factor, shared.slice()));
    return { log: (cautious + bold) / 2, spread: Math.sqrt(variance + ((cautious - bold) / 2) ** 2) };
  };
}
