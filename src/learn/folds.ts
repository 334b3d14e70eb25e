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
  // A group's rows mostly follow one another, so it is looked up once for each run of them.
  const startsRun = (row: number): boolean => !row || groups[row] !== groups[row - 1];
  const distinct = new Set<number>();
  for (let row = 0; row < groups.length; row++) if (startsRun(row)) distinct.add(groups[row]);
  const dealt = shuffler(seededRandom(seed).uniform)([...distinct].sort((a, b) => a - b));
  const foldOf = new Map(dealt.map((group, turn) => [group, turn % folds]));
  const fold = new Uint32Array(groups.length);
  for (let row = 0; row < fold.length; row++)
    fold[row] = startsRun(row) ? foldOf.get(groups[row])! : fold[row - 1];
  return fold;
}

/** Folds that never part the rows of a group. There are fewer than asked for where groups are fewer. */
export function groupedFolds(groups: ArrayLike<number>, folds: number, seed = 1): Fold[] {
  const foldOf = foldOfRows(groups, folds, seed);
  return Array.from({ length: folds }, (_, fold) => ({
    train: rowsWhere(groups.length, (row) => foldOf[row] !== fold),
    test: rowsWhere(groups.length, (row) => foldOf[row] === fold),
  })).filter(({ test }) => test.length);
}
