// The dark channel prior (He, Sun and Tang 2009), refined by the guided filter (He, Sun and Tang 2010).
import { sum } from 'd3';
import { clamp } from '../../core/clamp';
import { greyPlane, LINEAR_LIGHT, rgbPlanes } from '../../vision/colour';
import { boxFilter, gradientsOf, minFilter } from '../../vision/filters';
import { blankPlane, planeOf, type ImagePlane, type RgbImage } from '../../vision/image';
import { shrinkToFit } from '../../vision/resize';

/** Every photo is judged at this size, so that cameras can be compared. */
export const HAZE_SIDE = 192;
const PATCH_RADIUS = 2;

/**
 * A picture under Koschmieder's law: each pixel is its subject's light times the transmission, plus the airlight
 * times the rest.
 */
export interface HazeMap {
  /** Red, green and blue, in linear light. */
  light: ImagePlane[];
  /** As stored, from 0 to 1. */
  grey: ImagePlane;
  edges: ImagePlane;
  /** For each column, how many pixels from the top are sky. */
  skyline: Uint16Array;
  airlight: number[];
  /** The darkest colour of each patch, over the airlight. Clear air leaves it near 0 (He et al. 2009). */
  dark: ImagePlane;
}

/** The rows on either side of the skyline that count as near it. */
export const FRINGE = 8;
const LEAST_SKY = 0.02;
/** An edge that loses this many votes ends the sky, however smooth the hazy land below it. */
const DECISIVE_VOTES = 8;

/** Gives any quantile of a plane, or of some of its pixels, from an even sample of them. */
export function pixelQuantiles(
  { values }: ImagePlane,
  pixels?: readonly number[],
): (share: number) => number {
  const sample = new Float32Array(Math.ceil((pixels ?? values).length / 7));
  for (let i = 0; i < sample.length; i++) sample[i] = values[pixels ? pixels[7 * i] : 7 * i];
  sample.sort();
  return (share) => sample[Math.floor(share * (sample.length - 1))] ?? NaN;
}

/** NaN for no pixels. */
export function meanOver({ values }: ImagePlane, pixels: readonly number[]): number {
  let total = 0;
  for (const pixel of pixels) total += values[pixel];
  return total / pixels.length;
}

/** The pixels between two offsets from the skyline, in the columns that have at least so much sky. */
export function strip(
  { skyline, grey }: Pick<HazeMap, 'skyline' | 'grey'>,
  [from, to]: [number, number],
  leastSky = FRINGE,
): number[] {
  const pixels: number[] = [];
  skyline.forEach((sky, x) => {
    const end = sky >= leastSky ? Math.min(grey.height, sky + to) : 0;
    for (let y = Math.max(0, sky + from); y < end; y++) pixels.push(y * grey.width + x);
  });
  return pixels;
}

/**
 * Sky is bright and smooth, and reaches the top of the frame. Each column's skyline is where the votes for that
 * peak. A roof is darker than the sky above it and ends it, while the rim of a bright cloud counts for little.
 */
function skylineOf({ data, width, height }: RgbImage, edges: ImagePlane): Uint16Array {
  // Blue sky is dark in grey, and a lens darkens its corners further, so the blue channel is what is read.
  const blue = planeOf(edges, (pixel) => data[4 * pixel + 2] / 255);
  const bright = pixelQuantiles(blue)(0.9);
  const peaks = Uint16Array.from({ length: width }, (_, x) => {
    let [votes, most, peak, above] = [0, 0, 0, blue.values[x]];
    if (above < 0.5 * bright) return 0;
    for (let y = 0, pixel = x; y < height && blue.values[pixel] > 0.4 * bright; y++, pixel += width) {
      const vote = 1 - (edges.values[pixel] / (0.025 * bright)) ** 2;
      const isDarker = blue.values[pixel] < 0.93 * above;
      votes += isDarker ? vote : Math.max(-1, vote);
      above += (blue.values[pixel] - above) / 10;
      if (votes > most) [most, peak] = [votes, y + 1];
      else if (isDarker && votes < most - DECISIVE_VOTES) break;
    }
    return peak;
  });
  // A median across the columns removes streaks, and a mere speck of sky counts as none.
  const skyline = peaks.map(
    (_, x) =>
      peaks
        .slice(Math.max(0, x - 2), x + 3)
        .sort()
        .at(-3) ?? 0,
  );
  return sum(skyline) < LEAST_SKY * width * height ? skyline.fill(0) : skyline;
}

function darkChannel([red, green, blue]: ImagePlane[], [redAir, greenAir, blueAir]: number[]): ImagePlane {
  const darkest = blankPlane(red);
  for (let i = 0; i < darkest.values.length; i++) {
    darkest.values[i] = Math.min(
      red.values[i] / redAir,
      green.values[i] / greenAir,
      blue.values[i] / blueAir,
    );
  }
  return minFilter(darkest, PATCH_RADIUS);
}

/** The patches that are brightest in every channel. */
function palest(light: ImagePlane[]): number[] {
  const dark = darkChannel(light, [1, 1, 1]);
  const least = pixelQuantiles(dark)(0.97);
  return [...dark.values.keys()].filter((pixel) => dark.values[pixel] >= least);
}

export function hazeMapOf(picture: RgbImage): HazeMap {
  const image = shrinkToFit(picture, HAZE_SIDE);
  const light = rgbPlanes(image, LINEAR_LIGHT);
  const grey = greyPlane(image);
  const edges = gradientsOf(grey).magnitude;
  const skyline = skylineOf(image, edges);
  // The lowest sky is all airlight. Without sky, the palest patches must do, though a white wall fools them.
  const horizon = strip({ skyline, grey }, [-FRINGE, 0]);
  const thickest = horizon.length ? horizon : palest(light);
  const airlight = light.map((plane) => Math.max(1e-3, meanOver(plane, thickest)));
  return { light, grey, edges, skyline, airlight, dark: darkChannel(light, airlight) };
}

/** The share of each pixel's light that came through the air, with its edges fitted to the picture's; NaN for sky. */
export function transmissionOf({ grey, dark, skyline }: HazeMap): ImagePlane {
  // He et al.'s guided filter: in each window the result is a straight function of the picture.
  const local = (valueAt: (pixel: number) => number): Float32Array =>
    boxFilter(planeOf(grey, valueAt), 2 * PATCH_RADIUS).values;
  const [guide, veil] = [grey.values, dark.values];
  const [guides, veils] = [local((i) => guide[i]), local((i) => veil[i])];
  const [squares, products] = [local((i) => guide[i] ** 2), local((i) => guide[i] * veil[i])];
  const slope = (i: number): number =>
    (products[i] - guides[i] * veils[i]) / (squares[i] - guides[i] ** 2 + 1e-3);
  const [slopes, offsets] = [local(slope), local((i) => veils[i] - slope(i) * guides[i])];
  const transmission = blankPlane(grey);
  for (let i = 0; i < guide.length; i++) {
    const isSky = Math.floor(i / grey.width) < skyline[i % grey.width];
    transmission.values[i] = isSky ? NaN : clamp(1 - slopes[i] * guide[i] - offsets[i], 0, 1);
  }
  return transmission;
}
