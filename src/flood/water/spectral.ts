import { noProgress, type Progress } from '../../core/progress';
import { tilesOf, wholeOf } from '../../vision/raster/tiles';
import { cleanUp, PLAIN_WATER } from './clean-up';
import { pathRadianceOf } from './haze';
import { UNSEEN, WATER } from './mask';
import { quantileOf } from '../../learn/quantile';
import { NO_DATA, seenSample, WHITE, type Reflectance } from './reflectance';

/** Even water thick with mud reflects less near infrared than this. Cloud, snow and pale roofs reflect more. */
const BRIGHTEST_WATER = 0.2 * WHITE;
/** Nothing but water and deep shade reflects less near infrared than this. */
const DARKEST_LAND = 0.05 * WHITE;
/** Asphalt and grey roofs are as bright in the near infrared as in the visible, give or take a tenth. */
const GREY = 0.9;
const TILE = 512;
const SAMPLES = 5000;

/** The two things that mark water, with haze taken off. */
interface Indices {
  nir: (pixel: number) => number;
  /** Green, where water is clear, or red, where it is muddy. */
  visible: (pixel: number) => number;
}

function indicesOf(scene: Reflectance, sample: number[]): Indices {
  const { green, red, nir } = scene;
  const { green: inGreen, red: inRed, nir: inNir } = pathRadianceOf(scene, sample);
  return {
    nir: (pixel) => nir[pixel] - inNir,
    visible: (pixel) => Math.max(green[pixel] - inGreen, red[pixel] - inRed),
  };
}

/** Water alone gets darker from the visible to the near infrared. */
function isPlainWater(visible: number, nir: number): boolean {
  return nir < DARKEST_LAND ? nir < 2 * visible : nir < BRIGHTEST_WATER && nir < GREY * visible;
}

/**
 * The adaptive threshold. Reflectances mix in proportion to area, so a pixel's share of water is how far it lies
 * from this scene's typical land towards its typical water. Two indices each give that share, and are averaged.
 */
function shareOfWater({ nir, visible }: Indices, sample: number[]): (visible: number, nir: number) => number {
  const water = sample.filter((pixel) => isPlainWater(visible(pixel), nir(pixel)));
  const land = sample.filter((pixel) => !isPlainWater(visible(pixel), nir(pixel)));
  const rise = (pixel: number): number => nir(pixel) - visible(pixel);
  // Without water or without land these are NaN, and no pixel passes.
  const [[waterNir, landNir], [waterRise, landRise]] = [nir, rise].map((index) =>
    [water, land].map((pixels) => quantileOf(pixels.map(index), 0.5)),
  );
  const [perNir, perRise] = [landNir - waterNir, landRise - waterRise].map((gap) =>
    gap > 0 ? 0.5 / gap : NaN,
  );
  return (pixelVisible, pixelNir) =>
    (landNir - pixelNir) * perNir + (landRise - pixelNir + pixelVisible) * perRise;
}

/** Finds water without training. */
export function findWater(scene: Reflectance, progress: Progress = noProgress): Uint8Array {
  const sample = seenSample(scene, SAMPLES);
  const indices = indicesOf(scene, sample);
  const shareOf = shareOfWater(indices, sample);
  const mask = new Uint8Array(scene.nir.length);
  tilesOf(wholeOf(scene), TILE).forEach(({ left, top, right, bottom }, index, tiles) => {
    for (let row = top; row < bottom; row++) {
      for (let pixel = row * scene.width + left; pixel < row * scene.width + right; pixel++) {
        const nir = indices.nir(pixel);
        if (nir >= BRIGHTEST_WATER) continue;
        const visible = indices.visible(pixel);
        if (scene.nir[pixel] === NO_DATA) mask[pixel] = UNSEEN;
        else if (isPlainWater(visible, nir)) mask[pixel] = PLAIN_WATER;
        else if (shareOf(visible, nir) > 0.5) mask[pixel] = WATER;
      }
    }
    progress((0.5 * (index + 1)) / tiles.length);
  });
  cleanUp(mask, scene);
  progress(1);
  return mask;
}
