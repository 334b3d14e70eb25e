import type { Scaling } from '../../core/flood';

/** The ways in which providers store reflectance. */
export const SCALINGS = {
  fraction: { scale: 1, offset: 0 },
  byte: { scale: 1 / 255, offset: 0 },
  tenThousandths: { scale: 1e-4, offset: 0 },
  sentinel: { scale: 1e-4, offset: -0.1 },
  landsat: { scale: 2.75e-5, offset: -0.2 },
  landsatLevel1: { scale: 2e-5, offset: -0.1 },
} satisfies Record<string, Scaling>;
