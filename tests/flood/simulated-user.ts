import type { Grid, Stroke } from '../../src/core/flood';
import { DRY, UNSEEN, WATER } from '../../src/flood/water/mask';

/** The dab that mends the most pixels and covers none that is truly of the other kind. */
export function bestDab(mask: Uint8Array, truth: Uint8Array, { width, height }: Grid, radius: number) {
  const reach = Math.floor(radius);
  const disc: number[] = [];
  for (let y = -reach; y <= reach; y++)
    for (let x = -reach; x <= reach; x++) if (x * x + y * y <= radius ** 2) disc.push(y * width + x);
  let best: Stroke | undefined;
  let most = 0;
  for (let y = reach; y < height - reach; y += 2) {
    for (let x = reach; x < width - reach; x += 2) {
      const centre = y * width + x;
      const kind = truth[centre];
      const wrong = kind === WATER ? DRY : WATER;
      if (kind === UNSEEN || mask[centre] !== wrong || disc.some((step) => truth[centre + step] !== kind))
        continue;
      const mended = disc.filter((step) => mask[centre + step] === wrong).length;
      if (mended > most)
        [most, best] = [mended, { water: kind === WATER, radius, points: [[x + 0.5, y + 0.5]] }];
    }
  }
  return best;
}
