import { deviation, mean, median } from 'd3';
import type { Covariance } from '../../learn/kriging/covariance';
import { compactGroups, fitCovariance } from '../../learn/kriging/fit';
import { BAND_HOURS, TIME_BANDS, splitBands, type Band, type Bands } from './bands';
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

/** The readings with their solitary peaks capped, and the bands of those once compressed. */
interface Banded extends Bands {
  capped: Float32Array;
}

function bandedOf(grid: StationGrid, statistics: Pick<FieldStatistics, 'spacing' | 'resolution'>): Banded {
  const capped = withSolitaryCapped(grid, reachOf(statistics), statistics.resolution);
  const compressed = new Float32Array(capped.length);
  for (let cell = 0; cell < capped.length; cell++) compressed[cell] = compress(capped[cell]);
  return { capped, ...splitBands(grid, compressed) };
}

export function fitField(grid: StationGrid, resolution: number): Field {
  const spacing = spacingOf(grid);
  const banded = bandedOf(grid, { spacing, resolution });
  const { levels, bands } = banded;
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
  return fieldOf(grid, { spacing, mean: usual, resolution, variability, covariances, ids: grid.ids }, banded);
}

/** Sets the bands side by side with the level in the first, and fills each gap in `capped` from their sum. */
function joinBands({ capped, levels, bands }: Banded): Float32Array {
  const sites = capped.length / levels.length;
  const parts = new Float32Array(capped.length * TIME_BANDS);
  for (let slot = 0, cell = 0; slot < levels.length; slot++) {
    for (let site = 0; site < sites; site++, cell++) {
      let sum = (parts[cell * TIME_BANDS] = levels[slot]);
      for (let band = 0; band < TIME_BANDS; band++) {
        const part = bands[band].values[cell];
        parts[cell * TIME_BANDS + band] += part;
        sum += part;
      }
      if (Number.isNaN(capped[cell])) capped[cell] = expand(sum);
    }
  }
  return parts;
}

/** A field with known statistics on other readings. */
export function fieldOf(
  grid: StationGrid,
  statistics: FieldStatistics,
  banded = bandedOf(grid, statistics),
): Field {
  const { spacing, mean: usual, resolution, variability } = statistics;
  const known = new Map(statistics.ids.map((id, site) => [id, site]));
  const covariances = statistics.covariances.map(({ variances, relativeNuggets }) => ({
    variances,
    relativeNuggets: Float64Array.from(grid.ids, (id) => relativeNuggets[known.get(id) ?? -1] ?? 1),
  }));
  imputeAndWinsorise(grid, banded.bands, neighbourhoodFinder(grid, spacing, covariances));
  const [filled, parts] = [banded.capped, joinBands(banded)];
  return { spacing, mean: usual, resolution, variability, covariances, ids: grid.ids, grid, filled, parts };
}

/** Further than this many metres from every station is far. */
export const reachOf = ({ spacing }: Pick<FieldStatistics, 'spacing'>): number => Math.max(3 * spacing, 5000);
