import type { Grid } from '../../core/flood';

/** A rectangle of pixels, up to but not including `right` and `bottom`. */
export interface Tile {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const wholeOf = ({ width, height }: Grid): Tile => ({ left: 0, top: 0, right: width, bottom: height });

export function tilesOf(area: Tile, side: number): Tile[] {
  const tiles: Tile[] = [];
  for (let top = area.top; top < area.bottom; top += side) {
    for (let left = area.left; left < area.right; left += side) {
      tiles.push({
        left,
        top,
        right: Math.min(area.right, left + side),
        bottom: Math.min(area.bottom, top + side),
      });
    }
  }
  return tiles;
}
