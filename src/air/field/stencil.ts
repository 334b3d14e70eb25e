import { range } from 'd3';
import { clamp } from '../../core/clamp';
import { memoise } from '../../core/memo';
import { STRUCTURES, writeStructures } from '../../learn/kriging/covariance';
import { weightsAt } from '../../learn/kriging/weights';
import { TIME_BANDS } from './bands';
import { reachOf, type Field } from './field';
import { metresToSite } from './grid';
import { neighbourhoodFinder } from './neighbourhood';

/** How the stations around one place make up its estimate, at any hour. */
export interface Stencil {
  /** Nearest first. */
  sites: Int32Array;
  metres: Float32Array;
  /** `TIME_BANDS` for each site, giving the air away from main roads. */
  weights: Float32Array;
  /** The same for the roadside's excess over it. */
  excessWeights: Float32Array;
  /** The kriging variance, in compressed units. */
  variance: number;
}

const finderOf = memoise((field: Field) => neighbourhoodFinder(field.grid, field.spacing, field.covariances));

function stencilAt(field: Field, x: number, y: number): Stencil {
  const { grid, spacing } = field;
  const { members, krigings } = finderOf(field)(x, y);
  const size = members.length;
  const structures = new Float64Array(size * STRUCTURES);
  members.forEach((site, i) =>
    writeStructures((grid.x[site] - x) / spacing, (grid.y[site] - y) / spacing, structures, i * STRUCTURES),
  );
  const distances = members.map((site) => metresToSite(grid, site, x, y));
  const order = range(size).sort((a, b) => distances[a] - distances[b]);
  const stencil: Stencil = {
    sites: new Int32Array(order.map((i) => members[i])),
    metres: new Float32Array(order.map((i) => distances[i])),
    weights: new Float32Array(size * TIME_BANDS),
    excessWeights: new Float32Array(size * TIME_BANDS),
    variance: 0,
  };
  // Kriging would carry a slope on for ever, so beyond the network it gives way to a plain mean.
  const trust = 1 / (1 + Math.max(0, stencil.metres[0] / reachOf(field) - 1) ** 2);
  krigings.forEach((kriging, band) => {
    const { weights, variance } = weightsAt(kriging, structures);
    stencil.variance += variance;
    for (let i = 0; i < size; i++) {
      stencil.weights[i * TIME_BANDS + band] = trust * weights[order[i]] + (1 - trust) / size;
      stencil.excessWeights[i * TIME_BANDS + band] = kriging.excessWeights[order[i]];
    }
  });
  return stencil;
}

const MOST_REMEMBERED = 10_000;

/** A number for the square of the given size that holds a position. */
export const squareOf = (x: number, y: number, metres: number): number =>
  Math.round(x / metres) * 2 ** 22 + Math.round(y / metres);

/** Places in one small square share a stencil, which is what makes long traces cheap. */
export const stencilReader = memoise((field: Field): ((x: number, y: number) => Stencil) => {
  const step = clamp(field.spacing / 16, 50, 250);
  const known = new Map<number, Stencil>();
  return (x, y) => {
    const square = squareOf(x, y, step);
    let stencil = known.get(square);
    if (stencil) return stencil;
    if (known.size > MOST_REMEMBERED) known.clear();
    stencil = stencilAt(field, Math.round(x / step) * step, Math.round(y / step) * step);
    known.set(square, stencil);
    return stencil;
  };
});
