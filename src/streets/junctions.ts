import { nearestShare } from '../core/geo';

/** A line on a grid of about half a metre, as x, y, x, y… */
export interface GridLine {
  xy: number[];
  /** Lines that cross meet only where this agrees. */
  level: number;
}

/** Rounding two lines to the grid can part them by this much. */
const TOUCHING = 1.5;

type Cut = [share: number, x: number, y: number];

/** All the lines' points in a row. A segment has the number of the point where it starts. */
class Drawing {
  readonly x: number[] = [];
  readonly y: number[] = [];
  readonly line: number[] = [];
  readonly cuts: (Cut[] | undefined)[];
  private readonly joined: Uint8Array;
  /** Ends of lines that touch a segment on another level. */
  private readonly landings: [point: number, segment: number][] = [];

  constructor(private readonly lines: readonly GridLine[]) {
    lines.forEach(({ xy }, line) => {
      for (let i = 0; i < xy.length; i += 2) {
        this.x.push(xy[i]);
        this.y.push(xy[i + 1]);
        this.line.push(line);
      }
    });
    this.cuts = this.x.map(() => undefined);
    this.joined = new Uint8Array(this.x.length);
  }

  private shareOf(point: number, segment: number): number {
    const { x, y } = this;
    const next = segment + 1;
    return nearestShare(
      x[next] - x[segment],
      y[next] - y[segment],
      x[point] - x[segment],
      y[point] - y[segment],
    );
  }

  private gapSquared(point: number, segment: number): number {
    const { x, y } = this;
    const share = this.shareOf(point, segment);
    const east = x[segment] + share * (x[segment + 1] - x[segment]) - x[point];
    const north = y[segment] + share * (y[segment + 1] - y[segment]) - y[point];
    return east * east + north * north;
  }

  private bend(segment: number, point: number): void {
    (this.cuts[segment] ??= []).push([this.shareOf(point, segment), this.x[point], this.y[point]]);
  }

  private shareAPoint(first: number, second: number): boolean {
    const { x, y, joined } = this;
    for (let a = first; a <= first + 1; a++) {
      for (let b = second; b <= second + 1; b++) {
        if (x[a] !== x[b] || y[a] !== y[b]) continue;
        joined[a] = joined[b] = 1;
        return true;
      }
    }
    return false;
  }

  private cross(first: number, second: number): void {
    const { x, y } = this;
    const firstX = x[first + 1] - x[first];
    const firstY = y[first + 1] - y[first];
    const secondX = x[second + 1] - x[second];
    const secondY = y[second + 1] - y[second];
    const turn = firstX * secondY - firstY * secondX;
    const onFirst = ((x[second] - x[first]) * secondY - (y[second] - y[first]) * secondX) / turn;
    const onSecond = ((x[second] - x[first]) * firstY - (y[second] - y[first]) * firstX) / turn;
    if (!(onFirst > 0 && onFirst < 1 && onSecond > 0 && onSecond < 1)) return;
    const crossX = x[first] + onFirst * firstX;
    const crossY = y[first] + onFirst * firstY;
    (this.cuts[first] ??= []).push([onFirst, crossX, crossY]);
    (this.cuts[second] ??= []).push([onSecond, crossX, crossY]);
  }

  meet(first: number, second: number): void {
    const { line, lines } = this;
    if (this.shareAPoint(first, second)) return;
    const sameLevel = lines[line[first]].level === lines[line[second]].level;
    let least = Infinity;
    let nearest = -1;
    for (let corner = 0; corner < 4; corner++) {
      const point = (corner < 2 ? first : second) + (corner & 1);
      const segment = corner < 2 ? second : first;
      const gap = this.gapSquared(point, segment);
      if (gap > TOUCHING ** 2) continue;
      if (sameLevel) this.joined[point] = 1;
      else if (line[point - 1] !== line[point + 1]) this.landings.push([point, segment]);
      if (gap >= least) continue;
      least = gap;
      nearest = corner;
    }
    if (!sameLevel) return;
    if (nearest < 0) this.cross(first, second);
    else if (nearest < 2) this.bend(second, first + nearest);
    else this.bend(first, second + nearest - 2);
  }

  /** A line that would otherwise end in nothing, such as steps up to a footbridge, joins what it touches. */
  land(): void {
    for (const [point, segment] of this.landings) {
      if (!this.joined[point]) this.bend(segment, point);
      this.joined[point] = 1;
    }
  }
}

/** More than any drawing has points, so that one sortable number can hold a column and a point. */
const POINTS = 2 ** 26;

/** Sweeps from west to east, which on street maps is faster than asking an index for each segment. */
function forEachNearPair({ x, y, line }: Drawing, visit: (first: number, second: number) => void): void {
  const keys: number[] = [];
  for (let point = 0; point < line.length - 1; point++) {
    if (line[point] === line[point + 1])
      keys.push(Math.floor(Math.min(x[point], x[point + 1])) * POINTS + point);
  }
  const sorted = new Float64Array(keys).sort();
  const segments = new Int32Array(sorted.length);
  const [west, south, north] = [0, 1, 2].map(() => new Float64Array(sorted.length));
  for (let i = 0; i < sorted.length; i++) {
    west[i] = Math.floor(sorted[i] / POINTS);
    const segment = (segments[i] = sorted[i] - west[i] * POINTS);
    south[i] = Math.min(y[segment], y[segment + 1]);
    north[i] = Math.max(y[segment], y[segment + 1]) + TOUCHING;
  }
  for (let i = 0; i < segments.length; i++) {
    const east = Math.max(x[segments[i]], x[segments[i] + 1]) + TOUCHING;
    const low = south[i];
    const high = north[i];
    for (let j = i + 1; j < segments.length && west[j] <= east; j++) {
      // One test of a product, where two comparisons would each be guessed wrong half of the time.
      if ((high - south[j]) * (north[j] - low) < 0) continue;
      if (Math.abs(segments[i] - segments[j]) > 1) visit(segments[i], segments[j]);
    }
  }
}

/** Each line's points, with one added wherever it meets another: simplified maps leave those out. */
export function rebuildJunctions(lines: readonly GridLine[]): number[][] {
  const drawing = new Drawing(lines);
  forEachNearPair(drawing, (first, second) => drawing.meet(first, second));
  drawing.land();
  const rebuilt = lines.map((): number[] => []);
  drawing.line.forEach((line, point) => {
    rebuilt[line].push(drawing.x[point], drawing.y[point]);
    const cuts = drawing.cuts[point];
    if (cuts) for (const cut of cuts.sort((a, b) => a[0] - b[0])) rebuilt[line].push(cut[1], cut[2]);
  });
  return rebuilt;
}
