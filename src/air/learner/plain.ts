import { NEAR_METRES } from '../field/grid';
import type { AirFeatures } from '../inputs/features';
import type { ModelSettings } from '../settings';

/** The nearest reporting station, or those around weighed by inverse distance, with nothing learnt. */
export function plainEstimate({ source, visits, table }: AirFeatures, settings: ModelSettings): Float32Array {
  const { x, y } = source.field.grid;
  const { kind, distancePower } = settings;
  const estimate = new Float32Array(table.x.length);
  for (const { start, end, stencil, now } of visits) {
    const { sites } = stencil;
    const values = now.readings && !table.cautions[start] ? now.readings : now.filled;
    for (let row = start; row < end; row++) {
      let sum = 0;
      let total = 0;
      let least = Infinity;
      for (let i = 0; i < sites.length; i++) {
        const value = values[sites[i]];
        if (Number.isNaN(value)) continue;
        const squared = (x[sites[i]] - table.x[row]) ** 2 + (y[sites[i]] - table.y[row]) ** 2;
        if (kind === 'idw') {
          const closeness = 1 / Math.max(NEAR_METRES ** 2, squared);
          const weight = distancePower === 2 ? closeness : closeness ** (distancePower / 2);
          sum += weight * value;
          total += weight;
        } else if (squared < least) {
          least = squared;
          sum = value;
          total = 1;
        }
      }
      estimate[row] = sum / total;
    }
  }
  return estimate;
}
