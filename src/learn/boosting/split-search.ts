import { GRADIENT_UNIT } from './histogram';
import { NO_SPLIT, packSplit } from './model';

/** Adding this to a packed sum and taking it away again rounds the hessian off. */
const ROUNDER = 1.5 * 2 ** 52 * GRADIENT_UNIT;

/** Keeps the best split of one node among the histograms that it is shown. Its units are the packed ones. */
export class SplitSearch {
  penalty = 0;
  split = NO_SPLIT;
  private gradient = 0;
  private hessian = 0;
  private leastHessian = 0;
  private unsplit = 0;
  private best = 0;

  /** From any one column's sums, and the least share of the node that a side may hold. */
  start(sums: Float64Array, leastShare: number): void {
    let total = 0;
    for (let slot = 0; slot < sums.length; slot++) total += sums[slot];
    this.gradient = total + ROUNDER - ROUNDER;
    this.hessian = total - this.gradient;
    this.leastHessian = Math.max(0.5, leastShare * this.hessian);
    this.unsplit = this.gradient ** 2 / (this.hessian + this.penalty);
    this.forget();
  }

  forget(): void {
    this.best = this.unsplit * (1 + 1e-9);
    this.split = NO_SPLIT;
  }

  gain(): number {
    return (this.best - this.unsplit) / GRADIENT_UNIT ** 2;
  }

  /** Tries a threshold after each of a column's bins, whose sums start at `first`. */
  scan(column: number, sums: Float64Array, first: number, lastBin: number, missing: number): void {
    const { gradient, penalty } = this;
    const hessian = this.hessian + 2 * penalty;
    const least = this.leastHessian + penalty;
    const rounder = ROUNDER;
    let { best } = this;
    // Missing values are tried on the left, where there are any, and then on the right.
    for (let pass = missing === 0 ? 1 : 0; pass < 2; pass++) {
      let left = pass === 0 ? missing : 0;
      for (let bin = 0; bin <= lastBin; bin++) {
        left += sums[first + bin];
        const leftGradient = left + rounder - rounder;
        const leftHessian = left - leftGradient + penalty;
        const rightGradient = gradient - leftGradient;
        const rightHessian = hessian - leftHessian;
        const score =
          leftGradient * leftGradient * rightHessian + rightGradient * rightGradient * leftHessian;
        if (score > best * leftHessian * rightHessian && leftHessian >= least && rightHessian >= least) {
          best = (score / (leftHessian * rightHessian)) * (1 + 1e-12);
          // Where training saw nothing missing, a missing value follows the majority.
          this.split = packSplit(column, bin, missing === 0 ? rightHessian > leftHessian : pass === 1);
        }
      }
    }
    this.best = best;
  }
}
