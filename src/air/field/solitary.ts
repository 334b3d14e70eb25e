import { quantileOf } from '../../learn/quantile';
import { metresToSite, nearestSites, type StationGrid } from './grid';

const [NEIGHBOURS, FEWEST_NEIGHBOURS] = [8, 3];

/** A reading is capped at this many times the upper quartiles of its own record and of its neighbours, plus some resolutions. */
const [MOST_TIMES, MARGIN_RESOLUTIONS] = [2, 10];

/**
 * The readings with those capped that tower over both their station's record and the stations around. One fire
 * would otherwise bend the covariances, and reach distant places through kriging's negative weights.
 */
export function withSolitaryCapped(grid: StationGrid, reach: number, resolution: number): Float32Array {
  const { ids, hours, x, y, readings } = grid;
  const capped = readings.slice();
  const capOver = (values: ArrayLike<number>): number =>
    MOST_TIMES * Math.max(0, quantileOf(values, 0.75) || 0) + MARGIN_RESOLUTIONS * resolution;
  const own = new Float32Array(hours.length);
  ids.forEach((_, site) => {
    for (let slot = 0; slot < own.length; slot++) own[slot] = readings[slot * ids.length + site];
    const ownCap = capOver(own);
    let near: number[] | undefined;
    for (let slot = 0; slot < own.length; slot++) {
      const reading = own[slot];
      if (!(reading > ownCap)) continue;
      near ??= nearestSites(grid, x[site], y[site], NEIGHBOURS + 1).filter(
        (other) => other !== site && metresToSite(grid, other, x[site], y[site]) <= reach,
      );
      const around = near.map((other) => readings[slot * ids.length + other]).filter(Number.isFinite);
      if (around.length < FEWEST_NEIGHBOURS) continue;
      capped[slot * ids.length + site] = Math.min(reading, Math.max(ownCap, capOver(around)));
    }
  });
  return capped;
}
