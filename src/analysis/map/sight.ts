import { nearestShare, planeAt, toX, toY, type Bounds, type Position } from '../../core/geo';

/** The part of the ground that a map is to draw, and how finely. */
export interface Sight {
  bounds: Bounds;
  metresPerPixel: number;
}

/** Straight lines, as columns that a graphics card takes as they are. */
export interface Strokes {
  /** Longitude, latitude and a height of 0 for each line in turn. */
  from: Float64Array;
  to: Float64Array;
}

/** The index of the line nearest to a place, or -1 if none is within reach. */
export function nearestStroke({ from, to }: Strokes, at: Position, reachMetres: number): number {
  const plane = planeAt(at);
  let [nearest, least] = [-1, reachMetres];
  for (let cell = 0; cell < from.length; cell += 3) {
    const [x, y] = [toX(plane, from[cell]), toY(plane, from[cell + 1])];
    const [stepX, stepY] = [toX(plane, to[cell]) - x, toY(plane, to[cell + 1]) - y];
    const share = nearestShare(stepX, stepY, -x, -y);
    const metres = Math.hypot(x + share * stepX, y + share * stepY);
    if (metres <= least) [nearest, least] = [cell / 3, metres];
  }
  return nearest;
}
