import { shuffler } from 'd3';
import { seededRandom, type Random } from '../../core/random';
import { COARSE_BINS, GROUP_COLUMNS, packBands } from './bins';
import {
  addBins,
  addPairs,
  GRADIENT_TOTAL,
  GRADIENT_UNIT,
  HESSIAN_TOTAL,
  PAIR_SLOTS,
  partPairs,
  subtract,
} from './histogram';
import { partition } from './partition';
import { SplitSearch } from './split-search';
import type { Slopes } from './loss';
import {
  markSides,
  MISSING_BIN,
  NO_SPLIT,
  splitColumn,
  type BoostedTrees,
  type BoostingSettings,
} from './model';

interface Node {
  slot: number;
  level: number;
  rows: Int32Array;
}

/** Chooses the splits of a model's trees, one tree at a time and depth first. */
export class Grower {
  private readonly groups: Int32Array[];
  private readonly random: Random;
  private readonly search = new SplitSearch();
  private readonly pairs = new Float64Array(PAIR_SLOTS);
  private readonly fine = new Float64Array(256);
  private readonly sides = new Uint8Array(256);
  private readonly rows: Int32Array;
  private readonly spare: Int32Array;
  private readonly packed: Float64Array;
  private readonly gathered: Float64Array;
  /** One for each level. */
  private readonly histograms: Float64Array[];
  private columns: number[] = [];
  private gainScale = 1;
  private firstSlot = 0;

  constructor(
    private readonly model: BoostedTrees,
    private readonly bins: Uint8Array[],
    private readonly settings: BoostingSettings,
  ) {
    const count = bins[0].length;
    this.groups = packBands(bins, model.edges);
    this.random = seededRandom(settings.seed);
    this.rows = new Int32Array(count);
    this.spare = new Int32Array(count);
    this.packed = new Float64Array(count);
    this.gathered = new Float64Array(count);
    const slots = this.groups.length * GROUP_COLUMNS * COARSE_BINS;
    this.histograms = Array.from({ length: model.depth }, () => new Float64Array(slots));
  }

  grow(tree: number, slopes: Slopes): void {
    this.firstSlot = tree << this.model.depth;
    const columns = shuffler(this.random.uniform)([...this.bins.keys()]);
    const kept = Math.ceil(this.settings.columnShare * columns.length);
    this.columns = columns.slice(0, kept).sort((a, b) => a - b);
    const rows = this.sampleRows();
    this.pack(rows, slopes);
    this.sum(rows, this.histograms[0]);
    this.split({ slot: 1, level: 0, rows }, this.histograms[0]);
  }

  /** One row from each run of 1 / `rowShare` rows. */
  private sampleRows(): Int32Array {
    const rows = this.rows.subarray(0, Math.ceil(this.settings.rowShare * this.rows.length));
    const run = this.rows.length / rows.length;
    // Xorshift, inline: a call for each row would cost as much as a level of the tree.
    let state = (this.random.uniform() * 2 ** 31) | 1;
    for (let i = 0; i < rows.length; i++) {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      rows[i] = (i + (state >>> 16) / 65_536) * run;
    }
    return rows;
  }

  private pack(rows: Int32Array, { gradient, hessian }: Slopes): void {
    const { packed } = this;
    let gradients = 1e-30;
    let hessians = 1e-30;
    for (let i = 0; i < rows.length; i++) {
      gradients += Math.abs(gradient[rows[i]]);
      hessians += hessian[rows[i]];
    }
    const gradientScale = GRADIENT_TOTAL / gradients;
    const hessianScale = HESSIAN_TOTAL / hessians;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      const rounded = Math.floor(gradient[row] * gradientScale + 0.5);
      packed[row] = rounded * GRADIENT_UNIT + Math.ceil(hessian[row] * hessianScale);
    }
    this.search.penalty = this.settings.penalty * hessianScale;
    this.gainScale = hessianScale / gradientScale ** 2;
  }

  private sum(rows: Int32Array, histogram: Float64Array): void {
    const { packed, gathered } = this;
    for (let i = 0; i < rows.length; i++) gathered[i] = packed[rows[i]];
    this.groups.forEach((group, index) => {
      addPairs(this.pairs, group, rows, gathered);
      partPairs(this.pairs, histogram, index * GROUP_COLUMNS * COARSE_BINS);
    });
  }

  private canSplit({ level, rows }: Node): boolean {
    return level < this.model.depth && rows.length >= 2 * this.settings.leafRows;
  }

  private split(node: Node, histogram: Float64Array): void {
    const split = this.canSplit(node) ? this.bestSplit(node.rows, histogram) : NO_SPLIT;
    if (split === NO_SPLIT) return;
    this.model.splits[this.firstSlot + node.slot] = split;
    this.model.importance[splitColumn(split)] += this.search.gain() * this.gainScale;
    if (node.level + 1 === this.model.depth) return;

    const [small, large] = this.children(node, split);
    if (!this.canSplit(large)) return;
    // Only the smaller child is summed: the larger one's histogram is what remains of its parent's.
    const smallHistogram = this.histograms[small.level];
    this.sum(small.rows, smallHistogram);
    subtract(histogram, smallHistogram);
    this.split(small, smallHistogram);
    this.split(large, histogram);
  }

  /** Bands choose the column, and then that column's bins choose the threshold. */
  private bestSplit(rows: Int32Array, histogram: Float64Array): number {
    const { search, fine } = this;
    search.start(histogram.subarray(0, COARSE_BINS), (this.settings.leafRows - 0.5) / rows.length);
    for (const column of this.columns) {
      search.scan(
        column,
        histogram,
        column * COARSE_BINS,
        COARSE_BINS - 2,
        histogram[(column + 1) * COARSE_BINS - 1],
      );
    }
    if (search.split === NO_SPLIT) return NO_SPLIT;
    const column = splitColumn(search.split);
    const lastBin = this.model.edges[column].length;
    addBins(fine.fill(0), this.bins[column], rows, this.packed);
    search.forget();
    search.scan(column, fine, 0, lastBin, fine[MISSING_BIN]);
    return search.split;
  }

  /** The smaller one first. */
  private children({ slot, level, rows }: Node, split: number): Node[] {
    const { sides, spare } = this;
    markSides(sides, 0, split);
    const count = partition(rows, { bins: this.bins[splitColumn(split)], sides, spare });
    const left = { slot: 2 * slot, level: level + 1, rows: rows.subarray(0, count) };
    const right = { slot: 2 * slot + 1, level: level + 1, rows: rows.subarray(count) };
    return 2 * count < rows.length ? [left, right] : [right, left];
  }
}
