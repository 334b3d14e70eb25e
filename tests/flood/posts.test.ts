import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random';
import { DAY } from '../../src/core/time';
import { drawPhoto } from '../../src/demo/flood/photo';
import { isUnjudged } from '../../src/flood';
import { featuresOfPhotos } from '../../src/flood/posts/look';
import { rankPosts, scoreOf } from '../../src/flood/posts/rank';

const post = (title: string, more = {}) => ({ id: title, title, description: '', tags: [], ...more });
const judged = (title: string, more = {}) => rankPosts([post(title, more)], { run: 'metadata' })[0];
const scores = (posts, options = {}) =>
  rankPosts(posts, { run: 'metadata', ...options })
    .toSorted((a, b) => a.post - b.post)
    .map(({ score }) => score);

test.each([
  'Our street is flooded',
  'The river burst its banks',
  '駅前の道路が冠水',
  '床上浸水した家',
  'ＦＬＯＯＤＥＤ road',
])('"%s" shows a flood', (title) => expect(judged(title).score).toBeGreaterThan(0.5));

test.each([
  ['Stadium floodlights', 'otherSense'],
  ['A room flooded with light', 'otherSense'],
  ['Sunset over the lake', 'usualWater'],
  ['Cows on the flood plain', 'defence'],
  ['The road is not flooded', 'denied'],
  ['道路は冠水していません', 'denied'],
  ['洪水ハザードマップ', 'defence'],
  ['Flood damage', 'aftermath'],
  ['Plaque for the great flood', 'past'],
])('"%s" does not, and the reason is %s', (title, kind) => {
  const { score, reasons } = judged(title);
  expect(score).toBeLessThan(0.5);
  expect(reasons.map((reason) => reason.kind)).toContain(kind);
});

test('run-together tags are read, and a phrase does not span two tags', () => {
  expect(judged('', { tags: ['yorkfloods'] }).reasons[0].kind).toBe('flood');
  expect(judged('', { tags: ['stadiumfloodlights'] }).score).toBeLessThan(0.1);
  expect(judged('', { tags: ['flood', 'light'] }).reasons[0].kind).toBe('flood');
});

test('a silent post gains from related posts of the same days only', () => {
  const at = (day: number) => ({ time: day * DAY, tags: ['oxford', 'botley'] });
  const [during, later] = scores([post('a', at(1)), post('b', at(90)), post('Flooded street', at(1))]);
  expect(during).toBeGreaterThan(later);
});

test('labels teach a word that the rules do not know', () => {
  const labelled = Array.from({ length: 40 }, (_, i) =>
    post(`${i % 2 ? 'tulva' : 'kukka'} ${i}`, { label: i % 2 === 1 }),
  );
  const [flood, flower] = scores([post('tulva'), post('kukka'), ...labelled], { train: true });
  expect([flood > 0.8, flower < 0.2]).toEqual([true, true]);
});

test('training cannot score well on labels that mean nothing', () => {
  const { uniform } = seededRandom(3);
  const word = () => `w${Math.floor(600 * uniform())}`;
  const posts = Array.from({ length: 300 }, () =>
    post([word(), word(), word()].join(' '), { label: uniform() < 0.3 }),
  );
  expect(scoreOf(posts, rankPosts(posts, { run: 'metadata', train: true })).mean).toBeLessThan(0.45);
});

test('photos are not judged untrained, follow marks, learn from labels, and survive one that is damaged', async () => {
  const views = Array.from({ length: 36 }, (_, i) => ['flood', 'street', 'pond'][i % 3]);
  const posts = [...views, 'damaged'].map((view, i) => post('', { id: String(i), photo: new Blob([view]) }));
  const { looks, notes } = await featuresOfPhotos(posts, async (file, id) =>
    drawPhoto(await file.text(), Number(id)),
  );
  expect(notes).toHaveLength(1);
  const best = (list, train: boolean) =>
    rankPosts(list, { run: 'visual', looks, train })
      .slice(0, 12)
      .map((each) => views[each.post]);
  const untrained = rankPosts(posts, { run: 'visual', looks });
  expect(untrained.every(isUnjudged)).toBe(true);
  expect(new Set(untrained.slice(0, 36).map(({ score }) => score)).size).toBe(1);
  const marked = posts.map((each, i) => ({ ...each, mark: i < 6 ? views[i] === 'flood' : undefined }));
  // By chance, the two marked floods and three or four more would be among the first twelve.
  expect(best(marked, false).filter((view) => view === 'flood').length).toBeGreaterThan(6);
  expect(rankPosts(marked, { run: 'visual', looks }).filter(({ score }) => score >= 0.5)).toHaveLength(2);
  const pondsWanted = posts.map((each, i) => ({ ...each, label: i < 33 ? views[i] === 'pond' : undefined }));
  expect(best(pondsWanted, true)).toEqual(Array(12).fill('pond'));
});

test('any text gets a score from 0 to 1', () => {
  const posts = fc.array(
    fc.record({ title: fc.string({ unit: 'binary' }), label: fc.option(fc.boolean(), { nil: undefined }) }),
  );
  const property = fc.property(posts, (drafts) =>
    scores(
      drafts.map(({ title, label }) => post(title, { label })),
      { run: 'fused', train: true },
    ).every((score) => score >= 0 && score <= 1),
  );
  expect(fc.check(property, { seed: 1, numRuns: 15 }).counterexample).toBeNull();
});
