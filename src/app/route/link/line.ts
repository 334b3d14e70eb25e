import { nearestShare, planeAt, toX, toY, type LonLat } from '../../../core/geo';

/** Under the distance between two streets, and over what simplifying or a newer map moves one by. */
const SAME_METRES = 15;

interface Point {
  x: number;
  y: number;
}

function flatten(line: readonly LonLat[], [lon, lat]: LonLat): Point[] {
  const plane = planeAt({ lat, lon });
  return line.map((at) => ({ x: toX(plane, at[0]), y: toY(plane, at[1]) }));
}

function isBeside({ x, y }: Point, line: Point[]): boolean {
  return line.slice(1).some((end, i) => {
    const start = line[i];
    const [east, north] = [end.x - start.x, end.y - start.y];
    const share = nearestShare(east, north, x - start.x, y - start.y);
    return Math.hypot(start.x + share * east - x, start.y + share * north - y) <= SAME_METRES;
  });
}

/** Whether each corner of either line lies beside the other. */
export function isSameLine(one: readonly LonLat[], other: readonly LonLat[]): boolean {
  const [a, b] = [one, other].map((line) => flatten(line, one[0]));
  return a.every((point) => isBeside(point, b)) && b.every((point) => isBeside(point, a));
}
