import { metresAlong, toX, toY, type LonLat } from '../../core/geo';
import { ROAD_CLASSES, type StreetLine } from '../../core/streets';
import { CITY } from './calendar';
import type { RoadExposure } from './roads';

export const PACE_METRES = 5;
/** From the middle of the road to the pavement on the walker's left. */
const KERB_METRES = 9;

/** One of the places, `PACE_METRES` apart, that a walker passes. */
export interface Pace {
  x: number;
  y: number;
  roads: RoadExposure;
  /** Traffic lights, where vehicles queue and pull away. */
  signal: boolean;
}

const pointKey = ([lon, lat]: LonLat): number => Math.round(lon * 1e6) * 1e8 + Math.round(lat * 1e6);

/** Tells the points where roads with through traffic meet. */
export function signalsOf(lines: StreetLine[]): (point: LonLat) => boolean {
  const arms = new Map<number, number>();
  for (const { points, roadClass, foot } of lines) {
    if (!foot || ROAD_CLASSES.indexOf(roadClass) > ROAD_CLASSES.indexOf('tertiary')) continue;
    points.forEach((point, i) => {
      const isEnd = i === 0 || i === points.length - 1;
      arms.set(pointKey(point), (arms.get(pointKey(point)) ?? 0) + (isEnd ? 1 : 2));
    });
  }
  return (point) => (arms.get(pointKey(point)) ?? 0) > 2;
}

export function pavementOf(
  points: LonLat[],
  exposureAt: (x: number, y: number) => RoadExposure,
  hasSignal: (point: LonLat) => boolean,
): Pace[] {
  const metres = metresAlong(points);
  const middle: { x: number; y: number; signal: boolean }[] = [];
  for (let end = 1; end < points.length; end++) {
    const [[fromLon, fromLat], [toLon, toLat]] = [points[end - 1], points[end]];
    while (middle.length * PACE_METRES <= metres[end]) {
      const share = (middle.length * PACE_METRES - metres[end - 1]) / (metres[end] - metres[end - 1]);
      const x = toX(CITY, fromLon + share * (toLon - fromLon));
      middle.push({ x, y: toY(CITY, fromLat + share * (toLat - fromLat)), signal: false });
    }
    if (hasSignal(points[end])) middle[Math.max(0, middle.length - 3)].signal = true;
  }
  return middle.map(({ x, y, signal }, i) => {
    // The heading is taken over several paces, so that the pavement rounds a corner.
    const [behind, ahead] = [middle[Math.max(0, i - 3)], middle[Math.min(middle.length - 1, i + 3)]];
    const aside = KERB_METRES / Math.hypot(ahead.x - behind.x, ahead.y - behind.y);
    const left = { x: x - (ahead.y - behind.y) * aside, y: y + (ahead.x - behind.x) * aside };
    return { x: left.x, y: left.y, signal, roads: exposureAt(left.x, left.y) };
  });
}
