// The normal and Student's t distributions, by the formulae of Abramowitz and Stegun (1964), chapter 26.

/** A normal variable is within so many standard deviations of its mean 95% of the time. */
export const NORMAL_95 = 1.959964;

/** The same for 90%. */
export const NORMAL_90 = 1.645;
/** Huber's (1964) limit, in standard deviations, which loses 5% on normal data. */
export const HUBER_LIMIT = 1.345;

const TAIL_TERMS = [1.330274429, -1.821255978, 1.781477937, -0.356563782, 0.31938153];

/** The chance that a standard normal variable is above `z`, to seven decimals. */
export function normalTail(z: number): number {
  if (z < 0) return 1 - normalTail(-z);
  const t = 1 / (1 + 0.2316419 * z);
  const density = Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
  return density * TAIL_TERMS.reduce((sum, term) => (sum + term) * t, 0);
}

/** The half-width of a 95% interval in standard errors, for whole degrees of freedom. NaN without any. */
export function student95(freedom: number): number {
  if (freedom < 3) return [NaN, 12.7062, 4.3027][freedom] ?? NaN;
  const z = NORMAL_95;
  const terms = [
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
    (79 * z ** 9 + 776 * z ** 7 + 1482 * z ** 5 - 1920 * z ** 3 - 945 * z) / 92_160,
  ];
  return terms.reduce((sum, term, order) => sum + term / freedom ** (order + 1), z);
}
