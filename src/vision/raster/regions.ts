// Connected-component labelling of runs, by union-find.
import type { Grid } from '../../core/flood';

/** Unbroken stretches of a row, in reading order, joined into regions where they share an edge. */
interface Regions {
  /** Each run's first pixel, and the pixel after its last. */
  starts: number[];
  ends: number[];
  /** Each run's region, named by the region's first run. */
  region: number[];
  /** By region. */
  pixels: Uint32Array;
}

/** The connected regions of the pixels from `least` to `most`. Runs take far less memory than a label a pixel. */
export function regionsOf(values: Uint8Array, { width }: Grid, least: number, most: number = least): Regions {
  const [starts, ends, region]: number[][] = [[], [], []];
  const rootOf = (run: number): number => {
    while (region[run] !== run) run = region[run] = region[region[run]];
    return run;
  };
  let above = 0;
  for (let rowStart = 0; rowStart < values.length; rowStart += width) {
    const rowEnd = rowStart + width;
    for (let pixel = rowStart; pixel < rowEnd; pixel++) {
      if (values[pixel] < least || values[pixel] > most) continue;
      const start = pixel;
      while (pixel < rowEnd && values[pixel] >= least && values[pixel] <= most) pixel++;
      const run = starts.push(start) - 1;
      ends.push(pixel);
      region.push(run);
      while (ends[above] <= start - width) above++;
      for (let other = above; starts[other] < pixel - width; other++) {
        const [mine, theirs] = [rootOf(run), rootOf(other)];
        region[Math.max(mine, theirs)] = Math.min(mine, theirs);
      }
    }
  }
  const pixels = new Uint32Array(starts.length);
  for (let run = 0; run < starts.length; run++) {
    region[run] = rootOf(run);
    pixels[region[run]] += ends[run] - starts[run];
  }
  return { starts, ends, region, pixels };
}

/** How many pixels of each region hold `value`. */
export function countIn({ starts, ends, region }: Regions, values: Uint8Array, value: number): Uint32Array {
  const counts = new Uint32Array(starts.length);
  for (let run = 0; run < starts.length; run++) {
    for (let pixel = starts[run]; pixel < ends[run]; pixel++)
      if (values[pixel] === value) counts[region[run]]++;
  }
  return counts;
}

/** Gives every pixel of each region the value chosen for that region. */
export function fillRegions(values: Uint8Array, regions: Regions, valueOf: (region: number) => number): void {
  const { starts, ends, region } = regions;
  for (let run = 0; run < starts.length; run++) values.fill(valueOf(region[run]), starts[run], ends[run]);
}

/** Turns the regions of `from` that have fewer than `fewest` pixels into `to`. */
export function sieve(
  values: Uint8Array,
  grid: Grid,
  rule: { from: number; to: number; fewest: number },
): void {
  const regions = regionsOf(values, grid, rule.from);
  fillRegions(values, regions, (region) => (regions.pixels[region] < rule.fewest ? rule.to : rule.from));
}
