import { randomLcg, randomNormal } from 'd3';

export interface Random {
  /** From 0 up to 1. */
  uniform: () => number;
  /** Mean 0, standard deviation 1. */
  normal: () => number;
}

/** The same integer seed gives the same numbers everywhere. */
export function seededRandom(seed: number): Random {
  // Neighbouring seeds would start a linear generator on almost the same number.
  const mixed = Math.imul(seed ^ (seed >>> 15) ^ 0x9e3779b9, 0x85ebca6b);
  const uniform = randomLcg((Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32);
  return { uniform, normal: randomNormal.source(uniform)() };
}
