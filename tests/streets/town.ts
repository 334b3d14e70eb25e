import { planeAt, toLat, toLon, type LonLat } from '../../src/core/geo';
import type { StreetLine } from '../../src/core/streets';

const PLANE = planeAt({ lat: 35.68, lon: 139.76 });

/** Metres east and north of the middle of a made-up town. */
export const at = (x: number, y: number) => ({ lat: toLat(PLANE, y), lon: toLon(PLANE, x) });

export function street(points: number[][], rest: Partial<StreetLine> = {}): StreetLine {
  const line = points.map(([x, y]): LonLat => [at(x, y).lon, at(x, y).lat]);
  return { points: line, roadClass: 'minor', foot: true, bicycle: true, ...rest };
}
