import { join } from 'node:path';
import { range } from 'd3';
import { expect, test } from 'vitest';
import { folderWith, kazemichi } from './run';

const east = (metres: number): number => 139 + metres / 91_086;

/** Eight days along 1 km of one street, which reads 8 higher from 400 to 600 m. */
const WALKS = range(8).flatMap((day) =>
  range(0, 1000, 10).map((metres) => {
    const time = new Date(Date.UTC(2024, 3, 1 + day, 1, 0, metres)).toISOString();
    const pm25 =
      10 + 2 * day + Math.sin(metres * metres + day * day) + (metres >= 400 && metres < 600 ? 8 : 0);
    return `${time},walk${day},35.00005,${east(metres)},${pm25.toFixed(1)}`;
  }),
);

const STREET = {
  type: 'Feature',
  properties: { highway: 'residential', name: '=High Street' },
  geometry: {
    type: 'LineString',
    coordinates: [
      [east(0), 35],
      [east(1000), 35],
    ],
  },
};

const FILES = {
  'walks.csv': ['time,trace,lat,lon,pm25', ...WALKS].join('\n'),
  'track.csv': 'time,trace,lat,lon\n2024-04-01T01:00:00Z,a,35,139\n2024-04-01T01:05:00Z,a,35.001,139\n',
  'streets.geojson': JSON.stringify({ type: 'FeatureCollection', features: [STREET] }),
};

function segments(...args: string[]) {
  const folder = folderWith(FILES);
  return kazemichi(['segments', '--traces', ...args.map((arg) => (arg in FILES ? join(folder, arg) : arg))]);
}

test('segments gives each piece of a street its excess, and says what that is over', () => {
  const { rows, stderr } = segments('walks.csv', '--streets', 'streets.geojson');
  const at = (metres: number) => rows.find(({ lon }) => Math.abs(Number(lon) - east(metres)) < 26 / 91_086)!;
  expect(at(500)).toMatchObject({ name: "'=High Street", passes: '8', days: '8' });
  expect(Number(at(500).pm25_excess_low)).toBeGreaterThan(6.5);
  expect(Math.abs(Number(at(800).pm25_excess))).toBeLessThan(1);
  expect(stderr).toContain('each trace’s own level');
});

test('without streets it gives squares, and without a pollutant a reason', () => {
  const { features } = JSON.parse(segments('walks.csv', '--format', 'geojson').stdout);
  expect(features[0]).toMatchObject({ geometry: { type: 'Polygon' }, properties: { kind: 'cell', days: 8 } });
  expect(segments('track.csv')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no readings of a pollutant'),
  });
});
