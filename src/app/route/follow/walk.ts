import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Bounds, Position } from '../../../core/geo';
import { HOUR, SECOND } from '../../../core/time';
import {
  progressAlong,
  type Direction,
  type RouteProgress,
  type Suggestion,
  type Traveller,
  type Whereabouts,
} from '../../../routing';

/** All that is needed to follow a route, with neither streets nor a network. */
export interface Guide extends Pick<Suggestion, 'line' | 'metres' | 'seconds' | 'roles'> {
  directions: Direction[];
}

export interface Fix extends Whereabouts {
  time: number;
  /** In degrees clockwise from north, where the device knows it. */
  heading?: number;
}

/** A route that is being followed, on foot or otherwise. */
export interface Walk {
  study: string;
  /** Where the trip's streets are. */
  area: Bounds;
  mode: Traveller['mode'];
  /** The way matters and not only its end, as on a loop, so a new plan leads back to it. */
  keepsToLine: boolean;
  guide: Guide;
  /** Where the guide was last planned anew. */
  replannedAt?: Position;
  fix?: Fix;
  progress?: RouteProgress;
  track: (Position & { time: number })[];
  started: number;
  ended?: 'arrived' | 'stopped';
}

/** A phone drops a page in the background, so the walk is on the device from its first step. */
export const useWalk = create<{ walk?: Walk }>()(persist(() => ({}), { name: 'kazemichi.walk' }));

export function changeWalk(change: (walk: Walk) => Walk | undefined): void {
  useWalk.setState(({ walk }) => ({ walk: walk && change(walk) }));
}

export const guideOf = ({ line, metres, seconds, roles }: Suggestion, directions: Direction[]): Guide => ({
  line,
  metres,
  seconds,
  roles,
  directions,
});

/** A fix this vague is from a mast or a network, and cannot tell one street from the next. */
export const VAGUE_METRES = 80;
const TRACK_STEP = 5 * SECOND;
const ABANDONED_AFTER = 2 * HOUR;

export const isAbandoned = ({ fix, started }: Walk, now: number): boolean =>
  now - (fix?.time ?? started) > ABANDONED_AFTER;

/** The walk after one more fix. On the route, the track takes the route's point, which is on the right street. */
export function withFix(walk: Walk, fix: Fix): Walk {
  if (walk.ended) return walk;
  if (isAbandoned(walk, fix.time)) return { ...walk, ended: 'stopped' };
  if ((fix.accuracy ?? 0) > VAGUE_METRES) return { ...walk, fix };
  const progress = progressAlong(walk.guide, fix, walk.progress);
  const { lat, lon } = progress.trail.near ? progress : fix;
  const due = fix.time - (walk.track.at(-1)?.time ?? -Infinity) >= TRACK_STEP;
  const track = due ? [...walk.track, { time: fix.time, lat, lon }] : walk.track;
  return { ...walk, fix, progress, track, ended: progress.arrived ? 'arrived' : undefined };
}

/** The walk on a new route, which was planned from a position. It stays the kind of route that she chose. */
export function withGuide(walk: Walk, guide: Guide, replannedAt: Position): Walk {
  const replanned = {
    ...walk,
    guide: { ...guide, roles: walk.guide.roles },
    replannedAt,
    progress: undefined,
  };
  return walk.fix ? withFix(replanned, walk.fix) : replanned;
}
