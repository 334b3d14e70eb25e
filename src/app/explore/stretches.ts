import type { DayWalk, WalkPoint } from '../../analysis';
import { metresApart } from '../../core/geo';
import { MINUTE } from '../../core/time';

/** A part of a walk without a hole in it, or a reading that stands alone. */
export interface Stretch {
  walk: DayWalk;
  points: WalkPoint[];
  /** Those of its points that are far enough apart to draw. */
  corners: WalkPoint[];
}

/** Drawn points can be minutes apart on a long day; only a longer step is a hole in the line. */
const LONGEST_DRAWN_STEP = 15 * MINUTE;

export function stretchesOf(walk: DayWalk, stepMetres: number): Stretch[] {
  const runs: WalkPoint[][] = [];
  for (const [index, point] of walk.points.entries()) {
    const joined = walk.track && point.time - walk.points[index - 1]?.time <= LONGEST_DRAWN_STEP;
    if (joined) runs.at(-1)!.push(point);
    else runs.push([point]);
  }
  return runs.map((points) => {
    const corners = [points[0]];
    for (const point of points.slice(1))
      if (point === points.at(-1) || metresApart(point, corners.at(-1)!) >= stepMetres) corners.push(point);
    return { walk, points, corners };
  });
}
