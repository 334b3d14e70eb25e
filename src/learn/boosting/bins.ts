import { MISSING_BIN } from './model';

const SAMPLED_ROWS = 20_000;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** Edges that share a column's values out evenly, each midway between two values that occur. */
export function binEdges(column: Float32Array): Float32Array {
  // Golden-ratio steps cannot fall into step with a daily or hourly cycle in the rows.
  const sample = column.slice(0, SAMPLED_ROWS);
  for (let i = 0; column.length > SAMPLED_ROWS && i < SAMPLED_ROWS; i++) {
    sample[i] = column[Math.floor(((i * GOLDEN_RATIO) % 1) * column.length)];
  }
  sample.sort();
  let known = sample.length;
  while (known > 0 && Number.isNaN(sample[known - 1])) known--;
  let distinct = 1;
  for (let i = 1; i < known; i++) if (sample[i] > sample[i - 1]) distinct++;

  const bins = Math.min(MISSING_BIN, Math.ceil(2 * Math.sqrt(column.length)));
  const edges: number[] = [];
  for (let i = 1, start = 0; i < known; i++) {
    if (sample[i] === sample[i - 1]) continue;
    if (distinct > bins && i - start < (known - start) / (bins - edges.length)) continue;
    const middle = Math.fround(sample[i - 1] / 2 + sample[i] / 2);
    edges.push(middle < sample[i] ? middle : sample[i - 1]);
    start = i;
  }
  return Float32Array.from(edges);
}

const padded = new Float32Array(256);

/** Each value's bin: the number of edges below it. */
export function binColumn(column: Float32Array, edges: Float32Array): Uint8Array {
  padded.fill(Infinity).set(edges);
  const bins = new Uint8Array(column.length);
  for (let row = 0; row < column.length; row++) {
    const value = column[row];
    // A binary search without branches, which the processor would guess wrongly half of the time.
    let bin = +(value > padded[127]) << 7;
    bin += +(value > padded[bin + 63]) << 6;
    bin += +(value > padded[bin + 31]) << 5;
    bin += +(value > padded[bin + 15]) << 4;
    bin += +(value > padded[bin + 7]) << 3;
    bin += +(value > padded[bin + 3]) << 2;
    bin += +(value > padded[bin + 1]) << 1;
    bin += +(value > padded[bin]);
    bins[row] = Number.isNaN(value) ? MISSING_BIN : bin;
  }
  return bins;
}

export const GROUP_COLUMNS = 8;

/** The bins of eight columns side by side, so that two reads fetch a row's. */
export function packGroups(bins: readonly Uint8Array[], rows: number): Int32Array[] {
  return Array.from({ length: Math.ceil(bins.length / GROUP_COLUMNS) }, (_, group) => {
    const bytes = new Uint8Array(rows * GROUP_COLUMNS);
    for (let slot = 0; slot < GROUP_COLUMNS; slot++) {
      const column = bins[group * GROUP_COLUMNS + slot];
      // A spare slot is spread over bins, since adding to the same one again and again stalls.
      for (let row = 0; row < rows; row++) bytes[row * GROUP_COLUMNS + slot] = column ? column[row] : row;
    }
    return new Int32Array(bytes.buffer);
  });
}
