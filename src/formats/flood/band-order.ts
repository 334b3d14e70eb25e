import { SPECTRAL_BANDS, type SpectralBand } from '../../core/flood';
import { sensorOf, type SceneLabels, type Sensor } from './product';

/** Each sensor's own numbers for blue, green, red and near infrared. Landsat's band 8 is panchromatic. */
const NUMBERS: Record<Exclude<Sensor, 'planet'>, string[][]> = {
  sentinel: [
    ['2', '3', '4', '8'],
    ['2', '3', '4', '8A'],
  ],
  oli: [['2', '3', '4', '5']],
  tm: [['1', '2', '3', '4']],
};

/** Where the four lie, counting from 1, in each sensor's usual stacks, by how many bands the stack has. */
const STACKS: Record<Sensor, Record<number, number[] | undefined>> = {
  sentinel: { 10: [1, 2, 3, 7], 12: [2, 3, 4, 8], 13: [2, 3, 4, 8] },
  planet: { 5: [1, 2, 3, 5], 8: [2, 4, 6, 8] },
  oli: Object.fromEntries([7, 8, 9, 10, 11, 12].map((count) => [count, [2, 3, 4, 5]])),
  tm: Object.fromEntries([6, 7, 8, 9].map((count) => [count, [1, 2, 3, 4]])),
};

const COLOURS = [
  /^(blue|b)$/i,
  /^(green|g)$/i,
  /^(red|r)$/i,
  /^(nir[\s_-]?(1|08)?|n|near[\s_-]?(infra-?red|ir))$/i,
];

export function bandsFrom(indices: readonly number[]): Record<SpectralBand, number> {
  return Object.fromEntries(SPECTRAL_BANDS.map((band, i) => [band, indices[i]])) as Record<
    SpectralBand,
    number
  >;
}

/**
 * Which bands of a file are the four: `named` in it, or in the `usual` order of its product. Otherwise they are
 * only a `guess`, for the user to confirm.
 */
export function findBands(labels: SceneLabels): {
  bands: Record<SpectralBand, number>;
  basis: 'named' | 'usual' | 'guess';
} {
  const { bandNames } = labels;
  const count = bandNames.length;
  const indicesOf = (patterns: RegExp[]): number[] =>
    patterns.map((pattern) => bandNames.findIndex((name) => pattern.test(name.trim())));
  const isWhole = (indices: number[]): boolean => !indices.includes(-1);
  const numbered = (numberings: string[][]): number[] | undefined =>
    numberings
      .map((numbers) => indicesOf(numbers.map((number) => new RegExp(`^(SR_)?B0?${number}$`, 'i'))))
      .find(isWhole);
  const sensor = sensorOf(labels);
  const named =
    [indicesOf(COLOURS)].find(isWhole) ??
    (sensor && sensor !== 'planet' ? numbered(NUMBERS[sensor]) : undefined);
  if (named) return { bands: bandsFrom(named), basis: 'named' };

  const counted = (order: number[]): Record<SpectralBand, number> => bandsFrom(order.map((band) => band - 1));
  if (count === SPECTRAL_BANDS.length) return { bands: counted([1, 2, 3, 4]), basis: 'usual' };
  // Of the products with no name, only Sentinel-2's has thirteen bands.
  const usual = sensor ? STACKS[sensor][count] : count === 13 ? STACKS.sentinel[13] : undefined;
  if (usual) return { bands: counted(usual), basis: 'usual' };
  const likeliest = Object.values(STACKS).find((stacks) => stacks[count])?.[count] ?? [1, 2, 3, 4];
  const byNumber = numbered(Object.values(NUMBERS).flat());
  return { bands: byNumber ? bandsFrom(byNumber) : counted(likeliest), basis: 'guess' };
}
