import { expect, test } from 'vitest';
import type { Place } from '../../src/core/streets';
import { buildGraph } from '../../src/streets/build-graph';
import { searchPlaces } from '../../src/streets/search/search';
import { placeLists } from '../../src/streets/search/sources';
import { encodeTile } from '../../src/streets/tiles/encode';
import { NO_TILE } from '../../src/streets/tiles/source';
import { at, street } from './town';

const place = (ja: string, en: string, kind: Place['kind'] = 'station', x = 0): Place => ({
  name: { en, ja },
  kind,
  ...at(x, 0),
});

const PLACES = [
  place('東京タワー', 'Tokyo Tower', 'landmark'),
  place('東京', 'Tōkyō'),
  place('東京', 'Tokyo', 'station', 200),
  place('新橋', 'Shimbashi'),
  place('霞ケ関', 'Kasumigaseki'),
  place('銀座一丁目', 'Ginza-itchōme'),
  place('大手町', 'Ōtemachi'),
  place('八丁堀', 'Hatchōbori'),
  place('Café de Paris', 'Café de Paris', 'landmark'),
];

const found = (query: string, lists = [PLACES]) =>
  searchPlaces(lists, query, at(0, 0)).map(({ name }) => name.ja);

test.each([
  ['東京', ['東京駅', 'TOUKYOU', 'とうきょう', 'ﾄｳｷｮｳ', 'ｔｏｋｙｏ', 'Tokyo Station', 'とうきょうえき']],
  ['東京タワー', ['東京たわー', 'tower tokyo']],
  ['新橋', ['shinbashi', 'sinbasi', 'しんばし', 'シンバシ']],
  ['霞ケ関', ['霞が関', '霞ヶ関', 'かすみがせき']],
  ['銀座一丁目', ['銀座1丁目', '銀座１丁目', 'ginza itchome', 'ぎんざいっちょうめ']],
  ['大手町', ['ootemachi', 'Ohtemachi', 'おおて']],
  ['八丁堀', ['はっちょうぼり', 'hacchobori']],
  ['Café de Paris', ['cafe de paris']],
])('%s is the first result for %j', (name, queries) => {
  expect(queries.map((query) => found(query)[0])).toEqual(queries.map(() => name));
});

test('a station comes once, and nothing matches punctuation or a pattern', () => {
  expect(found('tokyo')).toEqual(['東京', '東京タワー']);
  expect([found(' - '), found('.*'), found('大阪')]).toEqual([[], [], []]);
});

test('a station is where most of its platforms are', () => {
  const parts = [-440, 0, 60, 150].map((x) => place('東京', 'Tokyo', 'station', x));
  const results = searchPlaces([parts], '東京駅', at(-1000, 0));
  expect(results).toHaveLength(1);
  expect(Math.abs(results[0].metres - 1030)).toBeLessThan(35);
});

test('the branches of a chain come nearest first, each with its locality, and a famous place before a near one', () => {
  const branch = (x: number, languages = 2) => ({ ...place('珈琲', 'Coffee', 'landmark', x), languages });
  const places = [
    branch(2100, 9),
    branch(400),
    branch(200),
    branch(5000),
    place('上野', 'Ueno', 'station', 2000),
    place('本町', 'Honcho', 'district'),
  ];
  expect(
    searchPlaces([places], 'coffee', at(0, 0)).map(({ metres, locality }) => [
      Math.round(metres / 100),
      locality?.ja,
    ]),
  ).toEqual([
    [2, '本町'],
    [4, '本町'],
    [21, '上野駅'],
    [50, undefined],
  ]);
  const parks = [
    place('上野東公園', '', 'park', 500),
    { ...place('上野恩賜公園', '', 'park', 4000), languages: 15 },
  ];
  expect(found('上野公園', [parks])).toEqual(['上野恩賜公園', '上野東公園']);
});

test('the streets of a file can be found', async () => {
  const graph = buildGraph([
    street(
      [
        [0, 0],
        [3000, 0],
      ],
      { name: { en: 'Sakura-dori', ja: '桜通り' } },
    ),
  ]);
  expect(found('さくらどおり', await placeLists({ graph, places: [] }, at(0, 0)))).toEqual(['桜通り']);
});

test('searching an online map fetches the overview, and only looks at the detailed tiles that are kept', async () => {
  const poi = (name: string, kind: string) => ({ parts: [[9, 9]], properties: { name, class: kind } });
  const fetched = [];
  const tiles = {
    bounds: [139, 35, 140, 36],
    limit: 100,
    read: async ({ z }) => (fetched.push(z) === 1 ? encodeTile({ poi: [poi('桜', 'railway')] }) : NO_TILE),
    readKept: async ({ x, y }) =>
      x === 14552 && y === 6451 ? encodeTile({ poi: [poi('桜公園', 'park'), poi('桜前', 'bus')] }) : NO_TILE,
  };
  expect(found('桜', await placeLists({ tiles }, at(0, 0)))).toEqual(['桜', '桜公園']);
  expect(fetched).toEqual(Array(9).fill(12));
});
