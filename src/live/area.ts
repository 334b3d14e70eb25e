import { rounded } from '../core/csv';
import { metresApart, type Position } from '../core/geo';

export const TOKYO_ZONE = 'Asia/Tokyo';

/** Where live air is shown until it is known where the user is. */
export const TOKYO_STATION: Position = { lat: 35.6812, lon: 139.7671 };

/** More than half the diagonal of a square, so that a user on its edge does not go back and forth between two. */
const KEPT_WITHIN_METRES = 10_000;

/**
 * The middle of the area to read for a position. It is rounded to a tenth of a degree, about 10 km, and that is all
 * that a service can learn of the position.
 */
export function areaAround(at: Position, held?: Position): Position {
  if (held && metresApart(at, held) < KEPT_WITHIN_METRES) return held;
  return { lat: rounded(at.lat, 1), lon: rounded(at.lon, 1) };
}
