import Flatbush from 'flatbush';
import type { LonLat } from '../../core/geo';
import type { StreetLine } from '../../core/streets';
import type { BorderEnd, TileStreets } from './streets';

/** In tile units: how far two tiles' drawings of one street may lie apart, sideways. */
const SIDEWAYS = 3;

/** Along the border they may be much further apart, where the street crosses it at a shallow angle. */
const ALONG_BORDER = 64;

const pointOf = ({ line, isStart }: BorderEnd): LonLat => line.points[isStart ? 0 : line.points.length - 1];

function continues(end: BorderEnd, other: BorderEnd): boolean {
  const sideways = (other.x - end.x) * end.heading[1] - (other.y - end.y) * end.heading[0];
  const alike = other.level === end.level && other.line.roadClass === end.line.roadClass;
  return other.tile !== end.tile && alike && Math.abs(sideways) <= SIDEWAYS;
}

/** The lines of neighbouring tiles, with a short link wherever one carries on in the next tile. */
export function stitch(tiles: readonly TileStreets[]): StreetLine[] {
  const lines = tiles.flatMap((tile) => tile.lines);
  const ends = tiles.flatMap((tile) => tile.ends);
  if (!ends.length) return lines;
  const index = new Flatbush(ends.length);
  for (const { x, y } of ends) index.add(x, y);
  index.finish();
  const partners = ends.map((end) =>
    index.neighbors(end.x, end.y, 1, ALONG_BORDER, (other) => continues(end, ends[other])).at(0),
  );
  partners.forEach((partner, own) => {
    if (partner === undefined || (partners[partner] === own && partner < own)) return;
    const points = [pointOf(ends[own]), pointOf(ends[partner])];
    lines.push({ ...ends[own].line, points: ends[own].isStart ? points.reverse() : points });
  });
  return lines;
}
