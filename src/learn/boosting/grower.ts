import { shuffler } from 'd3';
import { seededRandom, type Random } from '../../core/random';
import { packGroups } from './bins';
import {
  bestSplit,
  GRADIENT_TOTAL,
  GRADIENT_UNIT,
  GROUP_SLOTS,
  HESSIAN_TOTAL,
  subtract,
  sumGroup,
  type SplitSearch,
} from './histogram';
import type { Slopes } from './loss';
import {
  MISSING_BIN,
  splitBin,
  splitColumn,
  splitsMissingRight,
  type BoostedTrees,
  type BoostingSettings,
} from './model';

/** The rows that reach a node: those that the tree learns from, and the rest. */
interface Node {
  slot: number;
  level: number;
  seen: Int32Array;
  unseen: Int32Array;
}

/** 1 for each bin that goes right. */
const sides = new Uint8Array(256);

/** Moves the rows that go left to the front, keeping their order, and counts them. */
function partition(rows: Int32Array, bins: Uint8Array, spare: Int32Array): number {
  let right = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    rows[(i - right) | 0] = row;
    spare[right] = row;
    right = (right + sides[bins[row]]) | 0;
  }
  rows.set(spare.subarray(0, right), rows.length - right);
  return rows.length - right;
}

function addTo(scores: Float64Array, rows: Int32Array, value: number): void {
  for (let i = 0; i < rows.length; i++) scores[rows[i]] += value;
}

/** Grows a model's trees one by one, depth first, keeping every training row's score up to date. */
export class Grower {
  readonly scores: Float64Array;
  readonly slopes: Slopes;
  private readonly groups: Int32Array[];
  private readonly random: Random;
  private readonly search: SplitSearch;
  private readonly rows: Int32Array;
  private readonly spare: Int32Array;
  private readonly packed: Float64Array;
  private readonly gathered: Float64Array;
  /** One for each level. */
  private readonly histograms: Float64Array[];
  private gainScale = 1;
  private firstSlot = 0;

  constructor(
    private readonly model: BoostedTrees,
    private readonly bins: Uint8Array[],
    private readonly settings: BoostingSettings,
  ) {
    const count = bins[0].length;
    this.scores = new Float64Array(count).fill(model.base);
    this.slopes = { gradient: new Float32Array(count), hessian: new Float32Array(count) };
    this.groups = packGroups(bins, count);
    this.random = seededRandom(settings.seed);
    this.rows = new Int32Array(count);
    this.spare = new Int32Array(count);
    this.packed = new Float64Array(count);
    this.gathered = new Float64Array(count);
    const slots = this.groups.length * GROUP_SLOTS;
    this.histograms = Array.from({ length: model.depth }, () => new Float64Array(slots));
    const lastBin = Uint8Array.from(model.edges, (edges) => edges.length);
    this.search = { columns: new Int32Array(), lastBin, penalty: 0, leastShare: 0 };
  }

  /** Fits a tree to `slopes`. */
  grow(tree: number): void {
    this.firstSlot = tree << this.model.depth;
    const columns = shuffler(this.random.uniform)([...this.bins.keys()]);
    const kept = Math.ceil(this.settings.columnShare * columns.length);
    this.search.columns = Int32Array.from(columns.slice(0, kept)).sort();
    const count = this.sampleRows();
    const seen = this.rows.subarray(0, count);
    this.pack(seen);
    this.sum(seen, this.histograms[0]);
    this.split({ slot: 1, level: 0, seen, unseen: this.rows.subarray(count) }, this.histograms[0]);
  }

  private sampleRows(): number {
    const { rows } = this;
    const bar = (this.settings.rowShare * 2 ** 24) | 0;
    // Xorshift, inline: a call for each row would cost as much as a level of the tree.
    let state = (this.random.uniform() * 2 ** 31) | 1;
    let seen = 0;
    for (let row = 0, last = rows.length - 1; row < rows.length; row++) {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      rows[seen] = row;
      rows[last - row + seen] = row;
      seen += +(state >>> 8 < bar);
    }
    return seen;
  }

  private pack(seen: Int32Array): void {
    const { packed } = this;
    const { gradient, hessian } = this.slopes;
    let gradients = 1e-30;
    let hessians = 1e-30;
    for (let i = 0; i < seen.length; i++) {
      gradients += Math.abs(gradient[seen[i]]);
      hessians += hessian[seen[i]];
    }
    const gradientScale = GRADIENT_TOTAL / gradients;
    const hessianScale = HESSIAN_TOTAL / hessians;
    for (let i = 0; i < seen.length; i++) {
      const row = seen[i];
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
      histogram.set(sumGroup(group, rows, gathered), index * GROUP_SLOTS);
    });
  }

  private canSplit({ level, seen }: Node): boolean {
    return level < this.model.depth && seen.length >= 2 * this.settings.leafRows;
  }

  private split(node: Node, histogram: Float64Array): void {
    if (!this.canSplit(node)) return this.settle(node);
    this.search.leastShare = (this.settings.leafRows - 0.5) / node.seen.length;
    const { split, gain } = bestSplit(histogram, this.search);
    if (!(gain > 0)) return this.settle(node);
    this.model.splits[this.firstSlot + node.slot] = split;
    this.model.importance[splitColumn(split)] += gain * this.gainScale;

    const [small, large] = this.children(node, split).sort((a, b) => a.seen.length - b.seen.length);
    // Only the smaller child is summed: the larger one's histogram is what remains of its parent's.
    const smallHistogram = this.histograms[small.level];
    if (this.canSplit(large)) {
      this.sum(small.seen, smallHistogram);
      subtract(histogram, smallHistogram);
    }
    this.split(small, smallHistogram);
    this.split(large, histogram);
  }

  private children({ slot, level, seen, unseen }: Node, split: number): Node[] {
    sides.fill(1).fill(0, 0, splitBin(split) + 1);
    sides[MISSING_BIN] = Number(splitsMissingRight(split));
    const bins = this.bins[splitColumn(split)];
    const seenLeft = partition(seen, bins, this.spare);
    const unseenLeft = partition(unseen, bins, this.spare);
    return [
      {
        slot: 2 * slot,
        level: level + 1,
        seen: seen.subarray(0, seenLeft),
        unseen: unseen.subarray(0, unseenLeft),
      },
      {
        slot: 2 * slot + 1,
        level: level + 1,
        seen: seen.subarray(seenLeft),
        unseen: unseen.subarray(unseenLeft),
      },
    ];
  }

  /** Makes a leaf, whose value comes from the exact slopes and not the rounded ones. */
  private settle({ slot, level, seen, unseen }: Node): void {
    const { gradient, hessian } = this.slopes;
    let pull = 0;
    let curvature = this.settings.penalty + 1e-9;
    for (let i = 0; i < seen.length; i++) {
      pull += gradient[seen[i]];
      curvature += hessian[seen[i]];
    }
    const value = Math.fround((this.settings.learningRate * pull) / curvature);
    const { depth, leaves } = this.model;
    leaves[this.firstSlot + (slot << (depth - level)) - (1 << depth)] = value;
    addTo(this.scores, seen, value);
    addTo(this.scores, unseen, value);
  }
}
