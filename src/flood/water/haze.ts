// Dark-object subtraction with a relative scattering model (Chavez 1988).
import type { SpectralBand } from '../../core/flood';
import { quantileOf } from '../../learn/quantile';
import { WHITE, type Reflectance } from './reflectance';

/** The blue of the darkest ground. Any more is haze, where the atmosphere has not been corrected for. */
const DARKEST_BLUE = 0.02 * WHITE;

/** What the air adds to each band, from the darkest of some pixels and Rayleigh's law. */
export function pathRadianceOf(scene: Reflectance, sample: number[]): Record<SpectralBand, number> {
  const blue = Math.max(
    0,
    (quantileOf(
      sample.map((pixel) => scene.blue[pixel]),
      0.01,
    ) || 0) - DARKEST_BLUE,
  );
  const share = (ofBlue: number): number => Math.round(ofBlue * blue);
  return { blue: share(1), green: share(0.59), red: share(0.29), nir: share(0.11) };
}
