// Rotation-invariant uniform local binary patterns (Ojala, Pietikäinen and Mäenpää 2002).
import { bitCount } from '../../core/bit-count';
import type { ImagePlane } from '../image';
import { bandHistograms } from './histogram';

/** A neighbour must be brighter by more than compression noise. */
const MARGIN = 1 / 255;
const IRREGULAR = 9;

/** How many neighbours are brighter, where they form one arc: a spot, a corner, an edge or a flat. */
const PATTERN_KINDS = Uint8Array.from({ length: 256 }, (_, bits) =>
  bitCount(bits ^ ((bits >> 1) | ((bits & 1) << 7))) <= 2 ? bitCount(bits) : IRREGULAR,
);

/** Histograms of rotation-invariant local binary patterns, in three bands. */
export function textureDescriptor({ width, height, values }: ImagePlane): number[] {
  const ring = [-width - 1, -width, -width + 1, 1, width + 1, width, width - 1, -1];
  const inner = { width: width - 2, height: height - 2 };
  return bandHistograms(inner, { bands: 3, bins: IRREGULAR + 1 }, (pixel) => {
    const centre = pixel + width + 1 + 2 * Math.floor(pixel / inner.width);
    const level = values[centre] + MARGIN;
    let bits = 0;
    for (let bit = 0; bit < 8; bit++) bits |= Number(values[centre + ring[bit]] > level) << bit;
    return PATTERN_KINDS[bits];
  });
}
