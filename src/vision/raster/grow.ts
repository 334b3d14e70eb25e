import type { Grid } from '../../core/flood';

/** 1 where a pixel or one of its eight neighbours holds `value`, else 0. */
export function nearTo(values: Uint8Array, { width }: Grid, value: number): Uint8Array {
  const near = new Uint8Array(values.length);
  for (let rowStart = 0; rowStart < values.length; rowStart += width) {
    const rowEnd = rowStart + width;
    for (let pixel = rowStart; pixel < rowEnd; pixel++) {
      if (values[pixel] !== value) continue;
      const from = Math.max(rowStart, pixel - 1);
      while (pixel < rowEnd && values[pixel] === value) pixel++;
      const to = Math.min(rowEnd, pixel + 1);
      if (rowStart) near.fill(1, from - width, to - width);
      near.fill(1, from, to).fill(1, from + width, to + width);
    }
  }
  return near;
}
