import { deviation, mean, median } from 'd3';
import type { Covariance } from '../../learn/kriging/covariance';
import { compactGroups, fitCovariance } from '../../learn/kriging/fit';
import { BAND_HOURS, TIME_BANDS, splitBands, type Band } from './bands';
import { metresToSite, nearestSites, type StationGrid } from './grid';
import { imputeAndWinsorise } from './impute';
import { neighbourhoodFinder, pointsOf } from './neighbourhood';
import { withSolitaryCapped } from './solitary';

/** What is learnt about how one pollutant varies across a network. */
interface FieldStatistics {
  /** The usual distance from a station to the next, in metres. */
  spacing: number;
  mean: number;
  /** The smallest difference that a monitor tells apart. */
  resolution: number;
  /** The standard deviation of all readings, or more where they are too few or too even to be believed. */
  variability: number;
  /** One for each band. */
  covariances: Covariance[];
  /** The stations of those covariances. */
  ids: string[];
}

/** One pollutant at every station and hour, ready to be kriged. */
export interface Field extends FieldStatistics {
  grid: StationGrid;
  /** The readings with their gaps filled and their solitary peaks capped. */
  filled: Float32Array;
  /** For each hour and station, `TIME_BANDS` parts that add up to its imputed, winsorised and compressed value. */
  parts: Float32Array;
}

const LONE_SPACING = 3000;
const MOST_SNAPSHOTS = 1000;

/** The power 3/4 evens out the scatter of high and low readings. Noisy sensors read below zero, so it is odd. */
export function compress(value: number): number {
  const root = Math.sqrt(Math.abs(value) + 1);
  return Math.sign(value) * (root * Math.sqrt(root) - 1);
}

export function expand(compressed: number): number {
  return compressed > 0 ? (compressed + 1) * Math.cbrt(compressed + 1) - 1 : 0;
}

function spacingOf(grid: StationGrid): number {
  const gaps = grid.ids.map((_, site) =>
    nearestSites(grid, grid.x[site], grid.y[site], 4)
      .map((other) => metresToSite(grid, other, grid.x[site], grid.y[site]))
      .find((metres) => metres > 100),
  );
  return median(gaps) ?? LONE_SPACING;
}

/** A band's reported values, scaled so that a few polluted hours do not decide the whole fit. */
function snapshotsOf({ values, support }: Band, levels: Float64Array): Float32Array {
  const sites = values.length / levels.length;
  const count = Math.min(levels.length, MOST_SNAPSHOTS);
  const usual = Math.max(mean(levels) ?? 0, 1e-3);
  const snapshots = new Float32Array(count * sites);
  for (let snapshot = 0; snapshot < count; snapshot++) {
    const slot = Math.floor((snapshot * levels.length) / count);
    const scale = 1 / Math.sqrt(0.2 + (0.8 * Math.max(0, levels[slot])) / usual);
    for (let site = 0, cell = slot * sites; site < sites; site++, cell++) {
      snapshots[snapshot * sites + site] = support[cell] === 1 ? scale * values[cell] : NaN;
    }
  }
  return snapshots;
}

export function fitField(grid: StationGrid, resolution: number): Field {
  const spacing = spacingOf(grid);
  const { levels, bands } = splitBands(
    grid,
    withSolitaryCapped(grid, reachOf({ spacing }), resolution).map(compress),
  );
  const groups = compactGroups(pointsOf(grid, spacing), [...grid.ids.keys()]);
  const covariances = bands.map((band, index) =>
    fitCovariance(groups, {
      points: grid.ids.length,
      values: snapshotsOf(band, levels),
      independent: 1 + levels.length / (1 + 4 * (BAND_HOURS[index] ?? 0)),
      nuggetPrior: index < 2 ? 1 : 0.5,
    }),
  );
  const usual = Math.max(mean(grid.readings) ?? 0, 0);
  const variability = Math.max(deviation(grid.readings) ?? 0, 0.15 * usual, 0.5 * resolution);
  return fieldOf(grid, { spacing, mean: usual, resolution, variability, covariances, ids: grid.ids });
}

/** A field with known statistics on other readings. */
export function fieldOf(grid: StationGrid, statistics: FieldStatistics): Field {
  const { spacing, mean: usual, resolution, variability } = statistics;
  const known = new Map(statistics.ids.map((id, site) => [id, site]));
  const covariances = statistics.covariances.map(({ variances, relativeNuggets }) => ({
    variances,
    relativeNuggets: Float64Array.from(grid.ids, (id) => relativeNuggets[known.get(id) ?? -1] ?? 1),
  }));
  const filled = withSolitaryCapped(grid, reachOf(statistics), resolution);
  const { levels, bands } = splitBands(grid, filled.map(compress));
  imputeAndWinsorise(grid, bands, neighbourhoodFinder(grid, spacing, covariances));
  const parts = new Float32Array(filled.length * TIME_BANDS);
  for (let cell = 0; cell < filled.length; cell++) {
    let sum = (parts[cell * TIME_BANDS] = levels[Math.floor(cell / grid.ids.length)]);
    for (let band = 0; band < TIME_BANDS; band++) {
      parts[cell * TIME_BANDS + band] += bands[band].values[cell];
      sum += bands[band].values[cell];
    }
    if (Number.isNaN(filled[cell])) filled[cell] = expand(sum);
  }
  return { spacing, mean: usual, resolution, variability, covariances, ids: grid.ids, grid, filled, parts };
}

/** Further than this many metres from every station is far. */
export const reachOf = ({ spacing }: Pick<FieldStatistics, 'spacing'>): number => Math.max(3 * spacing, 5000);
