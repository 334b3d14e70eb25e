import { mean, range } from 'd3';
import { expect, test } from 'vitest';
import { isoTime } from '../../src/core/time';
import { exifOf, hazyDays, jpegOf, scene } from '../lifelog/fixtures';
import { folderWith, kazemichi } from './run';

const withFiles = async (entries) =>
  folderWith(
    Object.fromEntries(await Promise.all(entries.map(async ([name, content]) => [name, await content]))),
  );

test('events orders photos by their EXIF, and names and skips a damaged one', async () => {
  const frames = range(24).map((i) => [
    `${99 - i}.JPG`,
    jpegOf(scene(i < 12 ? 'office' : 'park', i), exifOf(`2024:04:15 09:${10 + i}:00`), 48),
  ]);
  const folder = await withFiles([...frames, ['broken.jpg', 'no picture']]);
  const { rows, stderr } = kazemichi(['events', '--photos', folder, '--zone', 'Asia/Tokyo']);
  expect(rows.map(({ file, event }) => [file, event])).toEqual(
    frames.map(([name], i) => [name, i < 12 ? '1' : '2']),
  );
  expect(rows[0].time).toBe('2024-04-15T00:10:00Z');
  expect(stderr).toMatch(/Skipped: broken.jpg is damaged/);
  const unzoned = kazemichi(['events', '--photos', folder]);
  expect([unzoned.rows[0].time, unzoned.stderr]).toEqual([
    '2024-04-15T09:10:00',
    expect.stringMatching(/name no zone/),
  ]);
});

test('photo-aqi learns from a table as a user saves it, and answers every row asked', async () => {
  const photos = hazyDays(9).map((photo, i) => ({ ...photo, name: `p${i}.jpg` }));
  const folder = await withFiles([
    ...photos.map((photo) => [`photos/${photo.name}`, jpegOf(photo.scene)]),
    ['photos/night.jpg', jpegOf(scene('lane', 1, { sunHeight: -30 }))],
    [
      'train.csv',
      `Readings\n\nFile;Time;PM2.5\n${photos
        .slice(0, 21)
        .map(
          ({ name, time, pm25 }) =>
            `${name.toUpperCase()};${isoTime(time)};${pm25.toFixed(1).replace('.', ',')}`,
        )
        .join('\n')}`,
    ],
    [
      'at.csv',
      `file,time\n${photos
        .slice(21)
        .map(({ name, time }) => `${name},${isoTime(time)}\n`)
        .join('')}night.jpg,\ngone.jpg,\n`,
    ],
  ]);
  const { rows, stderr } = kazemichi([
    'photo-aqi',
    '--photos',
    `${folder}/photos`,
    '--train',
    `${folder}/train.csv`,
    '--at',
    `${folder}/at.csv`,
  ]);
  expect(stderr).toMatch(/gone.jpg is not among the photos[^]*Trained on 21 photos/);
  expect(mean(photos.slice(21), ({ pm25 }, i) => Math.abs(Math.log(rows[i].pm25 / pm25)))).toBeLessThan(0.35);
  expect(rows.slice(6).map(({ file, pm25, status }) => [file, pm25, status])).toEqual([
    ['night.jpg', '', 'dark'],
    ['gone.jpg', '', 'unread'],
  ]);
});

test('stays reads a Google Timeline with its labels, and hides home when asked', () => {
  const visit = (from, to, placeLocation, semanticType?) => ({
    startTime: `2024-04-${from}:00+09:00`,
    endTime: `2024-04-${to}:00+09:00`,
    visit: { topCandidate: { placeLocation, semanticType } },
  });
  const timeline = [
    visit('15T19:00', '16T08:00', 'geo:35.70,139.79'),
    visit('16T08:40', '16T17:30', 'geo:35.68,139.77'),
    visit('16T18:00', '16T18:40', 'geo:35.66,139.75', 'Home'),
    visit('16T19:10', '16T21:00', 'geo:35.70,139.79'),
  ];
  const trace = `${folderWith({ 'a.json': JSON.stringify(timeline) })}/a.json`;
  expect([...kazemichi(['stays', '--trace', trace]).rows]).toMatchObject([
    { start: '2024-04-15T10:00:00Z', end: '2024-04-15T23:00:00Z', lat: '35.7', place: '1', activity: 'home' },
    {
      start: '2024-04-15T23:40:00Z',
      end: '2024-04-16T08:30:00Z',
      lat: '35.68',
      place: '2',
      activity: 'work',
    },
    { place: '3', activity: 'home' },
    { place: '1' },
  ]);
  expect([...kazemichi(['stays', '--trace', trace, '--hide-home']).rows]).toMatchObject([
    { activity: 'work' },
  ]);
});

test('activities follows its training table, and names a label that it does not know', () => {
  const table = (label) => `start_min,duration_min,activity\n${`1320,480,${label}\n`.repeat(20)}`;
  const folder = folderWith({
    'night.csv': table('Work'),
    'odd.csv': table('sleep'),
    'at.csv': 'start_min,duration_min\n1320,480\n750,45\n',
  });
  const run = (...more) => kazemichi(['activities', '--at', `${folder}/at.csv`, ...more]);
  expect(run().rows.map(({ activity }) => activity)).toEqual(['home', 'eating']);
  expect(run('--train', `${folder}/night.csv`).rows.map(({ activity }) => activity)).toEqual([
    'work',
    'eating',
  ]);
  expect(run('--train', `${folder}/odd.csv`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/stay 1: "sleep" is not/),
  });
});
