import { mkdir, realpath, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Grid, Scene } from '../../core/flood';
import { Problem } from '../../core/problem';
import { WATER, type WaterMap } from '../../flood';
import { areasAsFile, maskAsGeoTiff } from '../../formats';
import { isPlaced } from '../../vision/raster/projection';
import { studyAt } from '../study';
import { text } from './text';

/** A true mask is named just like a found one, so results never go where scenes are read from. */
export async function prepareFolder(out: string, inputs: readonly (string | undefined)[]): Promise<void> {
  await mkdir(out, { recursive: true });
  for (const input of inputs) {
    const found = input && (await stat(input).catch(() => undefined));
    if (!input || !found || (await studyAt(input))) continue;
    const folder = found.isDirectory() ? input : dirname(input);
    if ((await realpath(folder)) === (await realpath(out))) throw new Problem(text.sameFolder);
  }
}

export async function writePng(path: string, mask: Uint8Array, { width, height }: Grid): Promise<void> {
  const { default: sharp } = await import('sharp');
  const grey = new Uint8Array(mask.length);
  for (let pixel = 0; pixel < mask.length; pixel++) if (mask[pixel] === WATER) grey[pixel] = 255;
  await sharp(grey, { raw: { width, height, channels: 1 } })
    .toColourspace('b-w')
    .png({ compressionLevel: 3 })
    .toFile(path);
}

export async function writeGisFiles(
  stem: string,
  scene: Scene,
  { mask, areas, separated }: WaterMap,
): Promise<void> {
  await writeFile(`${stem}.mask.tif`, maskAsGeoTiff(scene, mask, { separated }).stream());
  if (isPlaced(scene.grid))
    await writeFile(`${stem}.geojson`, areasAsFile(scene, areas(), { separated }).stream());
}
