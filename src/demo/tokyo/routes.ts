import { pairs } from 'd3';
import { TOKYO_ROUTES } from '../../../data/routes';
import { STREETS } from '../../../data/streets';
import type { LonLat } from '../../core/geo';
import type { StudyRoute } from '../../core/study';
import { pointNamed, readCourse } from './course';

export function tokyoRoutes(): StudyRoute[] {
  const streets = STREETS.map(([, , , course]) => readCourse(course).map(({ point }) => point));
  return TOKYO_ROUTES.map(({ id, name, turns }) => ({
    id,
    name,
    points: [pointNamed(turns[0]), ...pairs(turns).flatMap(([from, to]) => leg(streets, from, to).slice(1))],
  }));
}

function leg(streets: LonLat[][], from: string, to: string): LonLat[] {
  for (const points of streets) {
    const [start, end] = [points.indexOf(pointNamed(from)), points.indexOf(pointNamed(to))];
    if (start < 0 || end < 0) continue;
    return start < end ? points.slice(start, end + 1) : points.slice(end, start + 1).reverse();
  }
  throw new Error(`No street of the Tokyo sketch runs from ${from} to ${to}`);
}
