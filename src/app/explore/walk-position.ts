import { bisector } from 'd3';
import { create } from 'zustand';
import { LONGEST_STEP } from '../../air/dose';
import type { Walk, WalkPoint } from '../../analysis/walks';

/** The point of the chosen walk that is under the pointer, on the map or on its profile. */
export const usePointedAt = create<{ point?: WalkPoint }>(() => ({}));

export const pointAt = (point: WalkPoint | undefined): void => usePointedAt.setState({ point });

/** A walk goes by its route, unless that route was walked twice in the day. */
export function walkKey(walk: Walk, walks: Walk[]): string {
  return walk.route && walks.every((other) => other === walk || other.route !== walk.route)
    ? walk.route
    : walk.id;
}

const byTime = bisector((point: WalkPoint) => point.time);

/** Where the walker is at an instant, if they are out. */
export function walkerAt({ points, track }: Walk, time: number): WalkPoint | undefined {
  const out = track && time >= points[0]?.time && time <= points[points.length - 1].time;
  const nearest = out ? points[byTime.center(points, time)] : undefined;
  return nearest && Math.abs(nearest.time - time) <= LONGEST_STEP ? nearest : undefined;
}
