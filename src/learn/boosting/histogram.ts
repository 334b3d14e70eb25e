// A row's gradient and hessian are rounded to integers and held in one double, the gradient in its upper
// bits. One exact addition then updates both.
export const HESSIAN_TOTAL = 2 ** 24;
export const GRADIENT_TOTAL = 2 ** 25;
export const GRADIENT_UNIT = 2 ** 27;

/** Eight pairs of columns, each with a slot for every two bands. */
export const PAIR_SLOTS = 8 * 256;

/** One addition serves two columns, by going to the slot of both their bands. `packed` is in the order of `rows`. */
export function addPairs(
  pairs: Float64Array,
  group: Int32Array,
  rows: Int32Array,
  packed: Float64Array,
): void {
  for (let i = 0; i < rows.length; i++) {
    const at = rows[i] << 1;
    const value = packed[i];
    const low = group[at];
    const high = group[at | 1];
    pairs[low & 255] += value;
    pairs[256 + ((low >> 8) & 255)] += value;
    pairs[512 + ((low >> 16) & 255)] += value;
    pairs[768 + (low >>> 24)] += value;
    pairs[1024 + (high & 255)] += value;
    pairs[1280 + ((high >> 8) & 255)] += value;
    pairs[1536 + ((high >> 16) & 255)] += value;
    pairs[1792 + (high >>> 24)] += value;
  }
}

/** Turns the sums of pairs into sixteen bands for each column, from slot `first` on, and empties them. */
export function partPairs(pairs: Float64Array, histogram: Float64Array, first: number): void {
  for (let pair = 0; pair < 8; pair++) {
    const from = pair << 8;
    const to = first + (pair << 5);
    for (let band = 0; band < 16; band++) {
      const column = from | band;
      const row = from | (band << 4);
      let down = 0;
      let across = 0;
      // Four terms at a time, so that few additions wait for the one before.
      for (let other = 0; other < 16; other += 4) {
        const above = column | (other << 4);
        const beside = row | other;
        down += pairs[above] + pairs[above | 16] + (pairs[above | 32] + pairs[above | 48]);
        across += pairs[beside] + pairs[beside | 1] + (pairs[beside | 2] + pairs[beside | 3]);
      }
      histogram[to + band] = down;
      histogram[to + 16 + band] = across;
    }
  }
  pairs.fill(0);
}

export function addBins(
  histogram: Float64Array,
  bins: Uint8Array,
  rows: Int32Array,
  packed: Float64Array,
): void {
  // The odd rows come first. Code compiled in the middle of a loop is thrown away on meeting lines not yet run.
  const odd = rows.length & 3;
  for (let i = 0; i < odd; i++) histogram[bins[rows[i]]] += packed[rows[i]];
  for (let i = odd; i < rows.length; i += 4) {
    const a = rows[i],
      b = rows[i + 1],
      c = rows[i + 2],
      d = rows[i + 3];
    const binA = bins[a],
      binB = bins[b],
      binC = bins[c],
      binD = bins[d];
    const sumA = packed[a],
      sumB = packed[b],
      sumC = packed[c],
      sumD = packed[d];
    histogram[binA] += sumA;
    histogram[binB] += sumB;
    histogram[binC] += sumC;
    histogram[binD] += sumD;
  }
}

export function subtract(from: Float64Array, part: Float64Array): void {
  for (let slot = 0; slot < from.length; slot++) from[slot] -= part[slot];
}
