import { range, sort, sum } from 'd3';
import { RADIANS, type LonLat } from '../core/geo';
import type { Language } from '../core/messages';
import type { SegmentMap } from '../segments';

/** In pixels from the top left. */
export type Point = [x: number, y: number];

export interface StreetLabel {
  name: string;
  x: number;
  y: number;
  degrees: number;
}

const [LETTER_PIXELS, BESIDE_PIXELS, CLEAR_PIXELS] = [5.2, 9, 13];
const MOST_LABELS = 24;

/** Japanese letters are twice as wide. */
const widthOf = (name: string): number =>
  LETTER_PIXELS * sum(name.split(''), (letter) => (letter > '\u2e80' ? 2 : 1));

/** Names the streets in the order of their rank, each beside the part nearest its middle that is still free. */
export function placeLabels(
  { streets, segments }: SegmentMap,
  project: (place: LonLat) => Point,
  language: Language,
  occupied: Point[],
): StreetLabel[] {
  const taken = [...occupied];
  const labels: StreetLabel[] = [];
  for (const street of streets) {
    const name = street.name[language];
    const ends = street.segments.map((index) =>
      [segments[index].line[0], segments[index].line.at(-1)!].map(project),
    );
    const middle = [0, 1].map((axis) => sum(ends, ([from]) => from[axis]) / ends.length);
    for (const [[x0, y0], [x1, y1]] of sort(ends, ([[x, y]]) => Math.hypot(x - middle[0], y - middle[1]))) {
      const angle = Math.atan((y1 - y0) / (x1 - x0)) || 0;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const [x, y] = [(x0 + x1) / 2 + BESIDE_PIXELS * sin, (y0 + y1) / 2 - BESIDE_PIXELS * cos];
      const covered = range(-widthOf(name) / 2, widthOf(name) / 2, LETTER_PIXELS).map((along): Point => [
        x + along * cos,
        y + along * sin,
      ]);
      if (
        covered.some((own) =>
          taken.some((other) => Math.hypot(own[0] - other[0], own[1] - other[1]) < CLEAR_PIXELS),
        )
      )
        continue;
      taken.push(...covered);
      labels.push({ name, x, y, degrees: angle / RADIANS });
      break;
    }
    if (labels.length === MOST_LABELS) break;
  }
  return labels;
}
