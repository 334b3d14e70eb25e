import { expect, test, vi } from 'vitest';
import { PostRanker, WaterMapper } from '../../src/flood';
import { sceneOf, UTM } from './scenes';

const SIDE = 64;

/** Scenes named after the width of their lake, whose masks also call a strip of reeds water. */
function lakes(...widths: number[]) {
  const reader = {
    reflectance: vi.fn<(scene) => Promise<object>>(async ({ id }) =>
      sceneOf(SIDE, (x) => (x < id ? 'lake' : x < 56 ? 'grass' : 'reeds')),
    ),
    truth: async ({ id }) =>
      Uint8Array.from({ length: SIDE * SIDE }, (_, pixel) => Number(pixel % SIDE < id || pixel % SIDE >= 56)),
  };
  const grid = { width: SIDE, height: SIDE, placement: UTM };
  const scenes = widths.map((id) => ({ id, name: `lake-${id}`, grid, strokes: [], truth: new Blob() }));
  return { reader, scenes };
}

test('water in the earlier scene is permanent, and only the later scene has flooded areas', async () => {
  const { reader, scenes } = lakes(10, 30);
  scenes[1].earlier = scenes[0].name;
  const mapper = new WaterMapper(reader);
  const found = await mapper.mapAll({ scenes });
  expect(found.scenes['lake-30']).toMatchObject({ separated: true, pixels: 19 * SIDE });
  expect(found.areas.map(({ scene }) => scene)).toEqual(['lake-30']);
  await mapper.picture(scenes[1], { infrared: true });
  expect(reader.reflectance).toHaveBeenCalledTimes(2);
});

test('a mapper that keeps nothing still reads the earlier scene only once', async () => {
  const { reader, scenes } = lakes(10, 20, 30);
  const [before, ...later] = scenes;
  const mapper = new WaterMapper(reader, { revisits: false });
  for (const scene of later) await mapper.map(scene, { scenes: later, before });
  expect(reader.reflectance.mock.calls.map(([{ id }]) => id)).toEqual([10, 20, 30]);
});

test('a scene that is trained on is mapped by a model that did not see its mask', async () => {
  const { reader, scenes } = lakes(10, 20, 30);
  const [other, ...training] = scenes;
  const mapper = new WaterMapper(reader);
  const heldOut = await mapper.train({ scenes, training });
  expect(new Set(scenes.map(heldOut)).size).toBe(3);
  const iouOf = ({ overlap }) => overlap.both / overlap.either;
  expect(iouOf(await mapper.map(other, { scenes }))).toBeLessThan(0.6);
  expect(iouOf(await mapper.map(other, { scenes, training }))).toBeGreaterThan(0.9);
});

test('a mask that cannot be read is named, and its scene is mapped all the same', async () => {
  const { reader, scenes } = lakes(10);
  const mapper = new WaterMapper({ ...reader, truth: () => Promise.reject(new Error('cut short')) });
  const { pixels, maskFault } = await mapper.map(scenes[0], { scenes });
  expect([pixels, maskFault.params.detail]).toEqual([10 * SIDE, 'cut short']);
});

test('posts to train on are not ranked, and the labels of those ranked only score them', async () => {
  const post = (title: string, label: boolean) => ({ id: title, title, description: '', tags: [], label });
  const training = [1, 2, 3].flatMap((i) => [post(`zebra ${i}`, true), post(`kitten ${i}`, false)]);
  const { ranked, score } = await new PostRanker().rank([post('kitten', true), post('zebra', false)], {
    run: 'metadata',
    training,
  });
  expect(ranked.map(({ post: index }) => index)).toEqual([1, 0]);
  expect(score.mean).toBe(0.5);
});
