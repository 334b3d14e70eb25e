import { greyPlane, hsvPlanes, rgbPlanes } from '../../vision/colour';
import { gradientsOf } from '../../vision/filters';
import { cellMeans, type ImagePlane, type RgbImage } from '../../vision/image';
import { resize } from '../../vision/resize';

const SIDE = 48;
const LAYOUT = { width: 4, height: 4 };
const [HUES, SHADES, GREYS] = [8, 3, 6];
const COLOURS = 2 * HUES * SHADES + GREYS;
const EDGE_CELLS = 3;
const PATTERNS = 3 ** 4;

/** Square roots give the counts of a histogram about equal noise. */
const rooted = (sums: Float32Array, full: number): Float32Array => sums.map((sum) => Math.sqrt(sum / full));

/** Where the light and the colour are. */
function layoutOf(image: RgbImage): Float32Array[] {
  const [red, green, blue] = rgbPlanes(image).map((plane) => cellMeans(plane, LAYOUT));
  return [
    red.map((_, cell) => (red[cell] + green[cell] + blue[cell]) / 3),
    red.map((_, cell) => 0.5 + red[cell] - green[cell]),
    red.map((_, cell) => 0.5 + blue[cell] - (red[cell] + green[cell]) / 2),
  ];
}

/** Which colours fill the upper and the lower half, wherever the wearer turns. */
function coloursOf(image: RgbImage): Float32Array {
  const { hue, saturation, value } = hsvPlanes(image);
  const counts = new Float32Array(2 * COLOURS);
  const half = (SIDE * SIDE) / 2;
  for (let pixel = 0; pixel < 2 * half; pixel++) {
    const light = value.values[pixel] * 0.999;
    const vivid = saturation.values[pixel];
    const tint = 2 * (Math.round(hue.values[pixel] * HUES) % HUES) + (vivid > 0.4 ? 1 : 0);
    const grey = vivid < 0.15 || light < 0.12;
    const colour = grey ? Math.floor(light * GREYS) : GREYS + tint * SHADES + Math.floor(light * SHADES);
    counts[(pixel < half ? 0 : COLOURS) + colour]++;
  }
  return rooted(counts, half);
}

/** How strong the upright, level and two slanting edges are in each ninth of the frame. */
function edgesOf(grey: ImagePlane): Float32Array {
  const { across, down, magnitude } = gradientsOf(grey);
  const sums = new Float32Array(4 * EDGE_CELLS ** 2);
  const cellSide = SIDE / EDGE_CELLS;
  for (let y = 0, pixel = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++, pixel++) {
      const rightwards = across.values[pixel];
      const downwards = down.values[pixel];
      let direction = rightwards * downwards > 0 ? 2 : 3;
      if (Math.abs(rightwards) > 2.41 * Math.abs(downwards)) direction = 0;
      else if (Math.abs(downwards) > 2.41 * Math.abs(rightwards)) direction = 1;
      const cell = Math.floor(y / cellSide) * EDGE_CELLS + Math.floor(x / cellSide);
      sums[4 * cell + direction] += magnitude.values[pixel];
    }
  }
  return rooted(sums, 0.15 * cellSide ** 2);
}

/** Local ternary patterns: whether each of a pixel's four neighbours is darker, alike or lighter. */
function textureOf({ values }: ImagePlane): Float32Array {
  const counts = new Float32Array(PATTERNS);
  const step = (change: number): number => 1 + Number(change > 0.02) - Number(change < -0.02);
  for (let y = 1; y < SIDE - 1; y++) {
    for (let pixel = y * SIDE + 1; pixel < (y + 1) * SIDE - 1; pixel++) {
      const own = values[pixel];
      const sideways = 3 * step(values[pixel - 1] - own) + step(values[pixel + 1] - own);
      counts[9 * sideways + 3 * step(values[pixel - SIDE] - own) + step(values[pixel + SIDE] - own)]++;
    }
  }
  return rooted(counts, (SIDE * SIDE) / 2);
}

/** A frame as a short series of bytes, which is what frames are correlated by. */
export function lookOf(picture: RgbImage): Uint8Array {
  const image = resize(picture, { width: SIDE, height: SIDE });
  const grey = greyPlane(image);
  const parts = [...layoutOf(image), coloursOf(image), edgesOf(grey), textureOf(grey)];
  const look = new Uint8ClampedArray(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) for (let i = 0; i < part.length; i++) look[at++] = 255 * part[i];
  return new Uint8Array(look.buffer);
}
