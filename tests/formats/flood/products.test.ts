import { expect, test } from 'vitest';
import { SCALINGS, WaterMapper } from '../../../src/flood';
import { sceneReader } from '../../../src/formats';
import { findBands } from '../../../src/formats/flood/band-order';
import { readFloodFiles } from '../../../src/formats/flood/import';
import { statedScaling } from '../../../src/formats/flood/product';
import { readReflectance } from '../../../src/formats/flood/scene';
import { storedValues, tiffOf, UTM, type CoverAt } from '../../flood/scenes';

const names = (list: string) => list.split(' ');
const unnamed = (count: number) => Array(count).fill('');

test.each<[string, string[], number[], string]>([
  ['a', names('Red Green Blue NIR'), [3, 2, 1, 4], 'named'],
  ['a', names('B02 B03 B04 B8A B08'), [1, 2, 3, 5], 'named'],
  ['a', names('B2 B3 B4 B8'), [1, 2, 3, 4], 'named'],
  ['a', names('B2 B3 B4 B5 B6 B7 B8 B11 B12'), [1, 2, 3, 7], 'named'],
  ['a', names('B1 B2 B3 B4 B5 B6 B7 B8 B9 B10 B11'), [2, 3, 4, 5], 'named'],
  ['LC09_L1TP_107035', names('B2 B3 B4 B5 B8'), [1, 2, 3, 4], 'named'],
  ['a', names('B1 B2 B3 B4 B5 B6_VCID_1 B6_VCID_2 B7 B8'), [1, 2, 3, 4], 'named'],
  ['a', names('SR_B1 SR_B2 SR_B3 SR_B4 SR_B5'), [2, 3, 4, 5], 'named'],
  ['a', names('SR_B1 SR_B2 SR_B3 SR_B4 SR_B5 SR_B7'), [1, 2, 3, 4], 'named'],
  ['a', names('B2 B3 B4 B5 B8'), [1, 2, 3, 5], 'guess'],
  ['a', unnamed(13), [2, 3, 4, 8], 'usual'],
  ['LC08_L1TP_107035', unnamed(8), [2, 3, 4, 5], 'usual'],
  ['20230101_3B_AnalyticMS_SR_8b', unnamed(8), [2, 4, 6, 8], 'usual'],
  ['a', unnamed(8), [2, 4, 6, 8], 'guess'],
  ['a', unnamed(11), [2, 3, 4, 5], 'guess'],
])('in %s with %j the bands are %j (%s)', (name, bandNames, numbers, basis) => {
  const found = findBands({ name, bandNames });
  expect([Object.values(found.bands).map((band) => band + 1), found.basis]).toEqual([numbers, basis]);
});

test.each([
  [{ metadata: { BOA_ADD_OFFSET: '-1000' } }, SCALINGS.sentinel],
  [{ metadata: { PROCESSING_BASELINE: '05.09' } }, SCALINGS.sentinel],
  [{ metadata: { PROCESSING_BASELINE: '02.08' } }, SCALINGS.tenThousandths],
  [{ metadata: { LANDSAT_PRODUCT_ID: 'LC08_L1TP_107035' } }, SCALINGS.landsatLevel1],
  [{ bandNames: unnamed(11) }, SCALINGS.landsatLevel1],
  [{ name: 'LC08_L2SP_107035' }, SCALINGS.landsat],
  [{ name: 'HLS.L30.T54SUE' }, SCALINGS.tenThousandths],
  [{ name: 'S2A_20230101' }, undefined],
])('%j states the scaling %j', (labels, scaling) =>
  expect(statedScaling({ name: 'a', bandNames: [], ...labels })).toEqual(scaling),
);

const SIDE = 32;
const HAZE = [900, 530, 260, 100];
const muddy: CoverAt = (x) => (x < 12 ? 'mud' : 'soil');

/** Seen through the air, so that nothing is black. Thirteen bands are Sentinel-2's, with its black cirrus band. */
async function hazyScene(name: string, coverAt: CoverAt, offset: number, order = [0, 1, 2, 3]) {
  const four = storedValues(SIDE, coverAt);
  const values = Uint16Array.from({ length: SIDE * SIDE * order.length }, (_, i) => {
    const band = order[i % order.length];
    return offset + (band < 0 ? 12 : four[4 * Math.floor(i / order.length) + band] + HAZE[band]);
  });
  const file = new Blob([await tiffOf(SIDE, values, UTM)]);
  return (await readFloodFiles([{ name: `${name}.tif`, file }])).scenes[0];
}

test.each([0, 1000])(
  'an offset of %i is told by the name, the cirrus band or green leaves',
  async (offset) => {
    const scenes = [
      await hazyScene(`S2B_MSIL1C_20230101T012651_N0${offset ? 509 : 208}_R074`, muddy, offset),
      await hazyScene('a', muddy, offset, [0, 0, 1, 2, 2, 3, 3, 3, 3, 3, -1, 3, 3]),
      await hazyScene('a', (x) => (x < 12 ? 'mud' : 'grass'), offset),
    ];
    for (const scene of scenes)
      expect((await readReflectance(scene)).scaling).toEqual(
        offset ? SCALINGS.sentinel : SCALINGS.tenThousandths,
      );
  },
);

test('an offset that the name promises is not taken off twice', async () => {
  const scene = await hazyScene('S2B_MSIL2A_20230101T012651_N0509_R074', () => 'lake', 0);
  expect((await readReflectance(scene)).scaling).toEqual(SCALINGS.tenThousandths);
});

test('a scene that cannot tell is asked about and gives no water until the answer; the others go on', async () => {
  const scenes = [
    await hazyScene('bright', muddy, 1000),
    await hazyScene('stack', () => 'lake', 0, [0, 0, 1, 1, 2, 2, 3, 3]),
    await hazyScene('plain', () => 'lake', 0),
  ];
  const mapper = new WaterMapper(sceneReader());
  const asking = await mapper.mapAll({ scenes });
  expect(asking.questions).toMatchObject([
    { scene: 'bright', about: 'offset' },
    { scene: 'stack', about: 'bands' },
  ]);
  expect(Object.keys(asking.scenes)).toEqual(['plain']);
  const answered = await mapper.mapAll({
    scenes: [
      { ...scenes[0], scaling: SCALINGS.sentinel },
      { ...scenes[1], bandsUnsure: undefined },
    ],
  });
  expect(answered).toMatchObject({
    questions: [],
    scenes: { bright: { pixels: 12 * SIDE }, stack: { pixels: SIDE * SIDE } },
  });
});
