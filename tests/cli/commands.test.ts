import { range } from 'd3';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { townFiles } from '../evaluation/town';
import { folderWith, kazemichi } from './run';

const FILES = {
  ...townFiles(),
  'at.csv': 'time,lat,lon\n2024-05-03T00:00:00Z,34.69,135.5\n',
  'trips.csv': 'from_lat,from_lon,to_lat,to_lon\n35.702,139.7679,35.7147,139.7967\n',
  'stays.csv': 'start_min,duration_min\n540,480\n',
  'still.csv': `time,lat,lon\n${range(10, 50)
    .map((minute) => `2024-05-03T00:${minute}Z,34.69,135.5\n`)
    .join('')}`,
  'flood.json': JSON.stringify({
    properties: { simulated: true },
    geometry: {
      type: 'Polygon',
      coordinates: [
        [
          [0, 0],
          [1, 0],
          [1, 1],
          [0, 0],
        ],
      ],
    },
  }),
  'empty.csv': '',
  'wrong.csv': 'time,height\n2024-05-03T00:00:00Z,3\n',
  'folder.csv/.keep': '',
};

/** A file whose name starts with an asterisk is given as a simulated export. */
function run(line: string) {
  const words = line.split(' ');
  const marked = words
    .filter((word) => word.startsWith('*'))
    .map((word) => word.slice(1))
    .map((name) => [name, FILES[name].replaceAll('\n', ',TRUE\n').replace('TRUE', 'simulated')]);
  const folder = folderWith({ ...FILES, ...Object.fromEntries(marked) });
  return kazemichi(words.map((word) => (word.includes('.') ? join(folder, word.replace('*', '')) : word)));
}

test.each([
  'predict --model idw --stations *stations.csv --at at.csv',
  'predict --model idw --stations stations.csv --at *at.csv',
  'evaluate --report predictions --model idw --stations *stations.csv',
  'route --stations *stations.csv --at trips.csv',
  'route --flood flood.json --zone JST --time 2024-05-03T09:00 --at trips.csv',
  'stays --trace *still.csv',
  'activities --at *stays.csv',
])('%s marks every row as simulated', (line) => {
  expect(new Set(run(line).rows.map(({ simulated }) => simulated))).toEqual(new Set(['true']));
});

test('stays does not ask for a pollutant', () => {
  expect(run('stays --trace still.csv').stderr).not.toContain('pollutant');
});

test('the verdict on simulated readings says so', () => {
  expect(run('evaluate --stations *stations.csv').stderr).toMatch(/simulat.*PM2\.5/);
});

test.each([
  ['predict --stations stations.csv --at missing.csv', 'no such file'],
  ['predict --stations stations.csv --at empty.csv', 'the file is empty'],
  ['predict --stations stations.csv --at folder.csv', 'is a folder'],
  ['predict --stations stations.csv --at wrong.csv', 'no "lat" column'],
  ['evaluate --stations folder.csv', 'the folder is empty'],
  ['route --at trips.csv --flood missing.json', 'no such file'],
  ['flood-rank --at folder.csv', 'is a folder'],
  ['route --at trips.csv --streets missing.csv', 'no such file'],
])('%s fails in one line', (line, cause) => {
  const { status, stdout, stderr } = run(line);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
});
