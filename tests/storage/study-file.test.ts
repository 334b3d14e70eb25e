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

test('a file in a study keeps its bytes, name and type', async () => {
  const study = smallStudy();
  const file = new File([Uint8Array.of(1, 2, 255)], 'sky.jpg', { type: 'image/jpeg' });
  const { attachment } = await unpackStudy(await packStudy({ ...study, attachment: file }));
  expect([attachment.name, attachment.type]).toEqual(['sky.jpg', 'image/jpeg']);
  expect(new Uint8Array(await attachment.arrayBuffer())).toEqual(Uint8Array.of(1, 2, 255));
});

test('a file from a newer release is refused as such', async () => {
  const newer = await withManifest((manifest) => manifest.replace('"version":1', '"version":99'));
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
