import type { DrawnScene } from '../../core/lifelog';
import { byteOfLight } from '../../vision/colour';
import { blankImage, type RgbImage } from '../../vision/image';
import { hash } from './paint';
import { ROOMS, roomView } from './room';
import { STREETS, streetView } from './street';

const LEVELS = 4096;
const BYTES = Uint8ClampedArray.from({ length: LEVELS }, (_, level) => byteOfLight(level / (LEVELS - 1)));

/** One frame of a camera worn on the chest, which sways and sets its own exposure. It is 4 wide to 3 high. */
export function drawScene(scene: DrawnScene, width: number): RgbImage {
  const { setting, seed } = scene;
  const street = STREETS[setting];
  const view = street ? streetView(street, scene) : roomView(ROOMS[setting] ?? ROOMS.home, seed);
  const sway = (which: number): number => hash(seed, which) - 0.5;
  const [turn, tilt, roll] = [0.5 * sway(1), (street ? 0.18 : -0.05) + 0.16 * sway(2), 0.1 * sway(3)];
  const gain = (LEVELS - 1) * (1 + 0.4 * sway(4));
  const image = blankImage({ width, height: Math.round(0.75 * width) });
  for (let y = 0, at = 0; y < image.height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const right = (1.3 * (x + 0.5 - width / 2)) / width;
      const up = (1.3 * (image.height / 2 - y - 0.5)) / width;
      const light = view(turn + right - roll * up, tilt + up + roll * right);
      for (let i = 0; i < 3; i++)
        image.data[at + i] = BYTES[Math.min(LEVELS - 1, Math.round(gain * light[i]))];
    }
  }
  return image;
}
