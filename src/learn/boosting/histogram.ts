import { GROUP_COLUMNS } from './bins';
import { MISSING_BIN, packSplit } from './model';

// A row's gradient and hessian are rounded to integers and held in one double, the gradient in its upper
// bits. One exact addition then updates both, which halves the work of a histogram.
export const HESSIAN_TOTAL = 2 ** 24;
export const GRADIENT_TOTAL = 2 ** 25;
export const GRADIENT_UNIT = 2 ** 27;
const ROUNDER = 1.5 * 2 ** 52 * GRADIENT_UNIT;

/** Adding and taking away a huge number rounds the hessian off. */
const gradientPart = (sum: number): number => sum + ROUNDER - ROUNDER;

export const GROUP_SLOTS = GROUP_COLUMNS * 256;

// The compiler drops the bounds checks on a constant array, and this one fits in the nearest cache.
const sums = new Float64Array(GROUP_SLOTS);

/** The histograms of a group's columns over some rows. The result is overwritten by the next call. */
export function sumGroup(group: Int32Array, rows: Int32Array, packed: Float64Array): Float64Array {
  sums.fill(0);
  for (let i = 0; i < rows.length; i++) {
    const at = rows[i] << 1;
    const value = packed[i];
    const low = group[at];
    const high = group[at | 1];
    sums[low & 255] += value;
    sums[256 + ((low >> 8) & 255)] += value;
    sums[512 + ((low >> 16) & 255)] += value;
    sums[768 + (low >>> 24)] += value;
    sums[1024 + (high & 255)] += value;
    sums[1280 + ((high >> 8) & 255)] += value;
    sums[1536 + ((high >> 16) & 255)] += value;
    sums[1792 + (high >>> 24)] += value;
  }
  return sums;
}

export function subtract(from: Float64Array, part: Float64Array): void {
  for (let slot = 0; slot < from.length; slot++) from[slot] -= part[slot];
}

export interface SplitSearch {
  columns: Int32Array;
  /** The last bin of known values in each column. */
  lastBin: Uint8Array;
  /** In rounded hessians. */
  penalty: number;
  /** The least share of the node's hessian that a side may hold. */
  leastShare: number;
}

export interface Split {
  split: number;
  /** In rounded gradients and hessians; 0 where no split helps. */
  gain: number;
}

export function bestSplit(histogram: Float64Array, search: SplitSearch): Split {
  const { columns, lastBin, penalty } = search;
  let total = 0;
  for (let bin = 0; bin < 256; bin++) total += histogram[bin];
  const gradient = gradientPart(total);
  const hessian = total - gradient + 2 * penalty;
  const least = Math.max(0.5, search.leastShare * (total - gradient)) + penalty;
  const most = hessian - least;
  const unsplit = (gradient * gradient) / (hessian - penalty);
  let best = unsplit * (1 + 1e-9);
  let split = -1;
  for (let i = 0; i < columns.length; i++) {
    const column = columns[i];
    const first = column << 8;
    const last = first + lastBin[column];
    const missing = histogram[first + MISSING_BIN];
    for (let pass = missing === 0 ? 1 : 0; pass < 2; pass++) {
      let left = pass === 0 ? missing : 0;
      for (let slot = first; slot <= last; slot++) {
        left += histogram[slot];
        const leftGradient = gradientPart(left);
        const leftHessian = left - leftGradient + penalty;
        const rightGradient = gradient - leftGradient;
        const rightHessian = hessian - leftHessian;
        const score =
          leftGradient * leftGradient * rightHessian + rightGradient * rightGradient * leftHessian;
        if (score > best * leftHessian * rightHessian && leftHessian >= least && leftHessian <= most) {
          best = (score / (leftHessian * rightHessian)) * (1 + 1e-12);
          // Where training saw nothing missing, a missing value follows the majority.
          const missingRight = missing === 0 ? rightHessian > leftHessian : pass === 1;
          split = packSplit(column, slot - first, missingRight);
        }
      }
    }
  }
  return { split, gain: split < 0 ? 0 : (best - unsplit) / GRADIENT_UNIT ** 2 };
}
