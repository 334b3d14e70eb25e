import { NEAR_METRES, type StationGrid } from '../field/grid';
import type { AirFeatures } from '../inputs/features';
import type { ModelSettings } from '../settings';

/** The first `count` entries are the stations that report to one visit. */
interface Reporting {
  x: Float64Array;
  y: Float64Array;
  values: Float64Array;
  count: number;
}

function gather(into: Reporting, { x, y }: StationGrid, sites: Int32Array, values: Float32Array): void {
  let count = 0;
  for (let i = 0; i < sites.length; i++) {
    into.x[count] = x[sites[i]];
    into.y[count] = y[sites[i]];
    into.values[count] = values[sites[i]];
    if (!Number.isNaN(values[sites[i]])) count++;
  }
  into.count = count;
}

function nearestTo({ x, y, values, count }: Reporting, east: number, north: number): number {
  let value = NaN;
  for (let i = 0, least = Infinity; i < count; i++) {
    const squared = (x[i] - east) * (x[i] - east) + (y[i] - north) * (y[i] - north);
    if (squared >= least) continue;
    least = squared;
    value = values[i];
  }
  return value;
}

function byDistance({ x, y, values, count }: Reporting, east: number, north: number, power: number): number {
  let sum = 0;
  let total = 0;
  for (let i = 0; i < count; i++) {
    const squared = (x[i] - east) * (x[i] - east) + (y[i] - north) * (y[i] - north);
    const closeness = 1 / Math.max(NEAR_METRES * NEAR_METRES, squared);
    const weight = power === 2 ? closeness : closeness ** (power / 2);
    sum += weight * values[i];
    total += weight;
  }
  return sum / total;
}

/** The nearest reporting station, or those around weighed by inverse distance, with nothing learnt. */
export function plainEstimate({ source, visits, table }: AirFeatures, settings: ModelSettings): Float32Array {
  const { grid } = source.field;
  const { x, y, cautions } = table;
  const estimateAt = settings.kind === 'idw' ? byDistance : nearestTo;
  const column = (): Float64Array => new Float64Array(grid.ids.length);
  const reporting: Reporting = { x: column(), y: column(), values: column(), count: 0 };
  const estimate = new Float32Array(x.length);
  visits.forEach(({ start, end, stencil, now }) => {
    gather(reporting, grid, stencil.sites, now.readings && !cautions[start] ? now.readings : now.filled);
    for (let row = start; row < end; row++)
      estimate[row] = estimateAt(reporting, x[row], y[row], settings.distancePower);
  });
  return estimate;
}
