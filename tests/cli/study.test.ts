import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'd3';
import { expect, test } from 'vitest';
import { NO_LIFELOG, type Photo } from '../../src/core/lifelog';
import { importOf } from '../../src/core/measurements';
import { newStudy, type Study } from '../../src/core/study';
import { DAY, HOUR, MINUTE } from '../../src/core/time';
import { packStudy, unpackStudy } from '../../src/storage';
import { MIDNIGHT, moving, scene, traceOf } from '../lifelog/fixtures';
import { editedStudy } from '../storage/edited-study';
import { bytesOf } from '../storage/files';
import { folderWith, kazemichi } from './run';

const KANDA = 'tests/fixtures/studies/version-1.exported.kazemichi';
const EDITED = 'tests/fixtures/studies/version-2.kazemichi';

async function exported(parts: Partial<Study>) {
  const file = await bytesOf(await packStudy(newStudy({ name: 'A study', zone: 'Europe/Vienna', ...parts })));
  return join(folderWith({ 'a.kazemichi': file }), 'a.kazemichi');
}

const tableWith = (text: string) => join(folderWith({ 'at.csv': text }), 'at.csv');
const trip = () => tableWith('from_lat,from_lon,to_lat,to_lon\n35.69,139.77,35.7,139.78\n');

test('convert prints the readings of a study with its edits applied', () => {
  const { rows } = kazemichi(['convert', EDITED, '--only', 'traces']);
  const home = rows.filter(({ trace }) => trace === 'home');
  // The first row is trimmed, the last excluded, and 20 and 22 are calibrated.
  expect(home.map(({ pm25 }) => pm25)).toEqual(['11', '12']);
  expect(home[0].simulated).toBeUndefined();
  const stations = kazemichi(['convert', EDITED, '--only', 'stations']).rows;
  expect(stations.map(({ station }) => station)).toEqual(['a']);
});

test('predict takes the stations of a study, and marks those of a simulated one', async () => {
  const study = await exported({ ...editedStudy(), origin: 'simulated' });
  const at = tableWith('time,lat,lon\n2019-04-01T00:30:00Z,35.69,139.77\n');
  const [row] = kazemichi(['predict', '--stations', study, '--at', at]).rows;
  expect(Number(row.pm25)).toBeCloseTo(12.5, -1);
  expect(row.simulated).toBe('true');
});

test('a simulated study is never mixed with a real one', async () => {
  const study = await exported({ ...editedStudy(), origin: 'simulated' });
  for (const args of [
    ['evaluate', '--traces', study],
    ['photo-aqi', '--photos', study],
  ]) {
    expect(kazemichi([...args, '--stations', KANDA]).stderr).toContain('never mix');
  }
});

test('route follows the street file of a study, or else its own streets', async () => {
  const metres = (study: string) =>
    Number(kazemichi(['route', '--at', trip(), '--streets', study]).rows[0].metres);
  // The file's street turns a corner, and the study's own runs straight.
  expect(metres(EDITED)).toBeCloseTo(2015, -2);
  expect(metres(await exported({ streets: editedStudy().streets }))).toBeCloseTo(1432, -2);
});

test('photo-aqi gives the estimate of the app, from the tags, traces and stations of the study', () => {
  expect(kazemichi(['photo-aqi', '--photos', KANDA]).rows.slice()).toMatchObject([
    { aqi: '61', stations_pm25: '13', time: '2024-04-03T00:01:00Z', lat: '35.6906' },
  ]);
});

const frame = (at: number, time: number, setting: string): Photo => ({
  id: `${at}`,
  name: 'frame',
  time,
  scene: scene(setting, at),
});

test('photo-aqi learns from the readings typed in a study, and heeds its notes and places', async () => {
  const photos = range(12).map((at) => frame(at, MIDNIGHT + at * DAY + 12 * HOUR, 'riverside'));
  const labels = {
    ...Object.fromEntries(photos.map(({ id }) => [id, { pm25: 40 + Number(id) }])),
    0: { note: 'Taken indoors', position: { lat: 48.2, lon: 16.37 } },
  };
  const study = await exported({ lifelog: { ...NO_LIFELOG, photos, labels } });
  const { rows, stderr } = kazemichi(['photo-aqi', '--photos', study]);
  expect(stderr).toContain('Trained on 11 photos');
  expect(rows.slice(0, 2)).toMatchObject([{ status: 'indoors', lat: '48.2' }, { file: 'frame (2)' }]);
});

test('events tells a study day by day, and keeps the splits that the user made', async () => {
  const photos = range(48).map((at) =>
    frame(at, MIDNIGHT + (at < 24 ? 0 : DAY) + 9 * HOUR + at * MINUTE, at % 24 < 12 ? 'office' : 'park'),
  );
  const labels = { 6: { startsEvent: true } };
  const { rows } = kazemichi([
    'events',
    '--photos',
    await exported({ lifelog: { ...NO_LIFELOG, photos, labels } }),
  ]);
  const starts = range(48).filter((at) => rows[at].event !== rows[at - 1]?.event);
  expect(starts).toEqual([0, 6, 12, 24, 36]);
  expect(rows[47].event).toBe('5');
});

test('stays follows the diary of a study with its corrections, and activities learns from them', async () => {
  const diary = traceOf(
    [moving([0, 420], [0]), moving([420, 450], [0, 2400]), moving([450, 900], [2400])].flat(),
  );
  const corrections = [{ time: MIDNIGHT + 600 * MINUTE, activity: 'leisure' as const }];
  const { imports } = editedStudy();
  const study = await exported({ imports, lifelog: { ...NO_LIFELOG, diary, corrections } });
  const named = (args: string[]) => kazemichi(args).rows.map(({ activity }) => activity);
  expect(named(['stays', '--trace', study])).toEqual(['home', 'leisure']);
  expect(named(['activities', '--at', study])).toEqual(['home', 'work']);
  const leisure = (args: string[]) =>
    Number(kazemichi(['activities', '--at', study, ...args]).rows[1].leisure_score);
  expect(leisure(['--train', study])).toBeGreaterThan(leisure([]));

  const plain = await exported({ imports: [importOf('day', { traces: diary })] });
  expect(named(['stays', '--trace', plain])).toEqual(['home', 'work']);
  expect(kazemichi(['activities', '--at', KANDA]).stderr).toContain('has no stays');
  expect(kazemichi(['activities', '--at', plain, '--train', plain]).stderr).toContain(
    'has no corrected stays',
  );
});

test('flood-rank ranks the posts of a study, with the marks of the user', () => {
  expect(kazemichi(['flood-rank', '--at', KANDA]).rows.slice()).toMatchObject([
    { image_id: 'lamp', rank: '2', reason: 'you marked it as no flood' },
    { image_id: 'road', rank: '1' },
  ]);
});

test('flood-map maps the scenes of a study, and writes inside --out whatever they are called', async () => {
  const { flood } = await unpackStudy(new Blob([readFileSync(KANDA)]));
  const study = await exported({ flood: { ...flood, scenes: [{ ...flood.scenes[0], name: '../valley' }] } });
  const out = join(study, '..');
  expect(kazemichi(['flood-map', '--at', study, '--out', out]).rows.slice()).toMatchObject([
    { water_km2: '0.02' },
  ]);
  expect(readdirSync(out).toSorted()).toEqual(['.._valley.png', 'a.kazemichi']);
});

test.each([
  ['readings', () => ['convert']],
  ['stations', () => ['evaluate', '--stations']],
  ['traces', () => ['stays', '--trace']],
  ['streets', () => ['route', '--at', trip(), '--streets']],
  ['photos', () => ['photo-aqi', '--photos']],
  ['photos', () => ['events', '--photos']],
  ['traces', () => ['activities', '--at']],
  ['posts', () => ['flood-rank', '--at']],
  ['satellite scenes', () => ['flood-map', '--out', folderWith(), '--at']],
])('a study without %s is said to have none, in one line', async (what, args) => {
  const study = await exported({});
  expect(kazemichi([...args(), study])).toMatchObject({
    status: 1,
    stderr: `kazemichi: ${study}: this study has no ${what}.\n`,
  });
});
