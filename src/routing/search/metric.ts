import { memoiseLast } from '../../core/memo';
import { hazardFactor, type Closures } from '../hazards/closures';
import { NO_LINK } from './contraction';
import { landmarkTable, type LandmarkTable } from './landmarks';
import { shareOf, type PathLeg } from './leg';
import type { Hierarchy } from './hierarchy';

/**
 * What a search minimises, after the customisation phase of a customisable contraction hierarchy: each shortcut
 * costs the least of its lower triangles. Whatever is closed costs Infinity.
 */
export interface Metric {
  /** A trip may start on the dry part of a closed edge, so part of an edge is not simply a share of its cost. */
  ofLeg: (leg: PathLeg) => number;
  perLink: Float64Array;
  /** The same for the slots of the core, in their order. */
  perSlot: Float64Array;
  /** The cheapest way along each link: `~arc` for a street, or else where its triangle starts. */
  way: Int32Array;
  /** Measured when first asked for. */
  landmarks: () => LandmarkTable;
  /** How many junctions the searches under this metric have settled. */
  settled: number;
}

export type MetricMemory = Pick<Metric, 'perLink' | 'perSlot' | 'way'>;

export const metricMemory = ({ links, start, core }: Hierarchy): MetricMemory => ({
  perLink: new Float64Array(links),
  perSlot: new Float64Array(start[core]),
  way: new Int32Array(links),
});

function customiseLinks(
  { linkOfArc, triangles }: Hierarchy,
  perEdge: Float32Array,
  { perLink, way }: MetricMemory,
): void {
  perLink.fill(Infinity);
  const offer = (link: number, cost: number, by: number): void => {
    if (cost >= perLink[link]) return;
    perLink[link] = cost;
    way[link] = by;
  };
  for (let arc = 0; arc < linkOfArc.length; arc++) {
    if (linkOfArc[arc] !== NO_LINK) offer(linkOfArc[arc], perEdge[arc >> 1], ~arc);
  }
  for (let at = 0; at < triangles.length; at += 3) {
    const first = triangles[at];
    const second = triangles[at + 1];
    offer(triangles[at + 2], perLink[first ^ 1] + perLink[second], at);
    offer(triangles[at + 2] ^ 1, perLink[second ^ 1] + perLink[first], at);
  }
}

/** Landmarks are measured unless a table that bounds these costs is given. */
export function customise(
  hierarchy: Hierarchy,
  costs: Float32Array,
  {
    closures,
    landmarks,
    memory,
  }: { closures: Closures; memory: MetricMemory; landmarks?: () => LandmarkTable },
): Metric {
  const ofLeg = (leg: PathLeg): number => {
    const factor = hazardFactor(closures, leg);
    return factor === Infinity ? factor : costs[leg.edge] * shareOf(leg) * factor;
  };
  const perEdge = closures.size ? costs.slice() : costs;
  for (const edge of closures.keys()) perEdge[edge] = ofLeg({ edge, from: 0, to: 1 });
  customiseLinks(hierarchy, perEdge, memory);
  const { perLink, perSlot, way } = memory;
  for (let slot = 0; slot < perSlot.length; slot++) perSlot[slot] = perLink[hierarchy.link[slot]];
  return {
    ofLeg,
    perLink,
    perSlot,
    way,
    landmarks: memoiseLast(landmarks ?? (() => landmarkTable(hierarchy, perLink))),
    settled: 0,
  };
}

/** Adds the streets that a link stands for to a path. */
export function unpackLink(hierarchy: Hierarchy, metric: Metric, link: number, legs: PathLeg[]): void {
  const way = metric.way[link];
  if (way < 0) {
    legs.push({ edge: ~way >> 1, from: ~way & 1, to: way & 1 });
    return;
  }
  const { triangles } = hierarchy;
  const backwards = link === triangles[way + 2] ? 0 : 1;
  unpackLink(hierarchy, metric, triangles[way + backwards] ^ 1, legs);
  unpackLink(hierarchy, metric, triangles[way + 1 - backwards], legs);
}
