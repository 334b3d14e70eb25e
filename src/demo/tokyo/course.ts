import { JUNCTIONS } from '../../../data/junctions';
import type { Course } from '../../../data/types';
import type { LonLat } from '../../core/geo';
import type { StreetLine } from '../../core/streets';

const JUNCTION_POINTS = new Map(
  JUNCTIONS.map(([name, , , lat, lon]): [string, LonLat] => [name, [lon, lat]]),
);
const STRUCTURES: Record<string, StreetLine['structure']> = { '=': 'bridge', '~': 'tunnel' };

export interface Waypoint {
  point: LonLat;
  /** Of the stretch that leads here. */
  structure?: StreetLine['structure'];
}

export function pointNamed(name: string): LonLat {
  const junction = JUNCTION_POINTS.get(name);
  if (junction) return junction;
  const [lat, lon] = name.split(' ').map(Number);
  if (!Number.isFinite(lat + lon)) throw new Error(`The Tokyo sketch has no junction named "${name}"`);
  return [lon, lat];
}

export function readCourse(course: Course): Waypoint[] {
  return [...course.matchAll(/([>=~]?)([^>=~]+)/g)].map(([, link, name]) => ({
    point: pointNamed(name.trim()),
    structure: STRUCTURES[link],
  }));
}

export const coursePoints = (course: Course): LonLat[] => readCourse(course).map(({ point }) => point);
