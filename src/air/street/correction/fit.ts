// Regression kriging (Hengl et al. 2007) of what was measured over what the street model expected: a trend on the
// streets' features by generalised least squares, and a residual that nearby and alike streets share.
import { deviation, extent, mean, range, sum } from 'd3';
import type { Plane } from '../../../core/geo';
import { factorise, solve } from '../../../learn/cholesky';
import { fitComponents } from '../../../learn/kriging/components';
import { compactParts } from '../../../learn/kriging/fit';
import { dot } from '../../../learn/linear';
import type { Range } from '../../../learn/metrics';
import { covarianceOf, matrixOf, REGIONAL, STRUCTURE_COUNT, type Sites } from './covariance';
import { FEATURES, featuresOf, sitesOf } from './features';
import type { Evidence } from './evidence';

/** Plain data. All of it is in the units of `Evidence.surprise`. */
export interface Correction {
  sites: Sites;
  trend: { centre: number; slope: number; range: Range }[];
  /** Of each structure. */
  variances: number[];
  nugget: number;
  residuals: Float32Array;
  /** The variance of each residual that no other shares. */
  noise: Float32Array;
  /** How far the surveys as a whole stand above the stations, which is their other period or method. */
  level: number;
  /** As in `Evidence`. */
  days: Float32Array;
}

/** The most points in one block, and the most blocks, when the variances are fitted and when the trend is. */
const [FOR_VARIANCES, FOR_TREND] = [
  { size: 150, count: 8 },
  { size: 400, count: 12 },
];

/** A measurement always has some error of its own, however well its neighbours agree with it. */
const LEAST_NUGGET = 0.1;

function blocksOf({ x, y }: Sites, { size, count }: typeof FOR_TREND): number[][] {
  const parts = compactParts({ x, y }, range(x.length), size);
  return parts.filter((_, at) => at % Math.ceil(parts.length / count) === 0);
}

/** `usualVariance` is what each structure is taken to have until the measurements say otherwise. */
export function fitCorrection(evidence: Evidence, plane: Plane, usualVariance: number): Correction {
  const { surprise, source, sources, repeats, variance, days } = evidence;
  const sites = sitesOf(plane, evidence);
  const features = featuresOf(evidence.streets).map((column) => {
    const [centre, scale] = [mean(column) ?? 0, (deviation(column) || Infinity) * Math.sqrt(FEATURES.length)];
    const [least = 0, most = 0] = extent(column);
    return {
      centre,
      scale,
      range: [least, most] as Range,
      column: column.map((own) => (own - centre) / scale || 0),
    };
  });
  const vectors = Array.from(surprise, (_, row) => Float64Array.from(features, ({ column }) => column[row]));

  const fitted = fitComponents(
    blocksOf(sites, FOR_VARIANCES).map((rows) => ({
      values: Float64Array.from(rows, (row) => surprise[row]),
      kernels: [
        ...range(STRUCTURE_COUNT).map((part) =>
          covarianceOf(
            range(STRUCTURE_COUNT).map((own) => Number(own === part)),
            sites,
            sites,
          ),
        ),
        (own: number, other: number) => (own === other ? repeats[own] : 0),
        (own: number, other: number) => dot(vectors[own], vectors[other]),
      ].map((between) => matrixOf(rows, between)),
      known: matrixOf(
        rows,
        (own, other) =>
          (own === other ? variance[own] : 0) +
          (source[own] === source[other] ? sources[source[own]].levelVariance : 0),
      ),
    })),
    // Walks say nothing of the land between them, which is left to the stations.
    range(STRUCTURE_COUNT + 2).map((part) =>
      part === REGIONAL && !sources.some(({ survey }) => survey) ? 0 : usualVariance,
    ),
  );
  const variances = fitted.slice(0, STRUCTURE_COUNT);
  const nugget = Math.max(fitted[STRUCTURE_COUNT], LEAST_NUGGET * sum(variances));
  const noise = repeats.map((count, row) => count * nugget + variance[row]);

  const columns = [
    ...features.map(({ column }) => column),
    ...sources.map((_, own) => source.map((other) => Number(other === own))),
  ];
  const priors = [
    ...features.map(() => fitted[STRUCTURE_COUNT + 1]),
    ...sources.map((own) => own.levelVariance),
  ];
  const slopes = trendOf({ sites, variances, noise }, columns, priors, surprise);
  const surveyed = (row: number): boolean => sources[source[row]].survey;
  return {
    sites,
    trend: features.map(({ centre, scale, range: own }, at) => ({
      centre,
      slope: slopes[at] / scale,
      range: own,
    })),
    variances,
    nugget,
    residuals: surprise.map((value, row) => value - sum(columns, (column, at) => slopes[at] * column[row])),
    noise,
    level: mean(source, (own, row) => (surveyed(row) ? slopes[features.length + own] : NaN)) ?? NaN,
    days,
  };
}

/** Generalised least squares, with a normal prior of the given variance on each slope. */
function trendOf(
  { sites, variances, noise }: Pick<Correction, 'sites' | 'variances' | 'noise'>,
  columns: readonly Float32Array[],
  priors: readonly number[],
  values: Float32Array,
): Float64Array {
  const count = columns.length;
  const gram = matrixOf(range(count), (own, other) => (own === other ? 1 / priors[own] : 0));
  const moments = new Float64Array(count);
  const shared = covarianceOf(variances, sites, sites);
  for (const rows of blocksOf(sites, FOR_TREND)) {
    const covariance = matrixOf(rows, (own, other) => shared(own, other) + (own === other ? noise[own] : 0));
    const factor = factorise(covariance, rows.length);
    const [own, ...taken] = [values, ...columns].map((column) =>
      Float64Array.from(rows, (row) => column[row]),
    );
    taken.forEach((column, i) => {
      const weighed = solve(factor, column.slice());
      moments[i] += dot(weighed, own);
      for (let j = 0; j <= i; j++) gram[i * count + j] += dot(weighed, taken[j]);
    });
  }
  return solve(factorise(gram, count), moments);
}
