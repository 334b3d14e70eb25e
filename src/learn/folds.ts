// Grouped k-fold cross-validation.
import { shuffler } from 'd3';
import { seededRandom } from '../core/random';
import { rowsWhere } from '../core/rows';

interface Fold {
  train: Uint32Array;
  test: Uint32Array;
}

/** Each row's fold. Whole groups are shuffled and dealt out in turn, whatever the order of the rows. */
export function foldOfRows(groups: ArrayLike<number>, folds: number, seed = 1): Uint32Array {
  const distinct = new Set<number>();
  for (let row = 0; row < groups.length; row++) distinct.add(groups[row]);
  const dealt = shuffler(seededRandom(seed).uniform)([...distinct].sort((a, b) => a - b));
  const foldOf = new Map(dealt.map((group, turn) => [group, turn % folds]));
  return new Uint32Array(groups.length).map((_, row) => foldOf.get(groups[row])!);
}

/** Folds that never part the rows of a group. There are fewer than asked for where groups are fewer. */
export function groupedFolds(groups: ArrayLike<number>, folds: number, seed = 1): Fold[] {
  const foldOf = foldOfRows(groups, folds, seed);
  return Array.from({ length: folds }, (_, fold) => ({
    train: rowsWhere(groups.length, (row) => foldOf[row] !== fold),
    test: rowsWhere(groups.length, (row) => foldOf[row] === fold),
  })).filter(({ test }) => test.length);
}
