import { clamp } from '../../core/clamp';
import { RADIANS } from '../../core/geo';
import type { DrawnScene } from '../../core/lifelog';
import { blended, fraction, hash, mottle, pick, shaded, type Colour, type View } from './paint';

interface Street {
  /** From the walker to the left and right sides. */
  metres: [number, number];
  /** Of the tallest building; a park has trees instead. */
  height: number;
  walls?: Colour[];
  ground: Colour;
  /** What lies to the right of the path, where that is a river. */
  water?: Colour;
}

export const STREETS: Record<string, Street | undefined> = {
  lane: {
    metres: [3.5, 4],
    height: 10,
    walls: [
      [0.42, 0.33, 0.22],
      [0.2, 0.11, 0.06],
      [0.5, 0.46, 0.38],
      [0.3, 0.14, 0.09],
    ],
    ground: [0.12, 0.11, 0.1],
  },
  avenue: {
    metres: [7, 24],
    height: 44,
    walls: [
      [0.36, 0.37, 0.4],
      [0.1, 0.16, 0.22],
      [0.45, 0.4, 0.33],
      [0.22, 0.2, 0.2],
    ],
    ground: [0.07, 0.075, 0.085],
  },
  riverside: {
    metres: [9, 260],
    height: 26,
    walls: [
      [0.4, 0.38, 0.35],
      [0.16, 0.19, 0.24],
      [0.3, 0.22, 0.17],
    ],
    ground: [0.2, 0.17, 0.15],
    water: [0.05, 0.11, 0.15],
  },
  park: { metres: [16, 30], height: 11, ground: [0.09, 0.17, 0.03] },
};

const EYE_METRES = 1.5;
const STREET_METRES = 420;
/** Rows of towers: how far away they are, how tall at most and how wide each. */
const DISTANCES = [
  { metres: 700, height: 95, width: 45 },
  { metres: 1800, height: 330, width: 90 },
  { metres: 4000, height: 620, width: 190 },
];

// Extinction in each metre, for red, green and blue. A gram of fine particles blocks about 6 m² of light with the
// water that it holds, a little more of blue; air itself scatters as the inverse fourth power of the wavelength.
const PARTICLES: Colour = [5e-6, 6e-6, 7.3e-6];
const MOLECULES: Colour = [0.7e-5, 1.2e-5, 2.6e-5];
const HAZE_LAYER_METRES = 1500;

function sideOf(street: Street, along: number, height: number, side: number): Colour | undefined {
  if (!street.walls) {
    const leaves = mottle(along / 1.5, height / 1.2);
    const crown = street.height * (0.5 + 0.5 * mottle(along / 9, side)) + 2 * leaves;
    return height < crown ? shaded([0.04, 0.11, 0.025], 0.25 + 1.3 * leaves) : undefined;
  }
  const block = Math.floor(along / (0.3 * street.height + 5));
  if (height > street.height * (0.35 + 0.65 * hash(block, side))) return undefined;
  const isWindow = fraction(along / 2.6) > 0.4 && fraction(height / 3.2) > 0.45;
  return shaded(pick(street.walls, hash(block, side, 1)), isWindow ? 0.2 : 1);
}

/** The surface that a ray meets, and how far away it is. */
function surfaceOf(
  street: Street,
  walked: number,
  right: number,
  up: number,
): { colour: Colour; metres: number } | undefined {
  const side = Number(right > 0);
  const toSide = street.metres[side] / Math.abs(right);
  const toGround = up < 0 ? EYE_METRES / -up : Infinity;
  if (toGround < Math.min(toSide, DISTANCES[0].metres)) {
    const across = right * toGround;
    const isLine = street.walls ? Math.abs(across - 2.6) < 0.09 : Math.abs(across) < 1.3;
    const ground = (across > 2.6 && street.water) || street.ground;
    const colour = shaded(
      isLine ? [0.4, 0.35, 0.26] : ground,
      0.8 + 0.4 * mottle(2 * across, walked + toGround),
    );
    return { colour, metres: toGround };
  }
  const wall = toSide < STREET_METRES && sideOf(street, walked + toSide, EYE_METRES + up * toSide, side);
  if (wall) return { colour: shaded(wall, side ? 1 : 0.55), metres: toSide };
  for (const { metres, height, width } of DISTANCES) {
    const tower = Math.floor((right * metres) / width);
    if (up * metres < height * hash(tower, metres, 2) ** 2) {
      return { colour: shaded([0.07, 0.08, 0.09], 0.4 + hash(tower, metres)), metres };
    }
  }
  return undefined;
}

/** A street under Koschmieder's law: with distance, each surface fades into the light of the air before it. */
export function streetView(street: Street, { seed, pm25, sunHeight, cloud }: DrawnScene): View {
  const sun = Math.sin(sunHeight * RADIANS);
  const daylight = clamp((sun + 0.1) * 4, 0.004, 1);
  const airlight = shaded(blended([0.85, 0.62, 0.45], [0.74, 0.77, 0.8], clamp(sun * 4, 0, 1)), daylight);
  const extinction = PARTICLES.map((particles, i) => particles * pm25 + MOLECULES[i]);
  const through = (colour: Colour, metres: number): Colour => {
    for (let i = 0; i < 3; i++)
      colour[i] = airlight[i] + (colour[i] - airlight[i]) * Math.exp(-extinction[i] * metres);
    return colour;
  };
  const walked = 5000 * hash(seed, 7);
  return (right, up) => {
    const met = surfaceOf(street, walked, right, up);
    if (met) return through(shaded(met.colour, daylight * (1.1 - 0.4 * cloud)), met.metres);
    const rise = Math.max(0, up) + 0.03;
    const billow = mottle(walked + (1.5 * right) / (rise + 0.2), 1.5 / (rise + 0.2));
    const cover = clamp(3 * (billow - 1 + 1.3 * cloud), 0, 1);
    const sky = blended([0.13, 0.3, 0.72], shaded([0.8, 0.8, 0.83], 1.05 - 0.3 * billow), cover);
    return through(shaded(sky, daylight), HAZE_LAYER_METRES / rise);
  };
}
