import { metresBetween, toLat, toLon, toX, toY, type LonLat } from '../../core/geo';
import { CITY } from '../campaign/calendar';

const CURVE_STEPS = [0, 0.2, 0.4, 0.6, 0.8, 1];

const towards = (from: LonLat, to: LonLat, share: number): LonLat => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

/** A parabola that leaves the two sides of a corner at most `metres` from it. */
function curveAround(before: LonLat, corner: LonLat, after: LonLat, metres: number): LonLat[] {
  const [start, end] = [before, after].map((side) =>
    towards(corner, side, Math.min(0.48, metres / metresBetween(corner[1], corner[0], side[1], side[0]))),
  );
  return CURVE_STEPS.map((step) => towards(towards(start, corner, step), towards(corner, end, step), step));
}

export function roundedLine(points: LonLat[], metres: number): LonLat[] {
  return points.flatMap((point, i) =>
    i === 0 || i === points.length - 1 ? [point] : curveAround(points[i - 1], point, points[i + 1], metres),
  );
}

export function roundedRing(corners: LonLat[], metres: number): LonLat[] {
  const ring = corners.flatMap((corner, i) =>
    curveAround(corners.at(i - 1)!, corner, corners[(i + 1) % corners.length], metres),
  );
  return [...ring, ring[0]];
}

/** The ring round a strip of water with this middle line. */
export function banksOf(middle: LonLat[], metresWide: number): LonLat[] {
  const flat = middle.map(([lon, lat]) => ({ x: toX(CITY, lon), y: toY(CITY, lat) }));
  const bank = (side: number): LonLat[] =>
    flat.map(({ x, y }, i) => {
      const [behind, ahead] = [flat[i - 1] ?? flat[i], flat[i + 1] ?? flat[i]];
      const aside = (side * metresWide) / 2 / Math.hypot(ahead.x - behind.x, ahead.y - behind.y);
      return [toLon(CITY, x + (ahead.y - behind.y) * aside), toLat(CITY, y - (ahead.x - behind.x) * aside)];
    });
  const ring = [...bank(1), ...bank(-1).reverse()];
  return [...ring, ring[0]];
}
