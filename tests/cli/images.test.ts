import sharp from 'sharp';
import { expect, test } from 'vitest';
import { decodeImage, listPhotos } from '../../src/cli/images';
import { folderWith } from './run';

const plain = (width, height, background) => sharp({ create: { width, height, channels: 4, background } });

test('a photo taken with the camera turned is read upright', async () => {
  const leftHalf = { input: await plain(8, 8, 'black').png().toBuffer(), left: 0, top: 0 };
  const turned = plain(16, 8, 'white').composite([leftHalf]).withMetadata({ orientation: 6 });
  const image = await decodeImage(new Blob([await turned.jpeg().toBuffer()]), 'turned.jpg');
  expect([image.width, image.height]).toEqual([8, 16]);
  expect(image.data[4 * 7]).toBeLessThan(10);
  expect(image.data[4 * 8 * 15]).toBeGreaterThan(245);
});

test('grey and transparent pictures become opaque colour', async () => {
  const clear = await plain(1, 1, '#0000').png().toBuffer();
  const grey = await plain(1, 1, '#808080').removeAlpha().toColourspace('b-w').png().toBuffer();
  expect([...(await decodeImage(new Blob([clear]), 'a.png')).data]).toEqual([255, 255, 255, 255]);
  expect([...(await decodeImage(new Blob([grey]), 'b.png')).data]).toEqual([128, 128, 128, 255]);
});

test('a damaged or huge photo is refused by name', async () => {
  await expect(decodeImage(new Blob(['no picture']), 'bad.jpg')).rejects.toThrow(/^bad.jpg is damaged/);
  const huge = await plain(8, 8, 'red').jpeg().toBuffer();
  huge.set([0x4e, 0x20, 0x4e, 0x20], huge.indexOf(Buffer.of(0xff, 0xc0)) + 5);
  await expect(decodeImage(new Blob([huge]), 'huge.jpg')).rejects.toThrow(/huge.jpg has 20,000 × 20,000/);
});

test('a folder lists its photos in any letter case and in natural order', async () => {
  const folder = folderWith({ '10.JPG': '', '9.jpeg': '', 'day/1.Png': '', '._9.jpeg': '', 'notes.txt': '' });
  expect((await listPhotos(folder)).map((photo) => photo.name)).toEqual(['9.jpeg', '10.JPG', 'day/1.Png']);
  await expect(listPhotos(`${folder}/none`)).rejects.toThrow(/not a folder/);
});
