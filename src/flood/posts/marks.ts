// People mark mistakes, not a random sample, so a mark says nothing of posts in general: a model fitted to marks
// learns that whatever looks like a flood is none. Even a post's nearest neighbours are too often right to move.
import type { Post } from '../../core/flood';
import { rowsWhere } from '../../core/rows';
import type { SparseRow } from '../../learn/sparse-logistic';
import { LIKELY_FLOOD, type RankedPost } from './ranked';
import type { RankReason } from './reason';
import { wordingOf } from './terms';

/** Posts with a lower cosine similarity share a subject, but not the reason why one of them was misjudged. */
const ALIKE_FROM = 0.5;

/** Finds the other posts that are worded like one, the most alike first. */
function neighbourFinder(rows: readonly SparseRow[]): (post: number) => number[] {
  const holders: [post: number, value: number][][] = [];
  rows.forEach(({ columns, values }, post) =>
    columns.forEach((column, i) => (holders[column] ??= []).push([post, values[i]])),
  );
  return (post) => {
    const cosines = new Float32Array(rows.length);
    rows[post].columns.forEach((column, i) => {
      for (const [other, value] of holders[column]) cosines[other] += value * rows[post].values[i];
    });
    return [...rowsWhere(rows.length, (other) => other !== post && cosines[other] > ALIKE_FROM)].sort(
      (a, b) => cosines[b] - cosines[a],
    );
  };
}

/**
 * A mark settles its own post and changes no other score, so a true one can only improve the ranking and the map.
 * Posts worded like it are pointed out for the user to check. `results` has one for each post, in the posts' order.
 */
export function applyMarks(posts: readonly Post[], results: readonly RankedPost[]): RankedPost[] {
  const marked = [...results];
  if (posts.every(({ mark }) => mark === undefined)) return marked;
  const neighboursOf = neighbourFinder(wordingOf(posts).words.rows);
  posts.forEach(({ mark }, post) => {
    if (mark === undefined) return;
    const alike = neighboursOf(post).filter(
      (other) => posts[other].mark === undefined && results[other].score >= LIKELY_FLOOD !== mark,
    );
    const reasons: RankReason[] = [{ kind: mark ? 'markedRight' : 'markedWrong', weight: 0 }];
    marked[post] = { post, score: Number(mark), reasons, alike };
    const doubt: RankReason = { kind: mark ? 'likeMarkedRight' : 'likeMarkedWrong', weight: 0 };
    for (const other of alike)
      marked[other] = { ...results[other], reasons: [doubt, ...results[other].reasons] };
  });
  return marked;
}
