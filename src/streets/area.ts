import Flatbush from 'flatbush';
import { toX, toY, type LonLat, type Plane } from '../core/geo';

/** A polygon with holes on a plane. Its sides are indexed, since a flood traced from an image has thousands. */
export class Area {
  readonly index: Flatbush;
  /** Each side's start x and y, then its end x and y. */
  private readonly sides: Float64Array;

  /** At least one ring must have a point. */
  constructor(plane: Plane, rings: readonly LonLat[][]) {
    const count = rings.reduce((sum, ring) => sum + ring.length, 0);
    this.index = new Flatbush(count);
    this.sides = new Float64Array(4 * count);
    for (const ring of rings) {
      const points = ring.map(([lon, lat]) => [toX(plane, lon), toY(plane, lat)]);
      points.forEach(([x, y], i) => {
        const [endX, endY] = points[(i + 1) % points.length];
        const side = this.index.add(
          Math.min(x, endX),
          Math.min(y, endY),
          Math.max(x, endX),
          Math.max(y, endY),
        );
        this.sides.set([x, y, endX, endY], 4 * side);
      });
    }
    this.index.finish();
  }

  /** A ray to the east crosses an odd number of sides from inside. */
  contains(x: number, y: number): boolean {
    const { sides } = this;
    const crosses = (side: number): boolean => {
      const startY = sides[4 * side + 1];
      const endY = sides[4 * side + 3];
      if (startY > y === endY > y) return false;
      return x < sides[4 * side] + ((y - startY) / (endY - startY)) * (sides[4 * side + 2] - sides[4 * side]);
    };
    return this.index.search(x, y, Infinity, y, crosses).length % 2 === 1;
  }

  /** The parts of a straight step that lie inside, as shares of its length. */
  partsInside([x, y]: [number, number], [endX, endY]: [number, number]): [from: number, to: number][] {
    const [stepX, stepY] = [endX - x, endY - y];
    const cuts = [0, 1];
    const near = this.index.search(
      Math.min(x, endX),
      Math.min(y, endY),
      Math.max(x, endX),
      Math.max(y, endY),
    );
    for (const side of near) {
      const [startX, startY, sideEndX, sideEndY] = this.sides.subarray(4 * side, 4 * side + 4);
      const [sideX, sideY] = [sideEndX - startX, sideEndY - startY];
      // A cut where the step only meets the side's extension is harmless: both parts are tested.
      const cut = ((startX - x) * sideY - (startY - y) * sideX) / (stepX * sideY - stepY * sideX);
      if (cut > 0 && cut < 1) cuts.push(cut);
    }
    cuts.sort((a, b) => a - b);
    return cuts
      .slice(1)
      .map((to, i): [number, number] => [cuts[i], to])
      .filter(([from, to]) => this.contains(x + (stepX * (from + to)) / 2, y + (stepY * (from + to)) / 2));
  }
}
