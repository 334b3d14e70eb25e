import { greatest, range } from 'd3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random';
import { LIKELY_FLOOD, PostRanker } from '../../src/flood';
import { averagePrecision } from '../../src/flood/metrics';
import { rankPosts } from '../../src/flood/posts/rank';

const post = (title: string, more = {}) => ({ id: title, title, description: '', tags: [], ...more });

/** Openings, each with the chance that its photo shows a flood: so the rules are often right, and not always. */
const OPENINGS = [
  ['Flooded street', 0.85],
  ['Flooding', 0.7],
  ['Flood damage', 0.3],
  ['High river', 0.25],
  ['Sunset over the lake', 0.03],
] as const;

/** Albums of one to four posts that share their wording, and mostly their truth. Some have only the opening. */
function albums(seed: number) {
  const { uniform } = seededRandom(seed);
  const word = () =>
    range(6)
      .map(() => 'bcdghkmnqstvz'[Math.floor(13 * uniform())])
      .join('');
  return range(40).flatMap((album) => {
    const [opening, chance] = OPENINGS[album % OPENINGS.length];
    const title = uniform() < 0.3 ? opening : `${opening} ${word()} ${word()}`;
    const flood = uniform() < chance;
    return range(1 + Math.floor(4 * uniform())).map((i) =>
      post(title, { id: `${album}-${i}`, label: uniform() < 0.9 ? flood : !flood }),
    );
  });
}

const USERS = {
  'the worst mistake': () => true,
  'only false floods': (label: boolean) => !label,
  'only missed floods': (label: boolean) => label,
};

test.each(Object.keys(USERS))(
  'marking %s again and again mends one each time, and the ranking rises',
  (user) => {
    const property = fc.property(fc.nat(), (seed) => {
      let posts = albums(seed);
      const [mistakes, precisions]: number[][] = [[], []];
      for (let step = 0; step < 8; step++) {
        const ranked = rankPosts(posts, { run: 'fused' });
        const truthOf = (result) => posts[result.post].label;
        const wrong = ranked.filter((result) => result.score >= LIKELY_FLOOD !== truthOf(result));
        mistakes.push(wrong.length);
        precisions.push(averagePrecision(ranked.map(truthOf)));
        const seen = wrong.filter((result) => USERS[user](truthOf(result)));
        const worst = greatest(seen, (result) => Math.abs(result.score - truthOf(result)));
        if (!worst) break;
        posts = posts.with(worst.post, { ...posts[worst.post], mark: truthOf(worst) });
      }
      expect(mistakes).toEqual(mistakes.map((_, step) => mistakes[0] - step));
      expect(precisions).toEqual(precisions.toSorted((a, b) => a - b));
    });
    fc.assert(property, { seed: 1, numRuns: 10, endOnFailure: true });
  },
);

test('a mark points out the posts worded like it, and changes no other score', () => {
  const posts = ['Flooded pit Delph', 'Flooded pit Delph again', 'Flooded lane', 'Flooded town'].map(
    (title) => post(title),
  );
  const [before, after] = [posts, posts.with(0, { ...posts[0], mark: false })].map((list) =>
    rankPosts(list, { run: 'metadata' }).toSorted((a, b) => a.post - b.post),
  );
  expect(after[0]).toMatchObject({ score: 0, alike: [1] });
  expect(after[1].reasons[0].kind).toBe('likeMarkedWrong');
  expect(after[1].score).toBe(before[1].score);
  expect(after.slice(2)).toEqual(before.slice(2));
});

test('marks train other posts when most of their study is marked, and not when a few mistakes are', async () => {
  const marked = range(20).map((i) => post(`${i % 2 ? 'tulva' : 'kukka'} ${i}`, { mark: i % 2 === 1 }));
  const rank = (training) =>
    new PostRanker().rank([post('tulva vesi katu talo')], { run: 'metadata', training });
  expect((await rank(marked)).ranked[0].score).toBeGreaterThan(0.5);
  const few = await rank([...marked, ...range(30).map((i) => post(`sunset ${i}`))]);
  expect([few.ranked[0].score < 0.5, few.notes[0].code]).toEqual([true, 'floodRanking.fewMarks']);
});
