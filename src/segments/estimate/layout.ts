import { median } from 'd3';
import { planeAt, toX, toY } from '../../core/geo';
import { indexPositions } from '../../core/point-index';
import { nameKey, type Segment } from '../segment';

const NEIGHBOURS = 32;
const REACH_METRES = 600;

/** Where segments lie beside each other. Air crosses blocks, so distances are straight lines. */
export interface Layout {
  x: number[];
  y: number[];
  /** The same number for segments of one named street, and otherwise each segment's own. */
  street: number[];
  /** For each segment, itself and then its nearest. */
  neighbours: number[][];
}

/** There must be at least one segment. */
export function layoutOf(segments: readonly Segment[]): Layout {
  const plane = planeAt({
    lat: median(segments, ({ lat }) => lat)!,
    lon: median(segments, ({ lon }) => lon)!,
  });
  const [x, y] = [segments.map(({ lon }) => toX(plane, lon)), segments.map(({ lat }) => toY(plane, lat))];
  const index = indexPositions(plane, segments);
  const numbers = new Map(segments.map(({ name }, segment) => [nameKey(name), segment]));
  return {
    x,
    y,
    street: segments.map(({ name }, segment) => (name ? numbers.get(nameKey(name))! : segment)),
    neighbours: segments.map((_, own) => [
      own,
      ...index.neighbors(x[own], y[own], NEIGHBOURS - 1, REACH_METRES, (other) => other !== own),
    ]),
  };
}
