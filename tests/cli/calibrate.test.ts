import { join } from 'node:path';
import { range } from 'd3';
import { expect, test } from 'vitest';
import { HOUR, isoTime } from '../../src/core/time';
import { lively, START, table } from '../measurements/logs';
import { folderWith, kazemichi } from './run';

const AIR = lively(96);
const timeOf = (hour: number) => isoTime(START + hour * HOUR);
const reference = (...ids: string[]) =>
  table(
    'time,station,pm25',
    ids.flatMap((id) => range(48).map((hour) => [timeOf(hour), id, AIR[hour]])),
  );
const FILES = {
  'sensors.csv': table(
    'time,sensor,pm25,no2',
    AIR.flatMap((air, hour) => [
      [timeOf(hour), 'high', 2 * air + 6, air],
      [timeOf(hour), 'low', air / 2, air],
    ]),
  ),
  'one.csv': reference('roof'),
  'two.csv': reference('roof', 'yard'),
};

function calibrate(...args: string[]) {
  const folder = folderWith(FILES);
  const paths = ['--traces', 'sensors.csv', ...args].map((arg) => (arg in FILES ? join(folder, arg) : arg));
  return kazemichi(['calibrate', ...paths]);
}

test('every row is kept and calibrated by its own sensor, and stays so when it is read again', () => {
  const { rows, stdout, stderr } = calibrate('--reference', 'one.csv');
  expect(rows).toHaveLength(192);
  for (const { time, pm25, no2, calibrated_for: calibrated } of rows) {
    const air = AIR[(Date.parse(time) - START) / HOUR];
    expect([+pm25, +no2, calibrated]).toEqual([expect.closeTo(air, 2), air, 'pm25']);
  }
  expect(stderr).toMatch(/high, PM2\.5\. Co-location: 0\.5 × PM2\.5 − 3/);
  expect(stderr).toMatch(/low, NO₂\. Nothing to calibrate it by/);
  expect(kazemichi(['convert', join(folderWith({ 'a.csv': stdout }), 'a.csv')]).stdout).toBe(stdout);
});

test('--fits lists each calibration, and a typed factor comes first', () => {
  const { rows } = calibrate(
    '--reference',
    'two.csv',
    '--station',
    'yard',
    '--factor',
    'NO2=1.5-2',
    '--fits',
  );
  expect(rows.map(({ sensor, pollutant, method, slope }) => [sensor, pollutant, method, +slope])).toEqual([
    ['high', 'pm25', 'colocation', 0.5],
    ['high', 'no2', 'factor', 1.5],
    ['low', 'pm25', 'colocation', 2],
    ['low', 'no2', 'factor', 1.5],
  ]);
});

test.each([
  [[], /Give a --reference/],
  [['--reference', 'two.csv'], /several stations: roof, yard.*--station/],
  [['--reference', 'one.csv', '--station', 'cellar'], /no station "cellar"/],
  [['--factor', 'pm25=-1'], /POLLUTANT=SLOPE/],
])('%j fails with its cause', (args, cause) => {
  const { status, stdout, stderr } = calibrate(...args);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(cause);
});
