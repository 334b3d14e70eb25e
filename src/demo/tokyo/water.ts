import { COAST, ISLANDS } from '../../../data/basemap/bay';
import { MOATS, PONDS, RIVERS } from '../../../data/basemap/waters';
import type { Course } from '../../../data/types';
import type { LonLat } from '../../core/geo';
import { coursePoints } from './course';
import { banksOf, roundedLine, roundedRing } from './curves';

/** A wider river takes wider bends. */
export const riverLine = (course: Course, metresWide: number): LonLat[] =>
  roundedLine(coursePoints(course), 6 * metresWide);

/** The bay, rivers, moats and ponds as polygons, which may overlap. The bay's holes are its islands. */
export function tokyoWater(): LonLat[][][] {
  const bay = [COAST, ...ISLANDS.map(([, , shore]) => shore)].map((shore) =>
    roundedRing(coursePoints(shore), 60),
  );
  return [
    bay,
    ...RIVERS.map(([, , metresWide, course]) => [banksOf(riverLine(course, metresWide), metresWide)]),
    ...MOATS.map(([, , metresWide, course]) => [banksOf(roundedLine(coursePoints(course), 70), metresWide)]),
    ...PONDS.map(([, , shore]) => [roundedRing(coursePoints(shore), 80)]),
  ];
}
