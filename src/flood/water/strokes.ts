// Brush strokes, and their spreading by seeded region growing (Adams and Bischof 1994).
import { mean } from 'd3';
import { SPECTRAL_BANDS, type Grid, type Stroke } from '../../core/flood';
import { visitLine } from '../../vision/raster/paint';
import { DRY, UNSEEN, WATER } from './mask';
import { quantileOf } from '../../learn/quantile';
import { seenSample, WHITE, type Reflectance } from './reflectance';

/** How far one spreading goes from a stroke, in radii of its brush. Ground that looks alike further off often is not. */
const REACH = 7;
/** Keeps the noise of nearly black water from counting as a large ratio. */
const DARK = 0.02 * WHITE;
/** The least scatter that is assumed of any ground, as a ratio: about a sensor's noise. */
const LEAST_SCATTER = 0.03;
const SAMPLES = 5000;

const kindOf = ({ water }: Stroke): number => (water ? WATER : DRY);

/** Ground is compared by the ratios of its bands, which a change of light moves alike for dark and bright. */
const levelOf = (scene: Reflectance, band: number, pixel: number): number =>
  Math.log(scene[SPECTRAL_BANDS[band]][pixel] + DARK);

function distance(scene: Reflectance, pixel: number, spectrum: readonly number[]): number {
  let squares = 0;
  for (let band = 0; band < spectrum.length; band++)
    squares += (levelOf(scene, band, pixel) - spectrum[band]) ** 2;
  return Math.sqrt(squares / spectrum.length);
}

/** Whether a pixel is within twice the scatter of the mended ones, and twice as near them as to the usual of its kind. */
function likenessTest(scene: Reflectance, mended: number[], usual: number[]): (pixel: number) => boolean {
  const own = SPECTRAL_BANDS.map((_, band) => mean(mended, (pixel) => levelOf(scene, band, pixel))!);
  const rival = SPECTRAL_BANDS.map(
    (_, band) =>
      quantileOf(
        usual.map((pixel) => levelOf(scene, band, pixel)),
        0.5,
      ) || Infinity,
  );
  const scatter = Math.max(
    LEAST_SCATTER,
    Math.sqrt(mean(mended, (pixel) => distance(scene, pixel, own) ** 2)!),
  );
  return (pixel) => {
    const apart = distance(scene, pixel, own);
    return apart < 2 * scatter && 2 * apart < distance(scene, pixel, rival);
  };
}

/** Offers the neighbours of the seeds to `take`, then those of the ones that it took, and so on for `steps`. */
function grow(
  { width, height }: Grid,
  seeds: number[],
  steps: number,
  take: (pixel: number) => boolean,
): void {
  let front = seeds;
  for (let step = 0; step < steps && front.length; step++) {
    const next: number[] = [];
    for (const pixel of front) {
      const [column, row] = [pixel % width, Math.floor(pixel / width)];
      for (let y = Math.max(0, row - 1); y <= Math.min(height - 1, row + 1); y++) {
        for (let x = Math.max(0, column - 1); x <= Math.min(width - 1, column + 1); x++) {
          // Corners count on every other step, which keeps the front nearly round.
          if ((step % 2 || x === column || y === row) && take(y * width + x)) next.push(y * width + x);
        }
      }
    }
    front = next;
  }
}

/**
 * A copy of the mask with the strokes painted in their order. A stroke changes what it covers and no more, until
 * the user spreads it: then also the adjoining ground that looks like what it mended, but never another stroke's.
 */
export function applyStrokes(scene: Reflectance, found: Uint8Array, strokes: readonly Stroke[]): Uint8Array {
  const mask = found.slice();
  const painted = new Uint8Array(mask.length);
  const sample = seenSample(scene, SAMPLES);
  let unspread: { stroke: Stroke; mended: number[] }[] = [];
  for (const latest of strokes) {
    const changed: number[] = [];
    visitLine(scene, latest, (pixel) => {
      painted[pixel] = 1;
      if (mask[pixel] === UNSEEN || mask[pixel] === kindOf(latest)) return;
      mask[pixel] = kindOf(latest);
      changed.push(pixel);
    });
    unspread.push({ stroke: latest, mended: changed });
    if (!latest.spreads) continue;
    for (const { stroke, mended } of unspread) {
      const [right, wrong] = stroke.water ? [WATER, DRY] : [DRY, WATER];
      // What a later stroke painted back was a slip of the hand.
      const seeds = mended.filter((pixel) => mask[pixel] === right);
      if (!seeds.length) continue;
      const isAlike = likenessTest(
        scene,
        seeds,
        sample.filter((pixel) => found[pixel] === wrong),
      );
      grow(scene, seeds, REACH * stroke.radius * latest.spreads, (pixel) => {
        const taken = mask[pixel] === wrong && !painted[pixel] && isAlike(pixel);
        if (taken) mask[pixel] = right;
        return taken;
      });
    }
    unspread = [];
  }
  return mask;
}

/** With one more spreading: of the strokes made since the last one, or else of the same ones further. */
export const spreadStrokes = (strokes: readonly Stroke[]): Stroke[] =>
  strokes.map((stroke, i) =>
    i < strokes.length - 1 ? stroke : { ...stroke, spreads: (stroke.spreads ?? 0) + 1 },
  );

/** Without the last spreading or stroke. */
export function undoStroke(strokes: readonly Stroke[]): Stroke[] {
  const last = strokes.at(-1);
  return last?.spreads ? strokes.with(-1, { ...last, spreads: last.spreads - 1 }) : strokes.slice(0, -1);
}
