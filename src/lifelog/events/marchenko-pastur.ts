// The Marchenko–Pastur law (1967) of the eigenvalues of a random correlation matrix.
/** The eigenvalues, other than zero, of the correlations between series that are pure noise. */
export interface NoiseLaw {
  /** How many series there are. */
  frames: number;
  /** How many independent values each has. */
  length: number;
  /** The share of all variance that is noise. */
  variance: number;
}

export function noiseBounds({ frames, length, variance }: NoiseLaw): [low: number, high: number] {
  const root = Math.sqrt(frames / length);
  return [variance * (1 - root) ** 2, variance * (1 + root) ** 2];
}

/** Its integral is 1. */
export function noiseDensity(law: NoiseLaw, eigenvalue: number): number {
  const [low, high] = noiseBounds(law);
  if (eigenvalue <= low || eigenvalue >= high) return 0;
  const scale = 2 * Math.PI * law.variance * Math.min(1, law.frames / law.length);
  return Math.sqrt((high - eigenvalue) * (eigenvalue - low)) / (scale * eigenvalue);
}

/** A finite matrix blurs the upper bound by Tracy and Widom's law. Noise passes this about once in 500 times. */
export function noiseCeiling(law: NoiseLaw): number {
  const [rows, columns] = [Math.sqrt(law.frames), Math.sqrt(law.length)];
  const blur = ((rows + columns) * Math.cbrt(1 / rows + 1 / columns)) / law.length;
  return noiseBounds(law)[1] + 3 * law.variance * blur;
}
