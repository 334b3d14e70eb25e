// Normalised differences such as NDWI (McFeeters 1996), and their local means from summed-area tables (Crow 1984).
import { SPECTRAL_BANDS } from '../../core/flood';
import type { Progress } from '../../core/progress';
import type { Tile } from '../../vision/raster/tiles';
import { WATER } from './mask';
import { quantileOf } from '../../learn/quantile';
import { contrast, NO_DATA, seenSample, type Reflectance } from './reflectance';
import { findWater } from './spectral';

/** The neighbourhoods that a pixel is judged in, as radii in pixels. */
const RADII = [1, 2, 5, 12, 32];
const REACH = Math.max(...RADII);
const SAMPLES = 2000;

/** A scene with what is true of it as a whole. */
export interface Survey {
  scene: Reflectance;
  /** The untrained mask, which the classifier may follow or overrule. */
  ruled: Uint8Array;
  /** Near infrared at its darkest and at its brightest, outliers aside. */
  darkNir: number;
  brightNir: number;
}

export function surveyOf(scene: Reflectance, progress?: Progress): Survey {
  const sample = seenSample(scene, SAMPLES);
  const [darkNir, brightNir] = [0.02, 0.9].map(
    (share) =>
      quantileOf(
        sample.map((pixel) => scene.nir[pixel]),
        share,
      ) || 0,
  );
  return { scene, ruled: findWater(scene, progress), darkNir, brightNir };
}

// The layers of a summed-area table, side by side for each pixel.
const [SEEN, BLUE, GREEN, RED, NIR, RED_SQUARED, NIR_SQUARED, RULED, LAYERS] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

function summedAreas({ scene, ruled }: Survey, { left, top, right, bottom }: Tile): Float64Array {
  const stride = (right - left + 1) * LAYERS;
  const { blue, green, red, nir } = scene;
  const sums = new Float64Array(stride * (bottom - top + 1));
  for (let y = top; y < bottom; y++) {
    // The sums along this row so far.
    let seen = 0,
      blues = 0,
      greens = 0,
      reds = 0,
      nirs = 0,
      redSquares = 0,
      nirSquares = 0,
      wet = 0;
    let at = (y - top + 1) * stride + LAYERS;
    for (let pixel = y * scene.width + left; pixel < y * scene.width + right; pixel++, at += LAYERS) {
      if (nir[pixel] !== NO_DATA) {
        seen++;
        blues += blue[pixel];
        greens += green[pixel];
        reds += red[pixel];
        nirs += nir[pixel];
        redSquares += red[pixel] * red[pixel];
        nirSquares += nir[pixel] * nir[pixel];
        if (ruled[pixel] === WATER) wet++;
      }
      const above = at - stride;
      sums[at + SEEN] = sums[above + SEEN] + seen;
      sums[at + BLUE] = sums[above + BLUE] + blues;
      sums[at + GREEN] = sums[above + GREEN] + greens;
      sums[at + RED] = sums[above + RED] + reds;
      sums[at + NIR] = sums[above + NIR] + nirs;
      sums[at + RED_SQUARED] = sums[above + RED_SQUARED] + redSquares;
      sums[at + NIR_SQUARED] = sums[above + NIR_SQUARED] + nirSquares;
      sums[at + RULED] = sums[above + RULED] + wet;
    }
  }
  return sums;
}

const FEATURES_PER_RADIUS = 9;
/** The first so many features are of the pixel alone. */
const OWN_FEATURES = SPECTRAL_BANDS.length + 5;
const FEATURE_COUNT = OWN_FEATURES + RADII.length * FEATURES_PER_RADIUS;

/** Describes some pixels of a tile, all with data, by their spectra and those around them. One column a feature. */
type FeaturesOf = (pixels: ArrayLike<number>) => Float32Array[];

/** Each pixel then costs the same whatever the radii, so a caller may pick only those it needs. */
export function featureExtractor(survey: Survey, tile: Tile): FeaturesOf {
  const { blue, green, red, nir, width, height } = survey.scene;
  const [left, top] = [Math.max(0, tile.left - REACH), Math.max(0, tile.top - REACH)];
  const [right, bottom] = [Math.min(width, tile.right + REACH), Math.min(height, tile.bottom + REACH)];
  const sums = summedAreas(survey, { left, top, right, bottom });
  const stride = (right - left + 1) * LAYERS;
  const box = new Float64Array(LAYERS);
  const nirRange = survey.brightNir - survey.darkNir + 1;
  return (pixels) => {
    const table = new Float32Array(FEATURE_COUNT * pixels.length);
    const columns = Array.from({ length: FEATURE_COUNT }, (_, i) =>
      table.subarray(i * pixels.length, (i + 1) * pixels.length),
    );
    for (let row = 0; row < pixels.length; row++) {
      const pixel = pixels[row];
      const y = Math.floor(pixel / width);
      const x = pixel - y * width;
      let column = 0;
      columns[column++][row] = blue[pixel];
      columns[column++][row] = green[pixel];
      columns[column++][row] = red[pixel];
      columns[column++][row] = nir[pixel];
      columns[column++][row] = contrast(green[pixel], nir[pixel]);
      columns[column++][row] = contrast(red[pixel], nir[pixel]);
      columns[column++][row] = contrast(green[pixel], red[pixel]);
      columns[column++][row] = (nir[pixel] - survey.darkNir) / nirRange;
      columns[column++][row] = survey.ruled[pixel];
      for (const radius of RADII) {
        const west = (Math.max(left, x - radius) - left) * LAYERS;
        const east = (Math.min(right, x + radius + 1) - left) * LAYERS;
        const north = (Math.max(top, y - radius) - top) * stride;
        const south = (Math.min(bottom, y + radius + 1) - top) * stride;
        for (let at = 0; at < LAYERS; at++) {
          box[at] =
            sums[south + east + at] -
            sums[south + west + at] -
            sums[north + east + at] +
            sums[north + west + at];
        }
        const share = 1 / box[SEEN];
        const nirAround = box[NIR] * share;
        const redAround = box[RED] * share;
        columns[column++][row] = nirAround;
        columns[column++][row] = redAround;
        columns[column++][row] =
          Math.sqrt(Math.max(0, box[RED_SQUARED] * share - redAround * redAround)) / (redAround + 1);
        columns[column++][row] = contrast(nir[pixel], nirAround);
        columns[column++][row] = Math.sqrt(Math.max(0, box[NIR_SQUARED] * share - nirAround * nirAround));
        columns[column++][row] = contrast(box[GREEN] * share, nirAround);
        columns[column++][row] = contrast(box[GREEN] * share, redAround);
        columns[column++][row] = contrast(box[BLUE] * share, box[GREEN] * share);
        columns[column++][row] = box[RULED] * share;
      }
    }
    return columns;
  };
}
