export const sigmoid = (score: number): number => 1 / (1 + Math.exp(-score));
