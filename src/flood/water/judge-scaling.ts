import type { Scaling, SpectralBand } from '../../core/flood';
import { quantileOf } from '../../learn/quantile';
import { SCALINGS } from './scalings';

/** Correcting for the atmosphere leaves dark water a little below zero, but above this share of the stored zero. */
const UNDERSHOOT = 0.8;
/** In ten-thousandths. Only leaves are both greener than red and this much brighter in the near infrared. */
const LEAF_RISE = 1500;
const FEWEST_LEAVES = 0.02;

export interface ScalingHints {
  /** What the product's name or metadata implies. */
  stated?: Scaling;
  /** False where the product is known to be another, so that cloud or snow is not taken for Landsat's black. */
  mayBeLandsat?: boolean;
}

/**
 * Tells the scalings apart by the darkest and the brightest values that each can give on Earth. What is stated
 * holds unless the values rule it out, as when an offset was taken off on export.
 * Undefined for a scene with nothing dark in it, which may be bright ground or carry Sentinel-2's offset.
 */
export function judgeScaling(
  sample: readonly Record<SpectralBand, number>[],
  { signed, stated, mayBeLandsat = true }: ScalingHints & { signed: boolean },
): Scaling | undefined {
  const bright =
    quantileOf(
      sample.map(({ green, nir }) => Math.max(green, nir)),
      0.99,
    ) || 0;
  if (bright <= 2) return SCALINGS.fraction;
  if (bright <= 255 && !signed) return SCALINGS.byte;
  const black = quantileOf(
    sample.map(({ blue, red, nir }) => Math.min(blue, red, nir)),
    0.01,
  );
  const possible = ({ scale, offset }: Scaling): boolean => black >= (-UNDERSHOOT * offset) / scale;
  if (stated && possible(stated)) return stated;
  if (!possible(SCALINGS.sentinel)) return SCALINGS.tenThousandths;
  if (mayBeLandsat && possible(SCALINGS.landsat)) return SCALINGS.landsat;
  // Green leaves reflect about 5% in the red, so where even the darkest read over 10%, something has been added.
  const leaves = sample.filter(({ green, red, nir }) => green > red && nir - red > LEAF_RISE);
  const leafRed =
    leaves.length > FEWEST_LEAVES * sample.length
      ? quantileOf(
          leaves.map(({ red }) => red),
          0.05,
        )
      : NaN;
  if (leafRed >= 1000 && leafRed < 2500) return SCALINGS.sentinel;
  return mayBeLandsat && leafRed >= 5000 && possible(SCALINGS.landsatLevel1)
    ? SCALINGS.landsatLevel1
    : undefined;
}
