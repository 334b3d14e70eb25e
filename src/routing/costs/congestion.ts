import { scaleLinear } from 'd3';
import { clamp } from '../../core/clamp';
import { POLLUTANT_TABLE } from '../../core/pollutants';
import { ROAD_CLASSES, type RoadClass } from '../../core/streets';
import { hourOfDay, isWeekend } from '../../core/time';
import {
  edgeIndex,
  isMainJunction,
  isMainRoad,
  metresToEdge,
  pointAlong,
  type StreetGraph,
} from '../../streets';

/** Traffic through the day as a share of a weekday's peak: the usual two rush hours, and one weekend hump. */
const WEEKDAY = scaleLinear([0, 4, 6, 8, 10, 16, 18, 20, 24], [0.25, 0.15, 0.5, 1, 0.8, 0.8, 1, 0.65, 0.25]);
const WEEKEND = scaleLinear([0, 5, 11, 17, 24], [0.25, 0.15, 0.7, 0.7, 0.25]);

/** How congested each class of street gets at its worst. Paths and steps have no motor traffic. */
const WORST: Partial<Record<RoadClass, number>> = {
  motorway: 1,
  trunk: 1,
  primary: 1,
  secondary: 0.8,
  tertiary: 0.45,
  minor: 0.1,
  service: 0.05,
};
const WORST_BY_CLASS = new Float32Array(ROAD_CLASSES.map((roadClass) => WORST[roadClass] ?? 0));

/** Maps draw a pavement as a path of its own. One this near a main road's centre line shares its crossings. */
const PAVEMENT_METRES = 18;
/** Queues reach this far back from a junction of main roads. */
const QUEUE_METRES = 150;
/** The part of a street's congestion that it has even far from a junction. */
const FLOWING = 0.65;

/**
 * How heavy traffic is, where 1 is a usual rush hour. Still air raises the roadside excess as well as traffic
 * does, so the excess counts by its square root and within limits.
 */
export function trafficLevel(wall: number | undefined, roadsideExcess = NaN): number {
  const byHour = wall === undefined ? WEEKDAY(12) : (isWeekend(wall) ? WEEKEND : WEEKDAY)(hourOfDay(wall));
  if (Number.isNaN(roadsideExcess)) return byHour;
  return (
    byHour *
    Math.sqrt(
      clamp(roadsideExcess / (POLLUTANT_TABLE.no2.typical * POLLUTANT_TABLE.no2.trafficShare), 0.5, 2),
    )
  );
}

/**
 * Each edge's congestion in a usual rush hour, from 0 (empty) to 1 (a main junction). It looks outwards from main
 * roads and their junctions, which are few, so a route without air never waits for the whole street context.
 */
export function rushHourOf(graph: StreetGraph): Float32Array {
  const { edges, nodes, shapes } = graph;
  const count = edges.from.length;
  const [x, y, worst, queue] = [0, 1, 2, 3].map(() => new Float32Array(count));
  for (let edge = 0; edge < count; edge++) {
    const middle = pointAlong(shapes, edge, 0.5);
    x[edge] = middle[0];
    y[edge] = middle[1];
    worst[edge] = WORST_BY_CLASS[edges.roadClass[edge]];
  }
  const around = (east: number, north: number, reach: number): number[] =>
    edgeIndex(graph).search(east - reach, north - reach, east + reach, north + reach);
  for (let road = 0; road < count; road++) {
    if (!isMainRoad(edges, road)) continue;
    const own = WORST_BY_CLASS[edges.roadClass[road]];
    for (const edge of around(x[road], y[road], edges.metres[road] / 2 + PAVEMENT_METRES)) {
      if (worst[edge] < own && metresToEdge(shapes, road, x[edge], y[edge]) <= PAVEMENT_METRES)
        worst[edge] = own;
    }
  }
  for (let node = 0; node < nodes.x.length; node++) {
    if (!isMainJunction(graph, node)) continue;
    for (const edge of around(nodes.x[node], nodes.y[node], QUEUE_METRES)) {
      const metres = Math.sqrt((x[edge] - nodes.x[node]) ** 2 + (y[edge] - nodes.y[node]) ** 2);
      queue[edge] = Math.max(queue[edge], 1 - metres / QUEUE_METRES);
    }
  }
  for (let edge = 0; edge < count; edge++) worst[edge] *= FLOWING + (1 - FLOWING) * queue[edge];
  return worst;
}
