// Small files in the layouts that were once misread or refused, with their right values.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readColumnsOf } from '../../src/formats';
import { readPlain } from './read';

const fixture = (name: string) => readFileSync(new URL(`fixtures/misread/${name}`, import.meta.url));
const plain = (name: string, options = {}) => readPlain({ [name]: fixture(name) }, options);
const saying = (words: string) => expect.stringContaining(words);
const starting = (time: string) => expect.stringMatching(new RegExp(`^${time}`));
const UTC = { zone: 'UTC' };

// prettier-ignore
test.each<[string, object, string[]?, object?]>([
  ['eea.csv', { station: 'BE0001 BE0001 BE0001', no2: '20 30 ·', time: starting('2023-01-15T00:00'), said: saying('1 value that "Validity" marks') }],
  ['uk-air.csv', { lat: '51.52 51.52 51.49 51.49', kind: 'roadside roadside general general', no2: '30 20 10 5', time: starting('2024-07-15T00:00') }],
  ['openair.csv', { station: 'MY1 MY1', no2: '30 20', time: starting('2023-07-15T00:00') }],
  ['purpleair-winter.csv', { temperature: '6.666667 5 3.333333', pm25: '42.3 44.3 45.3' }],
  ['tenths.csv', { temperature: '18.5 20.8 21.4', said: saying('0.1 °C') }],
  ['implausible.csv', { so2: '· · 1500', said: saying('2 spikes or impossible values were flagged') }],
  ['sentinel.csv', { pm25: '10 · · 12', said: saying('2 cells hold -999') }],
  ['stacked.csv', { temperature: '20.2 20.1', humidity: '23.4 23.5', pm25: '8 9' }],
  ['long-ids.csv', {
    sensor: ['101', '101', '101', '202', '202', '202'].map((end) => `352753000000${end}`).join(' '),
    record_no: '41415374 41415376 41415378 41415375 41415377 41415379',
  }],
  ['course.csv', { trace: 'course course course', course: '39.7 139.7 239.7' }, ['route']],
  ['board-temperature.csv', { bc: '8.5 4.6', 'PCB temp': '31 31' }, ['temperature'], UTC],
  ['raw-signal.csv', { 'NO2 gt': '113 · 114', said: saying('3 cells hold -200') }, ['o3', 'no2'], UTC],
  ['coarse-fraction.csv', { said: saying('no column was read as a pollutant') }, ['pm25', 'o3']],
  ['airnow-tech.csv', { time: '2019-08-15T05:00:00Z', no2: '3', pm25: '9.9', temperature: '21.1' }],
  ['airnow-embassy.csv', { station: 'Town Town', pm25: '15 9' }, [], UTC],
  ['trakpro.txt', { pm25: '12 13', time: starting('2025-04-03T10:00:01') }, [], { ...UTC, columns: { Aerosol: { role: 'pm25' } } }],
  ['openaq-v3.json', { no2: '11 12 13 14', time: starting('2025-09-01T00:00') }, ['trace']],
  ['fixed-site.csv', { station: 'North North', lat: '12.91 12.91' }],
  ['sensor-community.csv', { station: '1001 1001', time: starting('2024-07-15T00:00'), pm25: '10 12', pm10: '17 20', said: saying('low-cost') }],
  ['standard-time.csv', { time: '2024-07-15T08:00:00Z 2024-07-15T09:00:00Z' }],
  ['aqs.csv', { station: saying('06-037-1103 06-037-4008'), time: starting('2024-07-15T08:00'), pm25: '10 11 12 10 11' }],
  ['date-in-title.csv', { time: starting('2025-04-15T09:11:51'), ufp: '4625 4653' }, [], UTC],
  ['airbeam3-card.csv', { time: starting('2025-04-15T01:00:00'), pm25: '7 8', temperature: '23 23' }, ['station']],
  ['slow-jump.csv', { lat: '35.6812 35.6816 · 35.6824 35.6828 · 35.6832 35.6834', said: saying('flagged') }],
])('%s', async (name, expected, absent = [], options = {}) => {
  const columns = await plain(name, options);
  expect(columns).toMatchObject(expected);
  expect(absent.filter((heading) => heading in columns)).toEqual([]);
});

test.each([
  ['not-air.csv', 'no readings and no positions'],
  ['hours-across.csv', 'the hours of a day across its columns'],
  ['stations-across.csv', 'its stations across its columns'],
  ['trakpro.txt', '--column Aerosol=pm25'],
])('%s is refused with its cause', async (name, cause) => {
  await expect(plain(name, UTC)).rejects.toThrow(cause);
});

test('a row of dashes for units is no place to predict at', async () => {
  const source = { name: 'at.csv', data: fixture('units-row-at.csv') };
  const { columns } = await readColumnsOf(source, { time: 'time', lat: 'number' });
  expect([...columns.lat]).toEqual([35.6812, 35.6751, 35.6865]);
});
