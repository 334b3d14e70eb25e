/** What a ranking may look at. */
export const RUNS = ['fused', 'metadata', 'visual'] as const;
export type Run = (typeof RUNS)[number];
