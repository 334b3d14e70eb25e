import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_FLOOD, restoreFlood } from '../../../src/core/flood';
import { Problem } from '../../../src/core/problem';
import { readPosts } from '../../../src/formats/flood/dirsm';
import { readFloodFiles } from '../../../src/formats/flood/import';
import { mergeFlood } from '../../../src/formats/flood/merge';
import { withoutRepeats } from '../../../src/formats/flood/repeats';
import { readReflectance } from '../../../src/formats/flood/scene';
import { readTruth } from '../../../src/formats/flood/truth';
import { storedValues, tiffOf, UTM } from '../../flood/scenes';

const postsOf = (...images: object[]) =>
  readPosts(JSON.stringify({ images }), 'posts.json', () => 'Asia/Tokyo');
const read = (files: Record<string, Uint8Array | string>) =>
  readFloodFiles(Object.entries(files).map(([name, content]) => ({ name, file: new Blob([content]) })));

test('a record becomes a post, with its HTML as text', () => {
  const [post] = postsOf({
    image_id: 7,
    title: 'Fish &amp; chips',
    description: '<b>Deep</b> <a href="x">water</a><br>here<script>alert(1)</script><img onerror="alert(2)">',
    user_tags: [' flood', null, 2019],
    date_taken: '2019-10-12 21:30:00.0',
    latitude: '35.5',
    longitude: 139,
    flood: 1,
  }).posts;
  expect(post).toEqual({
    id: '7',
    title: 'Fish & chips',
    description: 'Deep water\nhere',
    tags: ['flood', '2019'],
    time: Date.UTC(2019, 9, 12, 12, 30),
    lat: 35.5,
    lon: 139,
    label: true,
  });
});

test('what is missing stays missing, and an unreadable date is noted', () => {
  const { posts, notes } = postsOf({
    image_id: 'a',
    title: null,
    latitude: 0,
    longitude: 0,
    date_taken: 'soon',
  });
  expect(posts).toEqual([{ id: 'a', title: '', description: '', tags: [] }]);
  expect(notes).toHaveLength(1);
});

test('bad posts are refused by name', () => {
  expect(() => postsOf({ image_id: 1 }, { image_id: 2, latitude: 139 })).toThrow(/Post 2 .* latitude/);
  expect(() => postsOf({ image_id: 1 }, { image_id: '1' })).toThrow(/more than one/);
  expect(() => readPosts('{"images": [', 'cut.json')).toThrow('cut.json is not a list of posts');
});

test('any JSON gives posts or a problem', () => {
  const record = fc.dictionary(
    fc.constantFrom('image_id', 'title', 'user_tags', 'latitude', 'date_taken'),
    fc.jsonValue(),
  );
  const property = fc.property(fc.oneof(fc.jsonValue(), fc.array(record)), (json) => {
    try {
      return Array.isArray(readPosts(JSON.stringify(json), 'any.json').posts);
    } catch (error) {
      return error instanceof Problem;
    }
  });
  expect(fc.check(property, { seed: 1 }).counterexample).toBeNull();
});

test.each([
  UTM,
  { epsg: 4326, transform: [-0.78, 0.001, 0, 38.13, 0, -0.001] },
  { epsg: 3857, transform: [1000, 8, 6, 2000, 6, -8] },
  undefined,
])('a scene keeps its values and the placement %j', async (placement) => {
  const values = storedValues(8, (x) => (x < 4 ? 'lake' : 'grass'));
  const { scenes } = await read({ 'S2A_20191013T012651.tif': await tiffOf(8, values, placement) });
  expect(scenes[0].grid).toEqual({ width: 8, height: 8, placement });
  expect(scenes[0].time).toBe(Date.UTC(2019, 9, 13, 1, 26, 51));
  expect((await readReflectance(scenes[0])).nir).toEqual(
    new Int16Array(values.filter((_, i) => i % 4 === 3)),
  );
});

test('a scene in another projection is kept off the map, with a note', async () => {
  const { scenes, notes } = await read({
    'a.tif': await tiffOf(2, new Uint16Array(16), { ...UTM, epsg: 27700 }),
  });
  expect([scenes[0].grid.placement, notes[0].code]).toEqual([undefined, 'floodFiles.unknownProjection']);
});

test('files that are no scene are refused by name', async () => {
  await expect(read({ 'text.tif': 'hello' })).rejects.toThrow('text.tif could not be read');
  await expect(read({ 'rgb.tif': await tiffOf(2, new Uint8Array(12)) })).rejects.toThrow(
    'rgb.tif has 3 bands',
  );
  const whole = await tiffOf(
    32,
    storedValues(32, () => 'grass'),
  );
  const { scenes } = await read({ 'cut.tif': whole.slice(0, 2000) });
  await expect(readReflectance(scenes[0])).rejects.toThrow('cut could not be read');
});

test('masks and photos find their scenes and posts, and a mark outlives reading again', async () => {
  const files = {
    'Town_1_S2Hand.tif': await tiffOf(2, new Uint16Array(16).fill(500)),
    'Town_1_LabelHand.tif': await tiffOf(2, Uint8Array.of(0, 1, 255, 1)),
    'posts.json': '{"images": [{"image_id": "9"}]}',
    '9.jpg': 'photo',
    'stray.png': '',
  };
  const { evidence, notes } = mergeFlood(NO_FLOOD, await read(files));
  const [scene] = evidence.scenes;
  expect([...(await readTruth(scene, scene.truth))]).toEqual([0, 1, 255, 1]);
  expect(await evidence.posts[0].photo.text()).toBe('photo');
  expect(notes.at(-1).params).toEqual({ count: 1, file: 'stray.png' });
  const again = mergeFlood(
    { ...evidence, posts: [{ ...evidence.posts[0], mark: true }] },
    await read(files),
  ).evidence;
  expect([again.posts.length, again.posts[0].mark]).toEqual([1, true]);
});

test('another scene of the same name is kept beside the first, and takes the mask that came with it', async () => {
  const files = { 'image.tif': await tiffOf(2, new Uint16Array(16)) };
  const held = mergeFlood(NO_FLOOD, await read(files)).evidence;
  const { scenes } = mergeFlood(
    held,
    await withoutRepeats(
      await read({ 'image.tif': await tiffOf(2, new Uint16Array(16).fill(1)), 'image.png': 'mask' }),
      held.scenes,
    ),
  ).evidence;
  expect(scenes.map(({ name, truth }) => [name, Boolean(truth)])).toEqual([
    ['image', false],
    ['image (2)', true],
  ]);
});

test('a scene added again under any name counts once, keeps its strokes and takes a new mask', async () => {
  const file = await tiffOf(2, new Uint16Array(16));
  const add = async (held, files) => mergeFlood(held, await withoutRepeats(await read(files), held.scenes));
  const first = (await add(NO_FLOOD, { 'a.tif': file, 'a (1).tif': file })).evidence;
  const strokes = [{ water: true, radius: 1, points: [[0, 0]] }];
  const held = { ...first, scenes: first.scenes.map((scene) => ({ ...scene, strokes })) };
  const { evidence, notes } = await add(held, { 'copy.tif': file, 'copy.png': 'mask' });
  expect(evidence.scenes).toMatchObject([{ name: 'a', strokes, truth: expect.any(Blob) }]);
  expect(notes.map(({ code }) => code)).toContain('floodFiles.repeatedScene');
});

test('putting back what was removed keeps what was added since', () => {
  const removed = { scenes: [{ id: '1', name: 'a' }], posts: [{ id: 'old' }, { id: 'both', mark: true }] };
  const since = { scenes: [{ id: '2', name: 'a' }], posts: [{ id: 'both' }, { id: 'new' }] };
  expect(restoreFlood(since, removed)).toEqual({
    scenes: [...since.scenes, { id: '1', name: 'a (2)' }],
    posts: [...removed.posts, { id: 'new' }],
  });
});
