import { join } from 'node:path';
import { range } from 'd3';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random';
import { DAY, isoTime, SECOND } from '../../src/core/time';
import { folderWith, kazemichi } from './run';

const MARKUP = "</title></style><img src=x onerror='alert(1)'>";
const START = Date.parse('2024-04-01T08:00+09:00');

/** Eight mornings north along one street of 1.7 km, which reads 20 more around 35.6875. */
function campaign(simulated = false) {
  const { normal } = seededRandom(3);
  const rows = range(8).flatMap((day) =>
    range(300).map((step) => {
      const pm25 = 10 + day + (Math.abs(step - 150) < 12 ? 20 : 0) + normal();
      const cells = [
        isoTime(START + day * DAY + 4 * step * SECOND),
        `w${day}`,
        MARKUP,
        35.68 + step / 20_000,
        139.76,
        pm25.toFixed(1),
      ];
      return [...cells, ...(simulated ? [true] : [])].join();
    }),
  );
  const street = {
    type: 'Feature',
    properties: { highway: 'residential', name: MARKUP },
    geometry: {
      type: 'LineString',
      coordinates: [
        [139.76, 35.679],
        [139.76, 35.696],
      ],
    },
  };
  const folder = folderWith({
    'walks.csv': [`time,trace,sensor,lat,lon,pm25${simulated ? ',simulated' : ''}`, ...rows].join('\n'),
    'streets.geojson': JSON.stringify({ type: 'FeatureCollection', features: [street] }),
  });
  return ['analyse', '--traces', join(folder, 'walks.csv'), '--streets', join(folder, 'streets.geojson')];
}

test('tables are in local time, follow the filters, and find the hot spot', () => {
  const given = campaign();
  const { rows } = kazemichi([
    ...given,
    '--report',
    'calendar',
    '--from',
    '2024-04-07',
    '--measure',
    'pm25_background',
  ]);
  expect(rows.map(({ day, weekday, mean }) => [day, weekday, Math.round(+mean)])).toEqual([
    ['2024-04-07', '7', 16],
    ['2024-04-08', '1', 17],
  ]);
  const spots = kazemichi([...given, '--report', 'hot-spots']).rows;
  expect(spots).toHaveLength(1);
  expect(Math.abs(+spots[0].lat - 35.6875)).toBeLessThan(0.0007);
});

test('a measure that is not there is refused, with those that are', () => {
  const { status, stderr, stdout } = kazemichi([...campaign(), '--measure', 'no2']);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/no2 is not among these traces.*pm25, aqi, pm25_excess/);
});

test("the report stands alone, marks what is simulated, and keeps users' text as text", () => {
  const { stdout } = kazemichi([
    ...campaign(true),
    '--report',
    'html',
    '--language',
    'ja',
    '--title',
    MARKUP,
  ]);
  const { document } = parseHTML(stdout);
  const texts = (selector: string) =>
    [...document.querySelectorAll(selector)].map(({ textContent }) => textContent.trim());
  expect(stdout).not.toMatch(/<(img|script|link)|href="[^#]|url\((?!#)|NaN|undefined/);
  expect(texts('h1')).toEqual([MARKUP]);
  expect(texts('svg text')).toContain(MARKUP);
  expect(texts('.findings li')[0]).toContain('8 日のうち 8 回');
  expect(texts('nav a')).toEqual(
    expect.arrayContaining(['ホットスポット', 'データとクリーニング', '校正', 'モデルの誤差', '方法']),
  );
  expect(new Set(texts('figure .source').map((source) => source.split(' · ')[0]))).toEqual(
    new Set(['模擬データ']),
  );
});
