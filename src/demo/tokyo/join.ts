import { pairs } from 'd3';
import Flatbush from 'flatbush';
import { rounded } from '../../core/csv';
import { METRES_PER_DEGREE, nearestShare, planeAt, type LonLat } from '../../core/geo';
import type { Waypoint } from './course';

/** A street that stops this near another is meant to meet it. */
const REACH_METRES = 45;
/** A meeting this near a waypoint takes place at the waypoint. */
const SAME_PLACE_METRES = 12;
const { metresPerLon } = planeAt({ lat: 35.68, lon: 139.76 });

interface Stretch {
  street: Waypoint[];
  from: Waypoint;
  to: Waypoint;
  /** Where other streets meet it. */
  meetings: LonLat[];
}

type Vector = [east: number, north: number];

const between = (from: LonLat, to: LonLat): Vector => [
  (to[0] - from[0]) * metresPerLon,
  (to[1] - from[1]) * METRES_PER_DEGREE,
];
const metres = (from: LonLat, to: LonLat): number => Math.hypot(...between(from, to));
const cross = (a: Vector, b: Vector): number => a[0] * b[1] - a[1] * b[0];

/**
 * Gives streets a shared point where one ends on another or two cross at ground level, so that only the
 * junctions with a name need writing down.
 */
export function joinStreets(streets: Waypoint[][]): Waypoint[][] {
  return withMeetings(withMeetings(streets, attachEnds), markCrossings);
}

type Near = (a: LonLat, b: LonLat) => Stretch[];

function withMeetings(streets: Waypoint[][], mark: (stretches: Stretch[], near: Near) => void): Waypoint[][] {
  const byStreet = streets.map((street) =>
    pairs(street, (from, to): Stretch => ({ street, from, to, meetings: [] })),
  );
  const stretches = byStreet.flat();
  const index = new Flatbush(stretches.length);
  for (const { from, to } of stretches) index.add(...boxOf(from.point, to.point, 0));
  index.finish();
  mark(stretches, (a, b) =>
    index
      .search(...boxOf(a, b, REACH_METRES / metresPerLon))
      .map((found) => stretches[found])
      .filter(({ to }) => !to.structure),
  );
  return byStreet.map((street) => [
    street[0].from,
    ...street.flatMap(({ from, to, meetings }) => [
      ...meetings.sort((a, b) => metres(from.point, a) - metres(from.point, b)).map((point) => ({ point })),
      to,
    ]),
  ]);
}

function boxOf(a: LonLat, b: LonLat, margin: number): [number, number, number, number] {
  const [west, south] = [Math.min(a[0], b[0]), Math.min(a[1], b[1])];
  return [west - margin, south - margin, Math.max(a[0], b[0]) + margin, Math.max(a[1], b[1]) + margin];
}

function attachEnds(stretches: Stretch[], near: Near): void {
  for (const street of new Set(stretches.map((stretch) => stretch.street))) {
    for (const end of [street[0], street[street.length - 1]]) {
      const [nearest] = near(end.point, end.point)
        .filter((other) => other.street !== street)
        .map((other) => ({ other, point: nearestOn(other, end.point) }))
        .sort((a, b) => metres(end.point, a.point) - metres(end.point, b.point));
      if (!nearest || metres(end.point, nearest.point) > REACH_METRES) continue;
      const { from, to, meetings } = nearest.other;
      const known = [from.point, to.point, ...meetings].find(
        (point) => metres(point, nearest.point) < SAME_PLACE_METRES,
      );
      if (!known) meetings.push(nearest.point);
      end.point = known ?? nearest.point;
    }
  }
}

function markCrossings(stretches: Stretch[], near: Near): void {
  const done = new Set<Stretch>();
  for (const stretch of stretches) {
    done.add(stretch);
    if (stretch.to.structure) continue;
    for (const other of near(stretch.from.point, stretch.to.point)) {
      if (done.has(other)) continue;
      const point = crossingOf(stretch, other);
      if (!point) continue;
      for (const { from, to, meetings } of [stretch, other]) {
        if ([from.point, to.point, ...meetings].every((known) => metres(known, point) > 0))
          meetings.push(point);
      }
    }
  }
}

/** Rounded, so that a meeting which falls on a waypoint is exactly that waypoint. */
function pointOn({ from, to }: Stretch, share: number): LonLat {
  const along = (axis: 0 | 1): number => from.point[axis] + share * (to.point[axis] - from.point[axis]);
  return [rounded(along(0), 6), rounded(along(1), 6)];
}

function nearestOn(stretch: Stretch, point: LonLat): LonLat {
  const course = between(stretch.from.point, stretch.to.point);
  return pointOn(stretch, nearestShare(...course, ...between(stretch.from.point, point)));
}

function crossingOf(a: Stretch, b: Stretch): LonLat | undefined {
  const [courseA, courseB] = [between(a.from.point, a.to.point), between(b.from.point, b.to.point)];
  const gap = between(a.from.point, b.from.point);
  const shares = [cross(gap, courseB), cross(gap, courseA)].map((area) => area / cross(courseA, courseB));
  return shares.every((share) => share > -1e-9 && share < 1 + 1e-9) ? pointOn(a, shares[0]) : undefined;
}
