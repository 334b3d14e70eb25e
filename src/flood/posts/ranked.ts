import type { RankReason } from './reason';

/** The score from which a post is taken to show a flood. */
export const LIKELY_FLOOD = 0.5;

export interface RankedPost {
  /** Its index among the posts. */
  post: number;
  /** From 0 to 1. */
  score: number;
  /** The weightiest first. */
  reasons: RankReason[];
  /** Of a marked post: unmarked ones that are worded like it and judged the other way, the most alike first. */
  alike?: number[];
}

/** Whether there was nothing to judge the post by, so that its score gives an order and is no probability. */
export const isUnjudged = ({ reasons }: RankedPost): boolean =>
  reasons.some(({ kind }) => kind === 'unjudged' || kind === 'noPhoto');
