import { join } from 'node:path';
import { expect, test } from 'vitest';
import { townFiles } from '../evaluation/town';
import { folderWith, kazemichi } from './run';

function evaluate(args, extraFiles = {}) {
  const folder = folderWith({ ...townFiles(), ...extraFiles });
  const paths = args.map((arg) => (arg.endsWith('.csv') ? join(folder, arg) : arg));
  return kazemichi(['evaluate', '--stations', join(folder, 'stations.csv'), ...paths]);
}

test('without traces it holds out stations, and scores every model on each pollutant and AQI', () => {
  const { rows, stderr } = evaluate(['--model', 'idw/distancePower=4']);
  expect(rows.columns.slice(0, 5)).toEqual(['model', 'pollutant', 'smape', 'rmse', 'mae']);
  expect(rows).toHaveLength(7 * 3);
  expect(rows.every(({ held_out, count }) => held_out === 'stations' && count === '1152')).toBe(true);
  expect(stderr).toContain('PM2.5 between stations well');
});

test('exported predictions, saved again by a spreadsheet, score as their model did', () => {
  const { stdout } = evaluate(['--traces', 'traces.csv', '--report', 'predictions', '--model', 'nearest']);
  const [header, ...lines] = stdout.trim().split('\n');
  const resaved = ['My predictions', header.toUpperCase(), ...lines.reverse()]
    .join('\r\n')
    .replaceAll(',', ';');
  const { rows } = evaluate(['--traces', 'traces.csv', '--score', 'theirs.csv'], { 'theirs.csv': resaved });
  const [ours, theirs] = ['nearest', 'theirs.csv'].map((name) =>
    rows.find(({ model, pollutant }) => model.endsWith(name) && pollutant === 'no2'),
  );
  expect(theirs).toMatchObject({ held_out: 'days', count: '720', coverage: ours.coverage });
  expect(Number(theirs.rmse)).toBeCloseTo(Number(ours.rmse), 3);
});

test('a file that holds only the measurements is not taken for perfect predictions', () => {
  const file = townFiles()['traces.csv'].replace('pm25,no2', 'measured_pm25,measured_no2');
  const { status, stderr } = evaluate(['--traces', 'traces.csv', '--score', 'theirs.csv'], {
    'theirs.csv': file,
  });
  expect(status).toBe(1);
  expect(stderr).toContain('measurements themselves');
});

test.each([
  ['errors', 'band', '09:00'],
  ['inputs', 'input', 'weather'],
  ['forecast', 'hours_ahead', '12'],
])('the %s report has its rows', (report, column, value) => {
  const { rows } = evaluate(['--traces', 'traces.csv', '--report', report]);
  expect(rows.map((row) => row[column])).toContain(value);
});

test.each([
  [['--hold-out', 'routes'], 'at least two different routes'],
  [['--model', 'trees/treeCount=1e9'], 'is invalid'],
])('%j fails with its cause', (args, cause) => {
  const { status, stdout, stderr } = evaluate(args);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(cause);
});
