// A Gaussian kernel sum by linear binning and separable convolution (Wand 1994), on a raster that exists only
// where something was added, so that its cost does not depend on how far apart the places are.

/** Cells along the side of a block. */
const BLOCK = 32;
const CELLS_PER_DEVIATION = 1.5;
const REACH = 4;
const PADDED = BLOCK + 1 + 2 * REACH;

/** Binning and reading each blur by a sixth of a cell squared, which the taps leave out. */
const TAPS = Float64Array.from({ length: 2 * REACH + 1 }, (_, tap) => {
  const variance = CELLS_PER_DEVIATION ** 2 - 1 / 3;
  return Math.exp(-((tap - REACH) ** 2) / (2 * variance)) / Math.sqrt(2 * Math.PI * variance);
});

/** A small integer, which is a fast key. It repeats only after thousands of kilometres. */
const keyOf = (blockX: number, blockY: number): number => (blockX << 15) ^ (blockY & 0x7fff);

const [padded, alongRows] = [new Float32Array(PADDED * PADDED), new Float32Array(PADDED * PADDED)];

/** All is added first, and then read. */
export class KernelSum {
  readonly cellMetres: number;
  private readonly binned = new Map<number, Float32Array>();
  /** One cell wider than a block, so that a reading needs only one. */
  private readonly smoothed = new Map<number, Float32Array | null>();

  constructor(deviationMetres: number) {
    this.cellMetres = deviationMetres / CELLS_PER_DEVIATION;
  }

  private bin(column: number, row: number, amount: number): void {
    const key = keyOf(column >> 5, row >> 5);
    let block = this.binned.get(key);
    if (!block) this.binned.set(key, (block = new Float32Array(BLOCK * BLOCK)));
    block[(row & 31) * BLOCK + (column & 31)] += amount;
  }

  add(x: number, y: number, amount: number): void {
    const column = Math.floor(x / this.cellMetres);
    const row = Math.floor(y / this.cellMetres);
    const across = x / this.cellMetres - column;
    const up = y / this.cellMetres - row;
    this.bin(column, row, amount * (1 - across) * (1 - up));
    this.bin(column + 1, row, amount * across * (1 - up));
    this.bin(column, row + 1, amount * (1 - across) * up);
    this.bin(column + 1, row + 1, amount * across * up);
  }

  private smooth(blockX: number, blockY: number): Float32Array | null {
    let any = false;
    padded.fill(0);
    for (let near = 0; near < 9; near++) {
      const [east, north] = [(near % 3) - 1, Math.floor(near / 3) - 1];
      const block = this.binned.get(keyOf(blockX + east, blockY + north));
      if (!block) continue;
      any = true;
      const [left, bottom] = [REACH + east * BLOCK, REACH + north * BLOCK];
      for (let row = Math.max(0, bottom); row < Math.min(PADDED, bottom + BLOCK); row++)
        for (let column = Math.max(0, left); column < Math.min(PADDED, left + BLOCK); column++)
          padded[row * PADDED + column] = block[(row - bottom) * BLOCK + column - left];
    }
    if (!any) return null;
    // Roads leave most cells empty, so each filled one is spread, and the rest cost nothing.
    alongRows.fill(0);
    for (let cell = 0; cell < padded.length; cell++) {
      if (!padded[cell]) continue;
      const column = cell % PADDED;
      for (let tap = Math.max(0, column - BLOCK); tap <= Math.min(2 * REACH, column); tap++)
        alongRows[cell - tap] += TAPS[tap] * padded[cell];
    }
    const values = new Float32Array((BLOCK + 1) ** 2);
    for (let row = 0; row < PADDED; row++) {
      for (let column = 0; column <= BLOCK; column++) {
        const value = alongRows[row * PADDED + column];
        for (let tap = Math.max(0, row - BLOCK); value && tap <= Math.min(2 * REACH, row); tap++)
          values[(row - tap) * (BLOCK + 1) + column] += TAPS[tap] * value;
      }
    }
    return values;
  }

  /** The amount for each square metre. */
  densityAt(x: number, y: number): number {
    const column = Math.floor(x / this.cellMetres);
    const row = Math.floor(y / this.cellMetres);
    const key = keyOf(column >> 5, row >> 5);
    let values = this.smoothed.get(key);
    if (values === undefined) this.smoothed.set(key, (values = this.smooth(column >> 5, row >> 5)));
    if (!values) return 0;
    const across = x / this.cellMetres - column;
    const at = (row & 31) * (BLOCK + 1) + (column & 31);
    const lower = values[at] + across * (values[at + 1] - values[at]);
    const upper = values[at + BLOCK + 1] + across * (values[at + BLOCK + 2] - values[at + BLOCK + 1]);
    return (lower + (y / this.cellMetres - row) * (upper - lower)) / (this.cellMetres * this.cellMetres);
  }

  /** Where lengths were added: 1 on an endless straight line of weight 1. */
  linesAt(x: number, y: number): number {
    return this.densityAt(x, y) * this.cellMetres * CELLS_PER_DEVIATION * Math.sqrt(2 * Math.PI);
  }
}
