/** One column for each input, all of one length. NaN is missing. */
export type Features = readonly Float32Array[];

export type Loss = 'squared' | 'logistic';

export interface BoostingSettings {
  /** `logistic` takes a target of 0 or 1. */
  loss: Loss;
  trees: number;
  /** From 1 to `MAX_DEPTH`. */
  depth: number;
  learningRate: number;
  /** About the fewest rows that a leaf may hold, among those that choose the splits. */
  leafRows: number;
  /** The L2 penalty on leaf values, in rows of mean weight. */
  penalty: number;
  /** The share of rows that choose each tree's splits; its leaf values come from all. */
  rowShare: number;
  /** The share of columns that each tree sees. */
  columnShare: number;
  seed: number;
}

export const MAX_DEPTH = 8;

export const DEFAULT_BOOSTING: BoostingSettings = {
  loss: 'squared',
  trees: 100,
  depth: 5,
  learningRate: 0.1,
  leafRows: 20,
  penalty: 1,
  rowShare: 1,
  columnShare: 1,
  seed: 1,
};

/** Bins run from 0 up to this one, which holds the missing values. */
export const MISSING_BIN = 255;

/**
 * A split as one integer: rows of `column` above `bin` go right, and missing ones as `missingRight` says.
 * A node that does not split holds `NO_SPLIT` and sends every row left.
 */
export const packSplit = (column: number, bin: number, missingRight: boolean): number =>
  (column << 9) | (Number(missingRight) << 8) | bin;
export const splitColumn = (split: number): number => split >> 9;
export const splitBin = (split: number): number => split & 255;
export const NO_SPLIT = packSplit(0, MISSING_BIN, false);

/** Writes 1 for each bin that a split sends right and 0 for the others, from `first` on. */
export function markSides(sides: Uint8Array, first: number, split: number): void {
  const firstRight = first + splitBin(split) + 1;
  sides.fill(0, first, firstRight).fill(1, firstRight, first + MISSING_BIN);
  sides[first + MISSING_BIN] = (split >> 8) & 1;
}

/** Each tree has 2^depth slots in `splits` (the root at 1, the children of n at 2n and 2n + 1) and in `leaves`. */
export interface BoostedTrees {
  loss: Loss;
  depth: number;
  base: number;
  /** The upper edges of each column's bins, but for the last bin's. */
  edges: Float32Array[];
  splits: Int32Array;
  leaves: Float32Array;
  /** Each column's share of the gain of all splits. */
  importance: Float32Array;
}
