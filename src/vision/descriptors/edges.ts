import { gradientsOf } from '../filters';
import type { ImagePlane } from '../image';
import { bandHistograms } from './histogram';

/** The changes of brightness in one pixel at which an edge is faint, clear and sharp. */
const STRENGTHS = [0.005, 0.02, 0.07];
/** Tangents that part level, shallow, diagonal, steep and upright edges. A mirror image has the same. */
const SLANTS = [0.2, 0.67, 1.5, 5];

function stepsBelow(steps: readonly number[], value: number): number {
  let count = 0;
  while (count < steps.length && value > steps[count]) count++;
  return count;
}

/** Histograms of edges by strength and slant, in three bands. The first bin of each is no edge. */
export function edgeDescriptor(grey: ImagePlane): number[] {
  const { across, down, magnitude } = gradientsOf(grey);
  const slants = SLANTS.length + 1;
  return bandHistograms(grey, { bands: 3, bins: 1 + STRENGTHS.length * slants }, (pixel) => {
    const strength = stepsBelow(STRENGTHS, magnitude.values[pixel]);
    const slant = stepsBelow(SLANTS, Math.abs(across.values[pixel] / down.values[pixel]));
    return strength && 1 + (strength - 1) * slants + slant;
  });
}
