import type { Slopes } from './loss';
import { markSides, splitColumn, type BoostedTrees, type BoostingSettings } from './model';

/** Gives a tree's leaves their values, from the exact slopes of every training row, and keeps the rows' scores. */
export class Leaves {
  readonly scores: Float64Array;
  /** Row after row. */
  private readonly table: Uint8Array;
  private readonly leafOf: Uint8Array;
  private readonly sides: Uint8Array;
  private readonly columns: Int32Array;
  /** A gradient and a hessian for each leaf. */
  private readonly sums: Float64Array;

  constructor(
    private readonly model: BoostedTrees,
    bins: readonly Uint8Array[],
  ) {
    const [rows, width] = [bins[0].length, bins.length];
    this.scores = new Float64Array(rows).fill(model.base);
    this.leafOf = new Uint8Array(rows);
    this.sides = new Uint8Array(256 << model.depth);
    this.columns = new Int32Array(1 << model.depth);
    this.sums = new Float64Array(2 << model.depth);
    const table = (this.table = new Uint8Array(rows * width));
    bins.forEach((own, column) => {
      for (let row = 0; row < rows; row++) table[row * width + column] = own[row];
    });
  }

  settle(tree: number, slopes: Slopes, { learningRate, penalty }: BoostingSettings): void {
    const { depth, splits } = this.model;
    const leaves = this.model.leaves.subarray(tree << depth, (tree + 1) << depth);
    for (let slot = 1; slot < leaves.length; slot++) {
      const split = splits[(tree << depth) + slot];
      this.columns[slot] = splitColumn(split);
      markSides(this.sides, slot << 8, split);
    }
    this.route();
    this.sum(slopes);
    for (let leaf = 0; leaf < leaves.length; leaf++) {
      leaves[leaf] = (learningRate * this.sums[2 * leaf]) / (this.sums[2 * leaf + 1] + penalty + 1e-9);
    }
    this.score(leaves);
  }

  private route(): void {
    const { table, leafOf, sides, columns } = this;
    const width = this.model.edges.length;
    const count = columns.length;
    const last = leafOf.length - 1;
    // Four rows descend together, so that the processor has other work while one waits for memory.
    for (let rowA = 0; rowA <= last; rowA += 4) {
      const rowB = Math.min(rowA + 1, last),
        rowC = Math.min(rowA + 2, last),
        rowD = Math.min(rowA + 3, last);
      const atA = rowA * width,
        atB = rowB * width,
        atC = rowC * width,
        atD = rowD * width;
      let a = 1,
        b = 1,
        c = 1,
        d = 1;
      while (a < count) {
        a = (a << 1) | sides[(a << 8) | table[(atA + columns[a]) | 0]];
        b = (b << 1) | sides[(b << 8) | table[(atB + columns[b]) | 0]];
        c = (c << 1) | sides[(c << 8) | table[(atC + columns[c]) | 0]];
        d = (d << 1) | sides[(d << 8) | table[(atD + columns[d]) | 0]];
      }
      leafOf[rowA] = a - count;
      leafOf[rowB] = b - count;
      leafOf[rowC] = c - count;
      leafOf[rowD] = d - count;
    }
  }

  private sum({ gradient, hessian }: Slopes): void {
    const { leafOf, sums } = this;
    sums.fill(0);
    for (let row = 0; row < leafOf.length; row++) {
      const at = leafOf[row] << 1;
      sums[at] += gradient[row];
      sums[at | 1] += hessian[row];
    }
  }

  private score(leaves: Float32Array): void {
    const { leafOf, scores } = this;
    for (let row = 0; row < leafOf.length; row++) scores[row] += leaves[leafOf[row]];
  }
}
