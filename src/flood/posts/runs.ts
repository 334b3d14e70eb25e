/** What a ranking may look at. */
export const RANKING_RUNS = ['fused', 'metadata', 'visual'] as const;
export type RankingRun = (typeof RANKING_RUNS)[number];
