import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { maskOf, storedValues, tiffOf, UTM } from '../flood/scenes';
import { folderWith, kazemichi } from './run';

const river = (width: number, cover = 'mud') =>
  tiffOf(
    40,
    storedValues(40, (x) => (x < width ? cover : 'grass')),
    UTM,
  );

test('flood-rank keeps the order of the file, gives reasons, and scores labels without learning them', () => {
  const images = [
    { image_id: 'lamp', title: 'Floodlight', flood: 1 },
    { image_id: 'road', title: '道路が冠水', flood: 0 },
  ];
  const folder = folderWith({ 'posts.json': `\uFEFF${JSON.stringify({ images })}` });
  const { rows, stderr } = kazemichi(['flood-rank', '--at', join(folder, 'posts.json')]);
  expect(rows.map(({ image_id, rank }) => [image_id, rank])).toEqual([
    ['lamp', '2'],
    ['road', '1'],
  ]);
  expect(rows[1].reason).toContain('冠水');
  expect(stderr).toContain('mean 0.5');
});

test('flood-map writes the flood without the river as PNG and GeoJSON', async () => {
  const folder = folderWith({ 'now/a.tif': await river(30), 'before.tif': await river(9, 'lake') });
  const [at, out, earlier] = ['now', 'out', 'before.tif'].map((name) => join(folder, name));
  const { rows } = kazemichi(['flood-map', '--at', at, '--out', out, '--earlier', earlier, '--gis']);
  expect(rows[0]).toMatchObject({ scene: 'a', water_pixels: '800', west: '141' });
  const png = await sharp(join(out, 'a.png')).extractChannel(0).raw().toBuffer();
  expect(new Uint8Array(png)).toEqual(maskOf(40, (x) => (x >= 10 && x < 30 ? 255 : 0)));
  const { features } = JSON.parse(readFileSync(join(out, 'a.geojson'), 'utf8'));
  expect(features.map(({ properties }) => Math.round(properties.area_m2 / 1000))).toEqual([80]);
});

test('flood-map trains on PNG masks, and never writes over them', async () => {
  const raw = { width: 40, height: 40, channels: 1 };
  const mask = await sharp(
    maskOf(40, (x) => (x < 20 ? 255 : 0)),
    { raw },
  )
    .png()
    .toBuffer();
  const folder = folderWith({
    'train/a.tif': await river(20, 'reeds'),
    'train/a.png': mask,
    'b.tif': await river(10, 'reeds'),
  });
  const [train, at, out] = ['train', 'b.tif', 'out'].map((name) => join(folder, name));
  expect(kazemichi(['flood-map', '--at', at, '--train', train, '--out', out]).rows[0].water_pixels).toBe(
    '400',
  );
  const refused = kazemichi(['flood-map', '--at', train, '--out', train]);
  expect([refused.status, readFileSync(join(train, 'a.png'))]).toEqual([1, mask]);
});

test('flood-map names the option for an offset that it cannot tell, unless the rest of the batch tells it', async () => {
  const offset = (values: Uint16Array) =>
    tiffOf(
      40,
      values.map((value) => value + 1000),
      UTM,
    );
  const green = await offset(storedValues(40, () => 'grass'));
  const bright = await offset(storedValues(40, (x) => (x < 10 ? 'mud' : 'soil')));
  const folder = folderWith({ 'in/a.tif': bright, 'in/b.tif': green, 'in/c.tif': green, 'in/d.tif': green });
  const map = (at: string) =>
    kazemichi(['flood-map', '--at', join(folder, at), '--out', join(folder, 'out')]);
  expect(map('in/a.tif')).toMatchObject({ status: 1, stderr: expect.stringContaining('--scaling sentinel') });
  const { rows, stderr } = map('in');
  expect([rows[0].water_pixels, stderr]).toEqual(['400', expect.stringContaining('like the other scenes')]);
});
