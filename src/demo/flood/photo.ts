import { seededRandom } from '../../core/random';
import { blankImage, type RgbImage } from '../../vision/image';

type Colour = [red: number, green: number, blue: number];

/** The sky, the ground, and how much of the skyline the ground mirrors. */
const VIEWS = {
  flood: { sky: [186, 192, 198], ground: [150, 126, 92], mirror: 0.3 },
  street: { sky: [178, 205, 228], ground: [104, 106, 112], mirror: 0 },
  pond: { sky: [150, 196, 236], ground: [36, 104, 150], mirror: 0.25 },
  pitch: { sky: [18, 24, 52], ground: [44, 132, 62], mirror: 0 },
} satisfies Record<string, { sky: Colour; ground: Colour; mirror: number }>;

export type PhotoView = keyof typeof VIEWS;

const SIZE = { width: 192, height: 144 };
const HORIZON = 76;

const mix = (from: Colour, to: Colour, share: number): Colour =>
  from.map((channel, i) => channel + (to[i] - channel) * share) as Colour;

/** A drawing of a street of buildings with one of a few foregrounds. Nobody would take it for a photograph. */
export function drawPhoto(view: PhotoView, seed: number): RgbImage {
  const { sky, ground, mirror } = VIEWS[view];
  const { uniform } = seededRandom(seed);
  const buildingWidth = 18 + 6 * Math.floor(4 * uniform());
  const buildings = Array.from({ length: 12 }, () => ({
    top: 8 + 48 * uniform(),
    wall: mix(mix([70, 78, 92], [216, 204, 186], uniform()), sky, 0.25),
  }));
  const skylineAt = (x: number, y: number): Colour => {
    const { top, wall } = buildings[Math.floor(Math.max(0, x) / buildingWidth)];
    if (y < top) return mix(sky, [255, 255, 255], y / 300);
    const isWindow = x % 6 >= 2 && x % 6 < 5 && (y - top) % 9 > 4;
    return isWindow ? mix(wall, view === 'pitch' ? [255, 236, 170] : [40, 52, 66], 0.55) : wall;
  };
  const groundAt = (x: number, y: number): Colour => {
    const nearness = y - HORIZON;
    const isMarking = Math.abs(x - SIZE.width / 2) < 1 + nearness / 16 && Math.sqrt(nearness) % 2 < 1.2;
    if (!mirror) return isMarking ? [232, 230, 220] : mix(ground, [0, 0, 0], 0.2 * uniform());
    const ripple = Math.sin(9 * Math.sqrt(nearness) + Math.sin(x / 23 + seed));
    const mirrored = mix(
      ground,
      skylineAt(x + 2 * ripple, HORIZON - 2 * nearness),
      mirror * Math.max(0.3, 1 - nearness / 50),
    );
    return mix(mirrored, sky, 0.08 * (1 + ripple));
  };
  const photo = blankImage(SIZE);
  for (let y = 0; y < SIZE.height; y++) {
    for (let x = 0; x < SIZE.width; x++) {
      photo.data.set(y < HORIZON ? skylineAt(x, y) : groundAt(x, y), 4 * (y * SIZE.width + x));
    }
  }
  return photo;
}
