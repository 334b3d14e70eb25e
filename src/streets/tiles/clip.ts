import { EXTENT } from './address';

// A tile's own ground is shifted by a quarter of a unit, so that no vertex lies on the border of two tiles.
const LOW = -0.25;
const HIGH = EXTENT - 0.25;

export const inTile = (x: number, y: number): boolean => x > LOW && x < HIGH && y > LOW && y < HIGH;

export const onBorder = (x: number, y: number): boolean =>
  Math.min(x, y) <= 0 || Math.max(x, y) >= EXTENT - 0.5;

/** The parts of a line on the tile's own ground. The rest is a margin that its neighbours hold too. */
export function clipToTile(xy: number[]): number[][] {
  let inside = 0;
  while (inside < xy.length && inTile(xy[inside], xy[inside + 1])) inside += 2;
  if (inside === xy.length) return [xy];

  const parts: number[][] = [];
  let part: number[] | undefined;
  for (let i = 2; i < xy.length; i += 2) {
    let enters = 0;
    let leaves = 1;
    for (let axis = 0; axis < 2; axis++) {
      const start = xy[i - 2 + axis];
      const step = xy[i + axis] - start;
      enters = Math.max(enters, Math.min((LOW - start) / step, (HIGH - start) / step));
      leaves = Math.min(leaves, Math.max((LOW - start) / step, (HIGH - start) / step));
    }
    if (!(enters < leaves)) continue;
    const at = (share: number, axis: number): number =>
      share === 1 ? xy[i + axis] : xy[i - 2 + axis] + share * (xy[i + axis] - xy[i - 2 + axis]);
    if (!part) parts.push((part = [at(enters, 0), at(enters, 1)]));
    part.push(at(leaves, 0), at(leaves, 1));
    if (leaves < 1) part = undefined;
  }
  return parts;
}
