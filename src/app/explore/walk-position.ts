import { bisector, least } from 'd3';
import { create } from 'zustand';
import { POINT_REACH, type DayWalk, type WalkPoint } from '../../analysis';
import { metresApart, type Position } from '../../core/geo';

/** The point of the chosen walk that is under the pointer, on the map or on its profile. */
export const usePointedAt = create<{ point?: WalkPoint }>(() => ({}));

export const pointAt = (point: WalkPoint | undefined): void => usePointedAt.setState({ point });

/** A walk goes by its route, unless that route was walked twice in the day. */
export function walkKey(walk: DayWalk, walks: DayWalk[]): string {
  return walk.route && walks.every((other) => other === walk || other.route !== walk.route)
    ? walk.route
    : walk.id;
}

/** False for a bare track, such as the GPX that a log was joined to. */
export const isMeasured = ({ exposure }: DayWalk): boolean => !Number.isNaN(exposure.peak);

export const nearestPoint = (points: WalkPoint[], at: Position): WalkPoint =>
  least(points, (point) => metresApart(point, at))!;

const byTime = bisector((point: WalkPoint) => point.time);

/** Where the walker is at an instant, if they are out. */
export function walkerAt({ points, track }: DayWalk, time: number): WalkPoint | undefined {
  const out = track && time >= points[0]?.time && time <= points[points.length - 1].time;
  const nearest = out ? points[byTime.center(points, time)] : undefined;
  return nearest && Math.abs(nearest.time - time) <= POINT_REACH ? nearest : undefined;
}
