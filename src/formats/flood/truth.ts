import type { Scene } from '../../core/flood';
import { Problem } from '../../core/problem';
import { DRY, UNSEEN, WATER, type SceneReader } from '../../flood';
import type { DecodeImage } from '../../vision/decoding';
import { isTiff } from './recognise';
import { readReflectance } from './scene';
import { text } from './text';
import { openTiff, readBands } from './tiff';

interface Labels {
  width: number;
  height: number;
  values: ArrayLike<number>;
  noData?: number | null;
}

async function labelsOf(file: Blob, name: string, decode: DecodeImage): Promise<Labels> {
  if (await isTiff(file)) {
    const tiff = await openTiff(file, name);
    const [values] = await readBands(tiff, [0]);
    return { ...tiff.grid, values, noData: tiff.image.getGDALNoData() };
  }
  const { width, height, data } = await decode(file, name);
  const values = new Uint8Array(width * height).map((_, pixel) => data[4 * pixel]);
  // A picture has either 0 and 1, or black and white with some grey left by resizing or compression.
  return {
    width,
    height,
    values: values.some((value) => value > 127) ? values.map((value) => value >> 7) : values,
  };
}

/** A scene's true mask: above zero is water, zero is dry, and below zero or no-data is unknown. */
export async function readTruth(scene: Scene, file: Blob, decode: DecodeImage): Promise<Uint8Array> {
  const { values, noData, ...size } = await labelsOf(file, scene.name, decode);
  const { width, height } = scene.grid;
  if (size.width !== width || size.height !== height) {
    throw new Problem(text.maskSize, {
      scene: scene.name,
      width,
      height,
      maskWidth: size.width,
      maskHeight: size.height,
    });
  }
  // GIS programs declare 0 as no-data to see through dry land, which is still dry.
  const maskValue = (value: number): number =>
    value === 0 ? DRY : value > 0 && value !== noData ? WATER : UNSEEN;
  return new Uint8Array(width * height).map((_, pixel) => maskValue(values[pixel]));
}

/** Reads scenes from GeoTIFFs, and their masks from those or from pictures. */
export function sceneReader(decode: DecodeImage): SceneReader {
  return { reflectance: readReflectance, truth: (scene) => readTruth(scene, scene.truth!, decode) };
}
