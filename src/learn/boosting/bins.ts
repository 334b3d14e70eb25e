import { MISSING_BIN } from './model';

const SAMPLES_PER_BIN = 12;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** Edges that share a column's values out evenly, each midway between two values that occur. */
export function binEdges(column: Float32Array): Float32Array {
  const bins = Math.min(MISSING_BIN, Math.ceil(2 * Math.sqrt(column.length)));
  // Golden-ratio steps cannot fall into step with a daily or hourly cycle in the rows.
  const sample = column.slice(0, SAMPLES_PER_BIN * bins);
  for (let i = 0; column.length > sample.length && i < sample.length; i++) {
    const turns = i * GOLDEN_RATIO;
    sample[i] = column[Math.floor((turns - Math.floor(turns)) * column.length)];
  }
  sample.sort();
  let known = sample.length;
  while (known > 0 && Number.isNaN(sample[known - 1])) known--;
  let distinct = 1;
  for (let i = 1; i < known; i++) if (sample[i] > sample[i - 1]) distinct++;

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

/** Each value's bin: the number of edges below it. */
export function binColumn(column: Float32Array, edges: Float32Array): Uint8Array {
  const padded = new Float32Array(256).fill(Infinity);
  padded.set(edges);
  const many = edges.length > 31;
  const bins = new Uint8Array(column.length);
  for (let row = 0; row < column.length; row++) {
    const value = column[row];
    // A binary search without branches, which the processor would guess wrongly half of the time.
    let bin = 0;
    if (many) {
      bin = +(value > padded[127]) << 7;
      bin += +(value > padded[bin + 63]) << 6;
      bin += +(value > padded[bin + 31]) << 5;
    }
    bin += +(value > padded[bin + 15]) << 4;
    bin += +(value > padded[bin + 7]) << 3;
    bin += +(value > padded[bin + 3]) << 2;
    bin += +(value > padded[bin + 1]) << 1;
    bin += +(value > padded[bin]);
    bins[row] = Number.isNaN(value) ? MISSING_BIN : bin;
  }
  return bins;
}

/** Bands are runs of bins. The last one holds the missing values. */
export const COARSE_BINS = 16;
export const GROUP_COLUMNS = 16;

/** Each bin's band. Bands are narrow at both ends, so that an effect of rare extremes still shows. */
function bandOfBins(lastBin: number): Uint8Array {
  const bands = new Uint8Array(256).fill(COARSE_BINS - 1);
  for (let bin = 0; bin <= lastBin; bin++) {
    const arc = Math.acos(1 - (2 * (bin + 0.5)) / (lastBin + 1)) / Math.PI;
    bands[bin] =
      lastBin < COARSE_BINS - 1 ? bin : Math.min((bands[bin - 1] ?? -1) + 1, arc * (COARSE_BINS - 1));
  }
  return bands;
}

function packColumn(words: Int32Array, place: number, bins: Uint8Array, bands: Uint8Array): void {
  const word = place >> 3;
  const shift = 4 * (place & 7);
  for (let row = 0; row < bins.length; row++) words[2 * row + word] |= bands[bins[row]] << shift;
}

/** The bands of sixteen columns side by side, two to a byte, so that two reads fetch a row's. */
export function packBands(bins: readonly Uint8Array[], edges: readonly Float32Array[]): Int32Array[] {
  const rows = bins[0].length;
  return Array.from({ length: Math.ceil(bins.length / GROUP_COLUMNS) }, (_, group) => {
    const words = new Int32Array(2 * rows);
    for (let place = 0; place < GROUP_COLUMNS; place++) {
      // A spare place repeats a column, since adding to one slot again and again stalls the processor.
      const column = (group * GROUP_COLUMNS + place) % bins.length;
      packColumn(words, place, bins[column], bandOfBins(edges[column].length));
    }
    return words;
  });
}
