import { pairs, polygonContains, rollup } from 'd3';
import { describe, expect, test } from 'vitest';
import { JUNCTIONS } from '../../data/junctions';
import { TOKYO_STATIONS } from '../../data/stations';
import { STREETS } from '../../data/streets';
import { metresAlong } from '../../src/core/geo';
import { pointNamed, readCourse } from '../../src/demo/tokyo/course';
import { joinStreets } from '../../src/demo/tokyo/join';
import { tokyoRoutes } from '../../src/demo/tokyo/routes';
import { tokyoStreets } from '../../src/demo/tokyo/streets';
import { tokyoWater } from '../../src/demo/tokyo/water';
import { buildGraph } from '../../src/streets/build-graph';

const { lines, places } = tokyoStreets();
const walkable = lines.filter(({ foot }) => foot);
const stretches = walkable.flatMap((line) => pairs(line.points, (from, to) => ({ ...line, from, to })));
const arms = rollup(
  stretches.flatMap(({ from, to }) => [from, to]),
  (ends) => ends.length,
  String,
);
const repeated = (names) => names.filter((name, i) => names.indexOf(name) !== i);

describe('the network', () => {
  test('has 700 junctions, and every named one lies on a street', () => {
    expect([...arms.values()].filter((count) => count > 2).length).toBeGreaterThanOrEqual(700);
    expect(JUNCTIONS.filter(([name]) => !arms.has(String(pointNamed(name))))).toEqual([]);
  });

  test('is connected on foot, without its expressways', () => {
    expect(new Set(buildGraph(walkable).component.foot)).toEqual(new Set([1]));
    expect(lines.filter(({ foot }) => !foot).every(({ roadClass }) => roadClass === 'motorway')).toBe(true);
    expect(walkable.some(({ roadClass }) => roadClass === 'motorway')).toBe(false);
  });

  test('has no back street or path that leads nowhere', () => {
    const deadEnds = stretches.filter(({ from, to }) =>
      [from, to].some((end) => arms.get(String(end)) === 1),
    );
    expect(deadEnds.filter(({ roadClass }) => ['minor', 'path'].includes(roadClass))).toEqual([]);
  });

  test('names nothing twice, and every place in English, Japanese and kana', () => {
    for (const language of [0, 1]) {
      expect(repeated(JUNCTIONS.map((row) => row[language]))).toEqual([]);
      expect(repeated(STREETS.map((row) => row[language]))).toEqual([]);
    }
    expect(repeated(places.map(({ kind, name }) => `${kind} ${name.en}`))).toEqual([]);
    const wellNamed = ({ name, kana }) =>
      /^[ -~]+$/.test(name.en) && /^[^a-z]+$/.test(name.ja) && /^[ぁ-んー]+$/.test(kana);
    expect(places.filter((place) => !wellNamed(place))).toEqual([]);
  });

  test('has a junction wherever two streets cross at ground level', () => {
    const side = (a, b, point) =>
      Math.sign((b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]));
    const straddles = (a, b) => side(a.from, a.to, b.from) * side(a.from, a.to, b.to) < 0;
    const ground = stretches.filter(({ structure }) => !structure);
    const crossings = ground.flatMap((a) =>
      ground.filter((b) => straddles(a, b) && straddles(b, a)).map((b) => `${a.name.en} × ${b.name.en}`),
    );
    expect(crossings).toEqual([]);
  });

  test('crosses the Sumida only by its bridges', () => {
    const [, [sumida]] = tokyoWater();
    const wet = stretches.filter(({ from, to }) =>
      polygonContains(sumida, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]),
    );
    expect(
      wet.filter(({ structure }) => structure !== 'bridge').map(({ name, from }) => [name.en, from]),
    ).toEqual([]);
    expect(wet.length).toBeGreaterThanOrEqual(12);
  });
});

describe('joining streets', () => {
  const join = (...courses) =>
    joinStreets(courses.map(readCourse)).map((street) => street.map(({ point }) => point));
  const avenue = '35.68 139.75 > 35.68 139.77';

  test('adds the point where two cross, except on a bridge', () => {
    expect(join(avenue, '35.67 139.76 > 35.69 139.76').map((points) => points[1])).toEqual([
      [139.76, 35.68],
      [139.76, 35.68],
    ]);
    expect(join(avenue, '35.67 139.76 = 35.69 139.76').flat()).toHaveLength(4);
  });

  test('carries a street on to one that it stops just short of', () => {
    expect(join(avenue, '35.67 139.76 > 35.6798 139.76').map((points) => points[1])).toEqual([
      [139.76, 35.68],
      [139.76, 35.68],
    ]);
    expect(join(avenue, '35.67 139.76 > 35.679 139.76')[0]).toHaveLength(2);
  });

  test('refuses a misspelt junction', () => {
    expect(() => readCourse('Nihonbashi > Kyobasi')).toThrow('"Kyobasi"');
  });
});

test.each([
  [
    '1',
    5.8,
    ['Yotsuya 4-chome', 'Tomihisacho-nishi', 'Akebonobashi', 'Ichigaya-mitsuke', 'Iidabashi', 'Suidobashi'],
  ],
  ['2', 4.8, ['Nijubashimae', 'Otemon', 'Hirakawamon', 'Jimbocho', 'Sudacho', 'Nihonbashi']],
  [
    '3',
    5.1,
    ['Kayabacho', 'Hamacho-Nakanohashi', 'Higashi-Nihonbashi', 'Asakusabashi', 'Komagata', 'Kaminarimon'],
  ],
  ['4', 4.4, ['Nihonbashi', 'Ginza 4-chome', 'Shimbashi', 'Nishi-Shimbashi', 'Shiba Park']],
  ['5', 5, ['Sakuradamon', 'Otemon', 'Takebashi', 'Chidorigafuchi', 'Hanzomon', 'Miyakezaka']],
])('route %s runs %d km through its places in order', (id, kilometres, through) => {
  const { points } = tokyoRoutes(lines).find((route) => route.id === id);
  expect(Math.abs(metresAlong(points).at(-1) / 1000 - kilometres)).toBeLessThan(0.2);
  const order = through.map((name) => points.map(String).indexOf(String(pointNamed(name))));
  expect(order).not.toContain(-1);
  expect(order).toEqual(order.toSorted((a, b) => a - b));
});

test('every monitoring and railway station stands on dry land', () => {
  const water = tokyoWater();
  const inWater = ({ lat, lon }) =>
    water.some(
      ([shore, ...islands]) =>
        polygonContains(shore, [lon, lat]) && !islands.some((island) => polygonContains(island, [lon, lat])),
    );
  expect([...TOKYO_STATIONS, ...places.filter(({ kind }) => kind === 'station')].filter(inWater)).toEqual([]);
  expect(inWater({ lat: 35.55, lon: 139.9 })).toBe(true);
});
