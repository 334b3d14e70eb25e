import { least } from 'd3';
import {
  metresAlong,
  metresApart,
  nearestShare,
  planeAt,
  RADIANS,
  toLat,
  toLon,
  toX,
  toY,
  type LonLat,
  type Position,
} from '../../core/geo';
import { memoise } from '../../core/memo';
import { SECOND } from '../../core/time';
import type { Direction } from './directions';

/** A position as a phone reports it. */
export interface Whereabouts extends Position {
  /** In metres. */
  accuracy?: number;
  time?: number;
}

interface OnLine extends Position {
  /** From the start of the route. */
  metres: number;
  metresOff: number;
  /** Of the route there, in degrees clockwise from north. */
  bearing: number;
}

/** Where on a route a traveller is or, while she is off it, where she left it. */
export interface RouteProgress extends OnLine {
  metresLeft: number;
  /** The index of the direction to follow next. Past the last one there is only the arrival. */
  next?: number;
  metresToNext: number;
  offRoute: boolean;
  arrived: boolean;
  /** What the next call needs: how far she has got, when she was last on the route, and whether she is now. */
  trail: { furthest: number; time?: number; near: boolean };
}

/** The width of a main road with its pavements. A fix's own error comes on top. */
const NEAR_METRES = 30;
const ARRIVED_METRES = 20;
/** Between two fixes she covers at most this many times their distance, or else what a brisk cyclist would. */
const WINDING = 3;
const METRES_PER_SECOND = 7;
const SLACK_METRES = 100;
/** Where a route passes twice, a metre along it counts as this many off it. Going back is the less likely. */
const COST_ALONG = { ahead: 0.1, back: 0.3 };

const distancesOf = memoise(metresAlong);

/** The nearest point of each step of a line. */
function projections(line: readonly LonLat[], position: Position): OnLine[] {
  const plane = planeAt(position);
  const distances = distancesOf(line);
  return line.slice(1).map(([lon, lat], i) => {
    const [x, y] = [toX(plane, line[i][0]), toY(plane, line[i][1])];
    const [east, north] = [toX(plane, lon) - x, toY(plane, lat) - y];
    const share = nearestShare(east, north, -x, -y);
    return {
      lat: toLat(plane, y + share * north),
      lon: toLon(plane, x + share * east),
      metres: distances[i] + share * (distances[i + 1] - distances[i]),
      metresOff: Math.hypot(x + share * east, y + share * north),
      bearing: (Math.atan2(east, north) / RADIANS + 360) % 360,
    };
  });
}

/** How far along she can be by now. It keeps the start of a loop from being taken for its end. */
function reachOf(start: Position, fix: Whereabouts, before?: RouteProgress): number {
  const moved = metresApart(before ?? start, fix);
  if (!before && moved > 2 * SLACK_METRES) return Infinity;
  const seconds = ((fix.time ?? NaN) - (before?.trail.time ?? NaN)) / SECOND || 0;
  return (before?.metres ?? 0) + SLACK_METRES + Math.max(WINDING * moved, METRES_PER_SECOND * seconds);
}

function nextTurn(
  directions: readonly Pick<Direction, 'metres'>[],
  metres: number,
  whole: number,
): Pick<RouteProgress, 'next' | 'metresToNext'> {
  for (let next = 1, at = 0; next < directions.length; next++) {
    at += directions[next - 1].metres;
    if (at > metres) return { next, metresToNext: at - metres };
  }
  return { next: undefined, metresToNext: whole - metres };
}

/** Follows a traveller along a route, a fix at a time. Pass each answer back as `before`. */
export function progressAlong(
  { line, directions }: { line: readonly LonLat[]; directions: readonly Pick<Direction, 'metres'>[] },
  fix: Whereabouts,
  before?: RouteProgress,
): RouteProgress {
  if (before?.arrived) return before;
  const start = { lon: line[0][0], lat: line[0][1] };
  const reach = reachOf(start, fix, before);
  const points = projections(line, fix).filter(({ metres }) => metres <= reach);
  const tolerance = NEAR_METRES + (fix.accuracy ?? 0);
  const furthest = before?.trail.furthest ?? 0;
  // Each time that the route passes her, it has one nearest point.
  const passes = points.filter(
    ({ metresOff }, i) =>
      metresOff <=
      Math.min(tolerance, points[i - 1]?.metresOff ?? Infinity, points[i + 1]?.metresOff ?? Infinity) + 0.01,
  );
  const found = least(
    passes,
    ({ metres, metresOff }) =>
      metresOff + Math.max(COST_ALONG.ahead * (metres - furthest), COST_ALONG.back * (furthest - metres)),
  );
  const metresOff = (found ?? least(points, (point) => point.metresOff))?.metresOff ?? 0;
  const { lat, lon, metres, bearing } = found ?? before ?? { ...start, metres: 0, bearing: 0 };
  const whole = distancesOf(line)[line.length - 1];
  return {
    lat,
    lon,
    metres,
    bearing,
    metresOff,
    metresLeft: whole - metres,
    ...nextTurn(directions, metres, whole),
    // One fix a little wide is more often a reflection off a building than a wrong turn.
    offRoute: !found && (metresOff > 2 * tolerance || before?.trail.near === false),
    arrived: !!found && whole - metres <= ARRIVED_METRES,
    trail: {
      furthest: Math.max(furthest, metres),
      time: found ? fix.time : (before?.trail.time ?? fix.time),
      near: !!found,
    },
  };
}
