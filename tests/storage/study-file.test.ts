import { openAsBlob } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { packStudy, unpackStudy } from '../../src/storage/study-file';
import { smallStudy } from './small-study';

async function withManifest(change: (manifest: string) => string) {
  const entries = unzipSync(new Uint8Array(await (await packStudy(smallStudy())).arrayBuffer()));
  return new Blob([zipSync({ ...entries, 'study.json': strToU8(change(strFromU8(entries['study.json']))) })]);
}

test('a study reopens identically, missing values and extra columns included', async () => {
  expect(await unpackStudy(await packStudy(smallStudy()))).toEqual(smallStudy());
});

test('the file of version 1 opens whole, with the bytes of its photo and scene', async () => {
  const study = await unpackStudy(await openAsBlob('tests/fixtures/studies/version-1.kazemichi'));
  expect(study).toEqual(smallStudy());
  const [{ picture }] = study.lifelog.photos;
  expect(new Uint8Array(await picture.arrayBuffer())).toEqual(Uint8Array.of(1, 2, 255));
  expect(picture.type).toBe('image/jpeg');
  expect(await study.flood.scenes[0].file.text()).toBe('II');
});

test('a file from a newer release is refused as such', async () => {
  const newer = await withManifest((manifest) => manifest.replace(/"version":\d+/, '"version":99'));
  await expect(unpackStudy(newer)).rejects.toThrow(/newer Kazemichi/);
});

test.each([
  ['not a zip', async () => new Blob(['time,lat,lon'])],
  ['cut short', async () => (await packStudy(smallStudy())).slice(0, 400)],
  ['missing a column', () => withManifest((manifest) => manifest.replace('data/1', 'data/999'))],
  ['in an unknown zone', () => withManifest((manifest) => manifest.replace('Asia/Tokyo', 'Mars/Olympus'))],
])('a file that is %s is called damaged', async (_, make) => {
  await expect(unpackStudy(await make())).rejects.toThrow(/damaged/);
});
