import { hsvPlanes } from '../colour';
import type { RgbImage } from '../image';
import { bandHistograms } from './histogram';

const GREYS = 5;
const HUES = 12;
const GREY_SATURATION = 0.08;
const STRONG_SATURATION = 0.3;
/** Darker than this, hue is noise. */
const DARKEST_COLOUR = 0.15;

/** Histograms of five greys and twelve hues, weak and strong, in three bands. */
export function colourDescriptor(image: RgbImage): number[] {
  const { hue, saturation, value } = hsvPlanes(image);
  return bandHistograms(image, { bands: 3, bins: GREYS + 2 * HUES }, (pixel) => {
    if (saturation.values[pixel] < GREY_SATURATION || value.values[pixel] < DARKEST_COLOUR) {
      return Math.min(GREYS - 1, Math.floor(value.values[pixel] * GREYS));
    }
    const strong = saturation.values[pixel] > STRONG_SATURATION ? HUES : 0;
    return GREYS + strong + (Math.floor(hue.values[pixel] * HUES) % HUES);
  });
}
