import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, kazemichi } from './run';

const LOG = 'Datum;Zeit;PM2,5\n13.04.2024;09:00:30;12,5\n';
const GPX = `<gpx><trk><trkseg><trkpt lat="35" lon="139"><time>2024-04-13T00:00:00Z</time></trkpt>
  <trkpt lat="35.001" lon="139"><time>2024-04-13T00:01:00Z</time></trkpt></trkseg></trk></gpx>`;
const STATIONS = "time,station,lat,lon,kind,no2\n2024-04-13T00:00:00Z,'=1+1,35,139,roadside,20\n";

test.each(['Pacific/Auckland', 'America/New_York'])('a log joins its track on a computer in %s', (TZ) => {
  const { stdout, stderr } = kazemichi(['convert', folderWith({ 'log.csv': LOG, 'gps/walk.gpx': GPX })], {
    TZ,
  });
  expect(stdout).toBe('time,trace,lat,lon,pm25\n2024-04-13T00:00:30Z,log,35.0005,139,12.5\n');
  expect(stderr).toContain('read as Asia/Tokyo');
});

test('a plain table comes back as it is, with formulas disarmed; two kinds need a choice', () => {
  const folder = folderWith({ 'stations.csv': STATIONS, 'walk.gpx': GPX });
  expect(kazemichi(['convert', folder]).stderr).toContain('--only');
  expect(kazemichi(['convert', folder, '--only', 'stations']).stdout).toBe(STATIONS);
});

test('an ambiguous file fails in one line that names the option, which then reads it', () => {
  const path = join(folderWith({ 'a.csv': 'time,Dust (mg/m3)\n03/04/2024 09:00,0.02\n' }), 'a.csv');
  expect(kazemichi(['convert', path])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^kazemichi: .*line 2.*--date-order\)\.\n$/),
  });
  const options = ['--date-order', 'mdy', '--zone', 'UTC', '--column', 'Dust=pm25:mg/m3'];
  expect(kazemichi(['convert', path, ...options]).rows[0]).toMatchObject({
    time: '2024-03-04T09:00:00Z',
    pm25: '20',
  });
  expect(kazemichi(['convert', path, ...options, '--preview']).rows[1]).toMatchObject({
    column: 'Dust (mg/m3)',
    role: 'pm25',
    unit: 'mg/m³',
  });
});

test('a file of answers keeps the options for the next file with the same headings', () => {
  const log = (level: number) => `Date,NO2\n2024-04-13 09:00,${level}\n`;
  const folder = folderWith({ 'a.csv': log(38.2), 'b.csv': log(57.3) });
  const convert = (name: string, answers: string, ...options: string[]) =>
    kazemichi(['convert', join(folder, name), '--answers', join(folder, answers), ...options]);
  expect(convert('a.csv', 'answers.json').stderr).toMatch(/^kazemichi: .*NO2.*--gas-unit.*\n$/);
  convert('a.csv', 'answers.json', '--gas-unit', 'ug/m3', '--zone', 'Asia/Tokyo');
  expect(convert('b.csv', 'answers.json').rows[0]).toMatchObject({ time: '2024-04-13T00:00:00Z', no2: '30' });
  expect(convert('a.csv', 'b.csv').stderr).toContain('is not a file of answers');
});
