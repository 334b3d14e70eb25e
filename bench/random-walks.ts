import { seededRandom } from '../src/core/random';
import type { TraceTable } from '../src/core/readings';
import { HOUR } from '../src/core/time';

const WALKS = 1000;
const READINGS = 1000;

/** A million readings on straight walks across Tokyo, through three months. */
export function randomWalks(): TraceTable {
  const { normal, uniform } = seededRandom(1);
  const [time, lat, lon] = [0, 1, 2].map(() => new Float64Array(WALKS * READINGS));
  const traces = Array.from({ length: WALKS }, (_, walk) => {
    const start = walk * READINGS;
    const heading = 2 * Math.PI * uniform();
    const from = [35.68 + 0.02 * normal(), 139.75 + 0.02 * normal()];
    for (let step = 0; step < READINGS; step++) {
      time[start + step] = Date.UTC(2024, 0, 1) + walk * 2.3 * HOUR + step * 2000;
      lat[start + step] = from[0] + 2.5e-5 * step * Math.cos(heading);
      lon[start + step] = from[1] + 3e-5 * step * Math.sin(heading);
    }
    return { id: String(walk), route: String(walk % 5), start, end: start + READINGS };
  });
  return {
    traces,
    time,
    lat,
    lon,
    values: { pm25: Float32Array.from(time, () => 15 * Math.exp(0.4 * normal())) },
  };
}
