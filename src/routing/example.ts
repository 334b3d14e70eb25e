import { greatest, least, range, rollup } from 'd3';
import { centreOf, toLat, toLon, toX, toY, within, type Position } from '../core/geo';
import type { StreetGraph } from '../streets';
import type { End } from './itinerary';

/** How far east and north of the middle the example ends, and how far the other way it starts. */
const REACH_METRES = 900;
/** Enough nodes to find one near any point of a city. */
const SAMPLE = 5000;

/** A half-hour walk across the largest connected network, about a place where the map has it. */
export function exampleTrip(graph: StreetGraph, near?: Position): Record<End, Position> {
  const { plane, nodes, bounds, component } = graph;
  const middle = near && within(bounds, near.lat, near.lon) ? near : centreOf(bounds);
  const sample = range(0, nodes.x.length, Math.ceil(nodes.x.length / SAMPLE));
  const sizes = rollup(
    sample,
    (members) => members.length,
    (node) => component.foot[node],
  );
  const largest = greatest(sizes, ([id, size]) => (id ? size : 0))?.[0];
  const connected = sample.filter((node) => component.foot[node] === largest);
  const [from, to] = [-REACH_METRES, REACH_METRES].map((offset) => {
    const [x, y] = [toX(plane, middle.lon) + offset, toY(plane, middle.lat) + offset];
    const node = least(connected, (own) => Math.hypot(nodes.x[own] - x, nodes.y[own] - y)) ?? 0;
    return { lat: toLat(plane, nodes.y[node]), lon: toLon(plane, nodes.x[node]) };
  });
  return { from, to };
}
