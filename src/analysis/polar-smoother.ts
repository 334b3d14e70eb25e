// A Gaussian kernel over cells of wind direction and speed.
import { range } from 'd3';
import { RADIANS } from '../core/geo';

/** Cells run clockwise from north within each ring of speed, and the rings outwards from calm. */
export const [DIRECTIONS, RINGS] = [72, 31];
export const CELLS = DIRECTIONS * RINGS;
export const CELL_DEGREES = 360 / DIRECTIONS;

/** Vanes report in steps of up to 22.5°, which a narrower kernel would draw as spokes. */
const LEAST_DEGREES = 9;

/** From the middle outwards, where it is 1. */
const kernelOf = (width: number, most: number): Float64Array =>
  Float64Array.from(range(Math.min(most, Math.ceil(3 * width)) + 1), (step) =>
    Math.exp(-0.5 * (step / width) ** 2),
  );

/**
 * Sums each cell's surroundings, `width` rings far. In a light wind the same distance spans more directions, and at
 * calm all of them, so the surface has no seam at its centre.
 */
export function polarSmoother(width: number): (cells: Float64Array) => Float64Array {
  const across = kernelOf(width, RINGS);
  const around = range(RINGS).map((ring) =>
    kernelOf(Math.max(LEAST_DEGREES, width / ring / RADIANS) / CELL_DEGREES, DIRECTIONS / 2 - 1),
  );
  return (cells) => {
    const smooth = new Float64Array(CELLS);
    // A ring three times over, so that the kernel needs no wrapping.
    const band = new Float64Array(3 * DIRECTIONS);
    for (let ring = 0; ring < RINGS; ring++) {
      band.fill(0);
      for (let other = 0; other < RINGS; other++) {
        if (Math.abs(other - ring) >= across.length) continue;
        const weight = across[Math.abs(other - ring)];
        for (let at = 0; at < DIRECTIONS; at++) band[at] += weight * cells[other * DIRECTIONS + at];
      }
      band.copyWithin(DIRECTIONS, 0, DIRECTIONS).copyWithin(2 * DIRECTIONS, 0, DIRECTIONS);
      const kernel = around[ring];
      for (let at = DIRECTIONS; at < 2 * DIRECTIONS; at++) {
        let total = band[at];
        for (let step = 1; step < kernel.length; step++)
          total += kernel[step] * (band[at - step] + band[at + step]);
        smooth[(ring - 1) * DIRECTIONS + at] = total;
      }
    }
    return smooth;
  };
}
