import { expect, test } from 'vitest';
import { read, zip } from './read';

const walk = (day: string, place: string) =>
  `time,lat,lon,pm25\n${day}T12:00:00Z,${place},4\n${day}T12:01:00Z,${place},5\n`;
const toronto = walk('2024-04-13', '43.65,-79.38');
const yerevan = walk('2025-12-10', '40.18,44.5');

test('AEROS readings without their station list do not join a study on another clock', async () => {
  const into = await read(walk('2025-04-01', '45.77,14.36'));
  const aeros = zip({ 'a.csv': '測定局コード,日付,時,PM2.5(μg/m3)\n27104010,2025/04/01,01,9\n' });
  expect(await read({ 'aeros.zip': aeros }, { into, onlyIfNear: true })).toMatchObject({
    merged: false,
    zone: 'Asia/Tokyo',
  });
});

test('walks on two clocks are parted, unless they are to stay together', async () => {
  const files = { 'toronto.csv': toronto, 'yerevan.csv': yerevan };
  const parted = await read(files, { oneClock: true });
  expect([parted.zone, parted.deferred, parted.lines.length]).toEqual([
    'America/Toronto',
    ['yerevan.csv'],
    2,
  ]);
  expect((await read(files)).lines).toHaveLength(4);
});

test("files on the open study's clock join it, whichever comes first", async () => {
  const into = await read(walk('2025-12-09', '40.18,44.5'));
  const files = { 'toronto.csv': toronto, 'yerevan.csv': yerevan };
  expect(await read(files, { into, onlyIfNear: true, oneClock: true })).toMatchObject({
    merged: true,
    deferred: ['toronto.csv'],
  });
});

test('a log without positions goes with the track of its time', async () => {
  const files = {
    'toronto.csv': toronto,
    'log.csv': 'time,no2\n2025-12-10 16:00:30,7\n',
    'gps.csv': yerevan,
  };
  expect((await read(files, { oneClock: true })).deferred).toEqual(['log.csv', 'gps.csv']);
});
