import { seededRandom } from '../../src/core/random';
import { scalingOf, toReflectance } from '../../src/flood/water/reflectance';
import { SCALINGS } from '../../src/flood/water/scalings';
import { writeTiff } from '../../src/formats/flood/write-tiff';

/** Blue, green, red and near infrared in ten-thousandths. */
export const COVERS = {
  grass: [350, 700, 450, 3500],
  soil: [900, 1300, 1700, 2400],
  asphalt: [850, 900, 920, 900],
  shadow: [260, 220, 180, 160],
  cloud: [6000, 6000, 6100, 5900],
  lake: [400, 500, 300, 120],
  mud: [800, 1300, 1500, 800],
  // Flooded reeds, which the rules take for land.
  reeds: [300, 450, 500, 2100],
  nothing: [0, 0, 0, 0],
};

export type CoverAt = (x: number, y: number) => keyof typeof COVERS;

/** Ten-metre pixels in UTM zone 54, whose central meridian is 141° E. */
export const UTM = { epsg: 32654, transform: [500_000, 10, 0, 4_000_000, 0, -10] };

export function storedValues(side: number, coverAt: CoverAt, seed = 1) {
  const { uniform } = seededRandom(seed);
  const values = new Uint16Array(4 * side * side);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const cover = COVERS[coverAt(pixel % side, Math.floor(pixel / side))];
    for (let band = 0; band < 4; band++) values[4 * pixel + band] = cover[band] * (0.96 + 0.08 * uniform());
  }
  return values;
}

export function sceneOf(side: number, coverAt: CoverAt, store = (value: number, _band: number) => value) {
  const values = storedValues(side, coverAt);
  const [blue, green, red, nir] = [0, 1, 2, 3].map((band) =>
    Float32Array.from({ length: side * side }, (_, pixel) => store(values[4 * pixel + band], band)),
  );
  const [stored, grid] = [
    { blue, green, red, nir },
    { width: side, height: side },
  ];
  return toReflectance(stored, grid, { scaling: scalingOf(stored, grid) ?? SCALINGS.tenThousandths });
}

export const maskOf = (side: number, valueAt: (x: number, y: number) => boolean | number) =>
  Uint8Array.from({ length: side * side }, (_, pixel) =>
    Number(valueAt(pixel % side, Math.floor(pixel / side))),
  );

export async function tiffOf(side: number, values: Uint8Array | Uint16Array, placement?: object) {
  const grid = { width: side, height: side, placement };
  const noData = values instanceof Uint8Array ? 255 : 0;
  return new Uint8Array(await writeTiff({ grid, values, noData, description: 'test' }).arrayBuffer());
}
