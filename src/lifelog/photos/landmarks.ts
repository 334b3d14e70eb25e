import { quantile } from 'd3';
import type { HazeMap } from './haze-map';

/** The rows on either side of the skyline in which the sky and the landmark are read. */
const REACH = 3;
const LEAST_COLUMNS = 8;

/**
 * Koschmieder's way of measuring visibility: a dark thing seen against the sky keeps a contrast of e to the
 * minus its optical depth, whatever the exposure. Gives the logarithm of that depth, along the skyline, at each
 * share from the nearest landmark (0) to the farthest (1). At a fixed distance it rises as that of PM2.5 does.
 */
export function landmarkDepths({ skyline, light }: HazeMap): (share: number) => number {
  const { width, height, values: green } = light[1];
  const depths: number[] = [];
  skyline.forEach((top, x) => {
    if (top <= REACH || top + REACH >= height) return;
    let [sky, landmark] = [0, Infinity];
    for (let step = 1; step <= REACH; step++) {
      sky += green[(top - step) * width + x] / REACH;
      landmark = Math.min(landmark, green[(top + step) * width + x]);
    }
    // What is nearly as bright as the sky is a cloud or a sunlit wall, and no dark landmark.
    if (landmark < 0.9 * sky) depths.push(Math.log(0.004 - Math.log(1 - landmark / sky)));
  });
  return (share) => (depths.length < LEAST_COLUMNS ? NaN : quantile(depths, share)!);
}
