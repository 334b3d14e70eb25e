import { fraction, hash, mottle, pick, shaded, type Colour, type View } from './paint';

interface Room {
  /** Half its width, and its depth, in metres. */
  size: [number, number];
  wall: Colour;
  floor: Colour;
  /** Of windows, shelves and pictures, and how far apart they hang. */
  panels: Colour[];
  spacing: number;
  /** Of desks, tables and seats. */
  furniture: Colour;
}

export const ROOMS: Record<string, Room> = {
  home: {
    size: [2, 4],
    wall: [0.55, 0.45, 0.3],
    floor: [0.3, 0.16, 0.06],
    panels: [
      [0.9, 0.8, 0.6],
      [0.1, 0.16, 0.08],
    ],
    spacing: 2,
    furniture: [0.3, 0.06, 0.04],
  },
  office: {
    size: [5, 12],
    wall: [0.5, 0.53, 0.56],
    floor: [0.06, 0.08, 0.12],
    panels: [[0.7, 0.85, 1]],
    spacing: 1.8,
    furniture: [0.62, 0.62, 0.58],
  },
  meeting: {
    size: [2.2, 5],
    wall: [0.14, 0.27, 0.3],
    floor: [0.1, 0.1, 0.1],
    panels: [[0.9, 0.9, 0.9]],
    spacing: 4,
    furniture: [0.35, 0.22, 0.1],
  },
  diner: {
    size: [2, 6],
    wall: [0.16, 0.07, 0.03],
    floor: [0.05, 0.04, 0.03],
    panels: [
      [0.9, 0.5, 0.15],
      [0.6, 0.06, 0.03],
    ],
    spacing: 0.8,
    furniture: [0.5, 0.3, 0.11],
  },
  shop: {
    size: [1.2, 10],
    wall: [0.6, 0.6, 0.55],
    floor: [0.55, 0.55, 0.5],
    panels: [
      [0.7, 0.1, 0.05],
      [0.1, 0.45, 0.1],
      [0.8, 0.65, 0.1],
      [0.1, 0.2, 0.6],
    ],
    spacing: 0.4,
    furniture: [0.55, 0.55, 0.5],
  },
  gym: {
    size: [6, 9],
    wall: [0.08, 0.08, 0.1],
    floor: [0.45, 0.3, 0.12],
    panels: [
      [0.35, 0.5, 0.55],
      [0.7, 0.25, 0.02],
    ],
    spacing: 3,
    furniture: [0.03, 0.15, 0.45],
  },
  metro: {
    size: [1.4, 16],
    wall: [0.6, 0.62, 0.6],
    floor: [0.2, 0.2, 0.17],
    panels: [[0.01, 0.012, 0.02]],
    spacing: 1.6,
    furniture: [0.45, 0.08, 0.2],
  },
};

const [EYE_METRES, CEILING_METRES, TABLE_METRES] = [1.3, 2.7, 0.7];

export function roomView(
  { size: [halfWidth, depth], wall, floor, panels, spacing, furniture }: Room,
  seed: number,
): View {
  const aside = halfWidth * 0.5 * (hash(seed, 8) - 0.5);
  return (right, up) => {
    const toSide = Math.abs((Math.sign(right) * halfWidth - aside) / (right || 1e-9));
    const toWall = Math.min(toSide || depth, depth);
    const toTable = (EYE_METRES - TABLE_METRES) / -up;
    if (
      up < 0 &&
      toTable < toWall &&
      fraction(toTable / 2.2) > 0.5 &&
      Math.abs(aside + right * toTable) > 0.45
    ) {
      return shaded(furniture, 1.1 - toTable / (2 * depth));
    }
    const toLevel = up < 0 ? EYE_METRES / -up : (CEILING_METRES - EYE_METRES) / up;
    if (toLevel < toWall) {
      const across = aside + right * toLevel;
      if (up < 0) return shaded(floor, 0.8 + 0.4 * mottle(6 * across, toLevel));
      return fraction(toLevel / 2) > 0.75 && fraction(across / 2 + 0.2) < 0.4
        ? [1, 1, 0.92]
        : shaded(wall, 0.7);
    }
    const along = (toWall < depth ? toWall : aside + right * depth) / spacing;
    const height = EYE_METRES + up * toWall;
    if (fraction(along) > 0.3 && height > 1 && height < 2.1)
      return pick(panels, hash(Math.floor(along), Math.floor(height / spacing)));
    return shaded(wall, toWall < depth ? 0.75 : 1);
  };
}
