import { range } from 'd3';
import { planeAt, toLat, toLon, toX, toY, type LonLat, type Position } from '../../src/core/geo';
import { seededRandom } from '../../src/core/random';
import { NO_STATIONS, type TraceTable } from '../../src/core/readings';
import type { StreetLine } from '../../src/core/streets';
import { DAY, HOUR } from '../../src/core/time';
import { mapSegments, type SegmentRequest } from '../../src/segments';
import { buildGraph } from '../../src/streets';
import { START, tracesOf, ZONE } from '../analysis/tables';

export type Point = [x: number, y: number];

const PLANE = planeAt({ lat: 35, lon: 139 });
export const lonLat = ([x, y]: Point): LonLat => [toLon(PLANE, x), toLat(PLANE, y)];
export const pointOf = ({ lat, lon }: Position): Point => [toX(PLANE, lon), toY(PLANE, lat)];

export function street(name: string, points: Point[], rest: Partial<StreetLine> = {}): StreetLine {
  const words = name ? { en: name, ja: name } : undefined;
  return { points: points.map(lonLat), roadClass: 'minor', name: words, foot: true, bicycle: true, ...rest };
}

/** Blocks of 200 m. `Row 0` to `Row 4` run east, and `Column 0` to `Column 4` north. */
export const TOWN = buildGraph(
  range(5).flatMap((i) => [
    street(
      `Row ${i}`,
      range(5).map((j) => [200 * j, 200 * i]),
    ),
    street(
      `Column ${i}`,
      range(5).map((j) => [200 * i, 200 * j]),
    ),
  ]),
);

export const AROUND_TOWN: Point[] = [
  [0, 0],
  [800, 0],
  [800, 800],
  [0, 800],
  [0, 0],
];

/** A point every so many metres along some corners. */
export function stepsAlong(corners: Point[], metres: number): Point[] {
  return corners.slice(1).flatMap(([x, y], i) => {
    const [fromX, fromY] = corners[i];
    return range(0, 1, metres / Math.hypot(x - fromX, y - fromY)).map((share): Point => [
      fromX + share * (x - fromX),
      fromY + share * (y - fromY),
    ]);
  });
}

export interface Walk {
  start: number;
  points: Point[];
  /** Between readings. */
  seconds?: number;
  read?: (at: Point, step: number) => number;
}

export function walked(walks: Walk[]): TraceTable {
  return tracesOf(
    walks.map(({ start, points, seconds = 10, read = () => 20 }) => ({
      fixes: points.map((point, step) => [
        start + 1000 * seconds * step,
        lonLat(point)[1],
        lonLat(point)[0],
        read(point, step),
      ]),
    })),
  );
}

export const morningOf = (day: number): number => START + day * DAY + 9 * HOUR;

export interface Air {
  seed: number;
  days?: number;
  laps?: number;
  /** Sensors carried side by side, which meet the same air. */
  sensors?: number;
  /** The correlation of the noise from one reading to the next, 10 s later. */
  memory?: number;
  /** Whether the noise is log-normal, as plumes are. */
  skewed?: boolean;
  local?: (at: Point, day: number) => number;
}

/** Simulated walks around the town, 38 minutes to a lap. Each day has its own level, and noise of about 2. */
export function campaign({
  seed,
  days = 12,
  laps = 1,
  sensors = 1,
  memory = 0,
  skewed,
  local = () => 0,
}: Air): TraceTable {
  const { normal } = seededRandom(seed);
  const points = range(laps).flatMap(() => stepsAlong(AROUND_TOWN, 14));
  return walked(
    range(days).flatMap((day) => {
      const level = 20 * Math.exp(0.3 * normal());
      let noise = normal();
      const air = points.map((point) => {
        noise = memory * noise + Math.sqrt(1 - memory ** 2) * normal();
        return level + local(point, day) + 2 * (skewed ? Math.exp(noise) : noise);
      });
      return range(sensors).map(() => ({
        start: morningOf(day),
        points,
        read: (_: Point, step: number) => air[step] + 0.2 * normal(),
      }));
    }),
  );
}

export function mapOf(traces: TraceTable, rest: Partial<SegmentRequest> = {}) {
  return mapSegments({
    traces,
    stations: NO_STATIONS,
    zone: ZONE,
    graph: TOWN,
    values: traces.values.pm25!,
    ...rest,
  });
}
