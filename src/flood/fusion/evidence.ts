import type { Post } from '../../core/flood';
import type { Position } from '../../core/geo';
import { DAY } from '../../core/time';
import { LIKELY_FLOOD, type RankedPost } from '../posts/ranked';
import type { FloodedArea } from '../water/areas';

/** A photo is taken from dry ground, and a phone's position wanders. */
export const CONFIRMING_METRES = 100;
/** A post and a scene further apart in time than this may be of different floods. */
export const SAME_FLOOD = 3 * DAY;

export interface SeenArea extends FloodedArea {
  scene: string;
  time?: number;
}

/** A post with a position that probably shows a flood. */
export interface Sighting extends Position {
  id: string;
  time?: number;
  score: number;
  /** The user has looked at it and agrees. */
  checked: boolean;
}

/** With the areas, by index, that it is in or beside, and those of them that it is in. */
export interface JoinedSighting extends Sighting {
  near: number[];
  inside: number[];
}

/** A post that its file labels as no flood is none, whatever its score. */
export function sightingsOf(posts: readonly Post[], ranked: readonly RankedPost[]): Sighting[] {
  return ranked.flatMap(({ post, score }) => {
    const { id, lat, lon, time, mark, label } = posts[post];
    if (lat === undefined || lon === undefined || !(mark ?? label ?? score >= LIKELY_FLOOD)) return [];
    return { id, lat, lon, time, score: Math.max(score, LIKELY_FLOOD), checked: mark === true };
  });
}
