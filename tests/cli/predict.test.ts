import { join } from 'node:path';
import { expect, test } from 'vitest';
import { townFiles } from '../evaluation/town';
import { folderWith, kazemichi } from './run';

const AT = `time,lat,lon,kind
2024-05-03T09:00:00+09:00,34.69,135.5,general
2024-05-02T09:00:00+09:00,34.69,135.5,
2024-05-03T09:00:00+09:00,35.69,135.5,roadside
`;

function predict(at: string, ...more: string[]) {
  const folder = folderWith({ ...townFiles(), 'at.csv': at });
  const args = ['--stations', 'stations.csv', '--at', 'at.csv', ...more];
  return kazemichi(['predict', ...args.map((arg) => (arg.endsWith('.csv') ? join(folder, arg) : arg))]);
}

test('each query gets a row in order, with intervals and cautions, however the table was saved', () => {
  const { rows, stderr, stdout } = predict(AT);
  expect(rows.columns.join()).toBe('time,lat,lon,pm25,pm25_low,pm25_high,no2,no2_low,no2_high,cautions');
  expect(rows.map(({ time }) => time.slice(0, 13))).toEqual([
    '2024-05-03T00',
    '2024-05-02T00',
    '2024-05-03T00',
  ]);
  expect(Math.abs(+rows[0].pm25 - (20 + 8 * Math.sin(57 / 9)))).toBeLessThan(0.6);
  expect(rows.map(({ cautions }) => cautions)).toEqual(['', '', 'far']);
  expect(stderr).toContain('Far from any measurement');
  const saved = AT.replaceAll(',', ';').replace('time;lat;lon;kind', 'Places\nTime;Latitude;Longitude;Kind');
  expect(
    predict(saved.replaceAll(':00+09:00', '').replaceAll('T09', ' 09').replace('road', 'Road')).stdout,
  ).toBe(stdout);
});

test('traces leave the ambient air tied to the stations, and --as-sensor adds what walkers read above them', () => {
  const above = (...more) =>
    +predict(AT, '--traces', 'traces.csv', ...more).rows[0].pm25 - 20 - 8 * Math.sin(57 / 9);
  expect(Math.abs(above())).toBeLessThan(1);
  expect(Math.abs(above('--as-sensor') - 4)).toBeLessThan(1);
});

test('without stations, a gap is filled from the trace that it names', () => {
  const [header, ...lines] = townFiles()['traces.csv'].trim().split('\n');
  const raised = lines
    .map((line) => line.split(','))
    .map((cells) => cells.with(4, `${+cells[4] + (cells[1] === 'W3' ? 9 : 0)}`));
  const folder = folderWith({
    'traces.csv': [header, ...raised.toSpliced(200, 1)].join('\n'),
    'at.csv': [header, raised[200], raised[200].with(1, 'another')].join('\n'),
  });
  const args = ['--traces', join(folder, 'traces.csv'), '--at', join(folder, 'at.csv')];
  const [named, other] = kazemichi(['predict', '--as-sensor', ...args]).rows.map(({ pm25 }) =>
    Math.abs(+pm25 - +raised[200][4]),
  );
  expect([named < 1.5, other > 2]).toEqual([true, true]);
  expect(kazemichi(['predict', ...args]).stderr).toContain('on their own scale');
  expect(kazemichi(['evaluate', ...args.slice(0, 2)]).rows.map(({ model }) => model)).toContain('blend');
  expect(kazemichi(['predict', ...args.slice(2)]).stderr).toContain('Give --stations, --traces or --survey');
});

test('--now makes later hours forecasts', () => {
  const { rows } = predict(AT, '--now', '2024-05-03 06:00', '--model', 'kriging');
  expect(rows.slice(0, 2).map(({ cautions }) => cautions)).toEqual(['forecast', '']);
});

test.each([
  [AT.replace('34.69', 'north'), [], /line 2/i],
  [AT, ['--model', 'magic'], /Choose from/],
  [AT, ['--now', 'soon'], /soon/],
])('bad input %# fails with its cause', (at, more, cause) => {
  const { status, stdout, stderr } = predict(at, ...more);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(cause);
});

test('a row without a time gets the long-term mean, and a place far from everything gets no estimate', () => {
  const { rows, stderr } = predict('lat,lon\n34.69,135.5\n-33.87,151.21\n');
  expect(rows.map(({ time, cautions }) => [time, cautions])).toEqual([
    ['', ''],
    ['', 'far'],
  ]);
  expect(+rows[0].pm25_low < 20 && 20 < +rows[0].pm25_high).toBe(true);
  expect(rows[1].pm25).toBe('');
  expect(stderr).toMatch(/2 rows have no time[^]*1 row is over 50 km/);
  expect(predict('time,lat,lon\n2024-05-03T09:00Z,-33.87,151.21\n')).toMatchObject({ status: 1, stdout: '' });
});
