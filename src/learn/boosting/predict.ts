import { sigmoid } from '../sigmoid';
import { binColumn } from './bins';
import { MISSING_BIN, type BoostedTrees, type Features } from './model';

// Rows go down a tree 32 at a time, one in each bit of a word, so a split costs the same for all of them.
const BLOCK = 32;

interface Block {
  /** The rows that go right, for each split. */
  right: Int32Array;
  /** The nodes of the current tree that any row reaches, level by level: each one's slot, then its rows. */
  reach: Int32Array;
  /** The rows that turn right at each level, from the last one up. */
  turns: Int32Array;
  scores: Float64Array;
}

/** Sets `right[split]` to the block's rows that go right there, for each split that a column can make. */
function markSplits(right: Int32Array, bins: Uint8Array, start: number, lastBin: number): void {
  right.fill(0, 0, lastBin + 1);
  const count = Math.min(BLOCK, bins.length - start);
  for (let bit = 0; bit < count; bit++) right[bins[start + bit]] |= 1 << bit;
  const missing = right[MISSING_BIN];
  right[MISSING_BIN] = 0;
  for (let bin = lastBin, above = 0; bin >= 0; bin--) {
    const here = right[bin];
    right[bin] = above;
    right[256 + bin] = above | missing;
    above |= here;
  }
}

function scoreBlock({ depth, splits, leaves }: BoostedTrees, { right, reach, turns, scores }: Block): void {
  reach[0] = 1;
  reach[1] = -1;
  for (let tree = 0; tree < splits.length; tree += 1 << depth) {
    for (let level = 0, at = 0, next = 2; level < depth; level++) {
      let turned = 0;
      // Most nodes of a deep tree get none of a block's rows. Such a child is written and then overwritten.
      for (const end = next; at < end; at += 2) {
        const slot = reach[at];
        const rows = reach[at + 1];
        const going = rows & right[splits[(tree + slot) | 0]];
        reach[next] = slot << 1;
        reach[next + 1] = rows ^ going;
        next += +(rows !== going) << 1;
        reach[next] = (slot << 1) | 1;
        reach[next + 1] = going;
        next += +(going !== 0) << 1;
        turned |= going;
      }
      turns[depth - 1 - level] = turned;
    }
    // A row's turns spell its leaf. Four rows' leaves are put together at once, a byte each.
    const turn0 = turns[0],
      turn1 = turns[1],
      turn2 = turns[2],
      turn3 = turns[3],
      turn4 = turns[4],
      turn5 = turns[5],
      turn6 = turns[6],
      turn7 = turns[7];
    for (let bit = 0; bit < 8; bit++) {
      const four =
        ((turn0 >>> bit) & 0x01010101) |
        (((turn1 >>> bit) & 0x01010101) << 1) |
        (((turn2 >>> bit) & 0x01010101) << 2) |
        (((turn3 >>> bit) & 0x01010101) << 3) |
        (((turn4 >>> bit) & 0x01010101) << 4) |
        (((turn5 >>> bit) & 0x01010101) << 5) |
        (((turn6 >>> bit) & 0x01010101) << 6) |
        (((turn7 >>> bit) & 0x01010101) << 7);
      scores[bit] += leaves[tree | (four & 255)];
      scores[bit + 8] += leaves[tree | ((four >> 8) & 255)];
      scores[bit + 16] += leaves[tree | ((four >> 16) & 255)];
      scores[bit + 24] += leaves[tree | (four >>> 24)];
    }
  }
}

/** A value for each row; a probability where the loss is logistic. */
export function predictBoosting(model: BoostedTrees, features: Features): Float32Array {
  const predicted = new Float32Array(features[0]?.length ?? 0);
  const right = new Int32Array(features.length << 9);
  const scores = new Float64Array(BLOCK);
  const block = { right, reach: new Int32Array(4 << model.depth), turns: new Int32Array(8), scores };
  const used = model.edges.flatMap((edges, column) =>
    model.importance[column] > 0
      ? {
          bins: binColumn(features[column], edges),
          right: right.subarray(column << 9),
          lastBin: edges.length,
        }
      : [],
  );
  for (let start = 0; start < predicted.length; start += BLOCK) {
    for (const column of used) markSplits(column.right, column.bins, start, column.lastBin);
    scores.fill(model.base);
    scoreBlock(model, block);
    const count = Math.min(BLOCK, predicted.length - start);
    for (let bit = 0; bit < count; bit++) predicted[start + bit] = scores[bit];
  }
  return model.loss === 'logistic' ? predicted.map(sigmoid) : predicted;
}
