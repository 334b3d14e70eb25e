import { SPECTRAL_BANDS, type SpectralBand } from '../../core/flood';

/** Blue, green, red and near infrared, counting from 1, in the usual product with so many bands. */
const BY_COUNT: Record<number, number[]> = {
  5: [1, 2, 3, 5], // RapidEye
  7: [2, 3, 4, 5], // Landsat 8 and 9
  8: [2, 4, 6, 8], // PlanetScope SuperDove
  10: [1, 2, 3, 7], // Sentinel-2 without its 60 m bands
  12: [2, 3, 4, 8], // Sentinel-2, level 2A
  13: [2, 3, 4, 8], // Sentinel-2, level 1C
};

/** Ways of naming the four bands, in the order in which they are tried. */
const NAMINGS: { only?: RegExp; names: RegExp[] }[] = [
  {
    names: [
      /^(blue|b)$/i,
      /^(green|g)$/i,
      /^(red|r)$/i,
      /^(nir[\s_-]?(1|08)?|n|near[\s_-]?(infra-?red|ir))$/i,
    ],
  },
  // Landsat 8 and 9 have a coastal band first, and their thermal band is the tenth.
  { only: /^ST_B6$/i, names: [/^SR_B1$/i, /^SR_B2$/i, /^SR_B3$/i, /^SR_B4$/i] },
  { names: [/^SR_B2$/i, /^SR_B3$/i, /^SR_B4$/i, /^SR_B5$/i] },
  { names: [/^B0?2$/i, /^B0?3$/i, /^B0?4$/i, /^B0?8$/i] },
  { names: [/^B0?2$/i, /^B0?3$/i, /^B0?4$/i, /^B8A$/i] },
];

export function bandsFrom(indices: readonly number[]): Record<SpectralBand, number> {
  return Object.fromEntries(SPECTRAL_BANDS.map((band, i) => [band, indices[i]])) as Record<
    SpectralBand,
    number
  >;
}

/** Which bands of a file are the four, by their names or failing that by their number. */
export function findBands(bandNames: readonly string[]): {
  bands: Record<SpectralBand, number>;
  guessed: boolean;
} {
  const indexOf = (pattern: RegExp): number => bandNames.findIndex((name) => pattern.test(name.trim()));
  const named = NAMINGS.filter(({ only }) => !only || indexOf(only) >= 0)
    .map(({ names }) => names.map(indexOf))
    .find((indices) => !indices.includes(-1));
  const usual = (BY_COUNT[bandNames.length] ?? [1, 2, 3, 4]).map((band) => band - 1);
  return { bands: bandsFrom(named ?? usual), guessed: !named && bandNames.length > SPECTRAL_BANDS.length };
}
