import { sum } from 'd3';
import { clamp } from '../../../core/clamp';
import { indexPoints } from '../../../core/point-index';
import { factorise, solve } from '../../../learn/cholesky';
import { squareOf } from '../../field/stencil';
import { covarianceOf, FURTHEST_METRES, matrixOf, REGIONAL, type Sites } from './covariance';
import type { Correction } from './fit';

const NEIGHBOURS = 40;

/** A correlation below this takes next to nothing off a variance. */
const FAINT = 0.15;

/** Places in one square share their neighbours. It is halved until they reach well beyond it. */
const [WIDEST_METRES, NARROWEST_METRES, REACH_IN_SQUARES] = [3200, 25, 2.5];

interface Neighbourhood {
  members: number[];
  /** The Cholesky factor of their covariance, and its solution for their residuals. */
  factor: Float64Array;
  weights: Float64Array;
}

/** Without a regional structure, nothing is correlated beyond five of the longest range. */
const reachOf = (variances: readonly number[]): number => (variances[REGIONAL] ? FURTHEST_METRES : 2500);

function neighbourhoodFinder({
  sites,
  variances,
  noise,
  residuals,
}: Correction): (x: number, y: number) => Neighbourhood {
  const shared = covarianceOf(variances, sites, sites);
  const known = new Map<number, Map<number, Neighbourhood | null>>();
  const neighbourhoodAt = (x: number, y: number, metres: number): Neighbourhood | null => {
    const members = indexPoints(sites).neighbors(x, y, NEIGHBOURS, reachOf(variances) + metres);
    const last = members[NEIGHBOURS - 1];
    const reach = last === undefined ? Infinity : Math.hypot(sites.x[last] - x, sites.y[last] - y);
    if (reach < REACH_IN_SQUARES * metres && metres > NARROWEST_METRES) return null;
    const covariance = matrixOf(
      members,
      (own, other) => shared(own, other) + (own === other ? noise[own] : 0),
    );
    const factor = factorise(covariance, members.length);
    return {
      members,
      factor,
      weights: solve(
        factor,
        Float64Array.from(members, (site) => residuals[site]),
      ),
    };
  };
  return (x, y) => {
    for (let metres = WIDEST_METRES; ; metres /= 2) {
      if (!known.has(metres)) known.set(metres, new Map());
      const [squares, square] = [known.get(metres)!, squareOf(x, y, metres)];
      let found = squares.get(square);
      if (found === undefined) {
        found = neighbourhoodAt(Math.round(x / metres) * metres, Math.round(y / metres) * metres, metres);
        squares.set(square, found);
      }
      if (found) return found;
    }
  };
}

export interface Corrected {
  /** The expected surprise, apart from the level of any one source. */
  surprise: Float32Array;
  /** Of a new measurement there. */
  variance: Float32Array;
}

export const sillOf = ({ variances, nugget }: Correction): number => sum(variances) + nugget;

/** The trend, held within the features that were seen, and simple kriging of the residuals in a moving window. */
export function correctionAt(
  correction: Correction,
  places: Sites,
  features: readonly Float32Array[],
): Corrected {
  const [surprise, variance] = [0, 1].map(() => new Float32Array(places.x.length));
  correction.trend.forEach(({ centre, slope, range: [least, most] }, at) => {
    const column = features[at];
    for (let row = 0; row < surprise.length; row++)
      surprise[row] += slope * (clamp(column[row], least, most) - centre) || 0;
  });
  const between = covarianceOf(correction.variances, places, correction.sites);
  const [find, sill, whitened] = [
    neighbourhoodFinder(correction),
    sillOf(correction),
    new Float64Array(NEIGHBOURS),
  ];
  for (let row = 0; row < surprise.length; row++) {
    const { members, factor, weights } = find(places.x[row] || 0, places.y[row] || 0);
    let most = 0;
    for (let i = 0; i < members.length; i++) {
      whitened[i] = between(row, members[i]);
      surprise[row] += whitened[i] * weights[i];
      most = Math.max(most, whitened[i]);
    }
    // Most of a city is far from every measurement, where the nearest alone explains as much as all together.
    let explained = most < FAINT * sill ? (most * most) / sill : 0;
    for (let i = 0; most >= FAINT * sill && i < members.length; i++) {
      let rest = whitened[i];
      for (let k = 0; k < i; k++) rest -= factor[i * members.length + k] * whitened[k];
      whitened[i] = rest / factor[i * members.length + i];
      explained += whitened[i] * whitened[i];
    }
    variance[row] = Math.max(correction.nugget, sill - explained);
  }
  return { surprise, variance };
}
