import { pairs } from 'd3';
import { TOKYO_ROUTES } from '../../../data/routes';
import type { LonLat } from '../../core/geo';
import type { StreetLine } from '../../core/streets';
import type { StudyRoute } from '../../core/study';
import { pointNamed } from './course';
import { tokyoLines } from './streets';

export function tokyoRoutes(lines: StreetLine[] = tokyoLines()): StudyRoute[] {
  const roads = lines.filter(({ foot, roadClass }) => foot && roadClass !== 'path');
  return TOKYO_ROUTES.map(({ id, name, turns }) => ({
    id,
    name,
    points: [pointNamed(turns[0]), ...pairs(turns).flatMap(([from, to]) => leg(roads, from, to).slice(1))],
  }));
}

function leg(roads: StreetLine[], from: string, to: string): LonLat[] {
  const ends = [pointNamed(from), pointNamed(to)];
  for (const { points } of roads) {
    const [start, end] = ends.map(([lon, lat]) =>
      points.findIndex((point) => point[0] === lon && point[1] === lat),
    );
    if (start < 0 || end < 0) continue;
    return start < end ? points.slice(start, end + 1) : points.slice(end, start + 1).reverse();
  }
  throw new Error(`No street of the Tokyo sketch runs from ${from} to ${to}`);
}
