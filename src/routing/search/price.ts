import { hazardFactor, type Closures } from '../hazards/closures';
import { NO_LINK } from './contract';
import { landmarkTable, type LandmarkTable } from './landmarks';
import { shareOf, type Leg } from './leg';
import type { Network } from './network';

/** What a search minimises, worked out for a whole network. Whatever is closed costs Infinity. */
export interface Price {
  /** A trip may start on the dry part of a closed edge, so part of an edge is not simply a share of its cost. */
  ofLeg: (leg: Leg) => number;
  perLink: Float64Array;
  /** The same for the slots of the core, in their order. */
  perSlot: Float64Array;
  /** The cheapest way along each link: `~arc` for a street, or else where its triangle starts. */
  way: Int32Array;
  landmarks: LandmarkTable;
}

function priceLinks(
  { links, linkOfArc, triangles }: Network,
  perEdge: Float32Array,
): Pick<Price, 'perLink' | 'way'> {
  const perLink = new Float64Array(links).fill(Infinity);
  const way = new Int32Array(links);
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
  return { perLink, way };
}

/** Landmarks are measured unless a table that bounds these costs is given. */
export function priceOf(
  network: Network,
  costs: Float32Array,
  { closures, landmarks }: { closures: Closures; landmarks?: LandmarkTable },
): Price {
  const ofLeg = (leg: Leg): number => {
    const factor = hazardFactor(closures, leg);
    return factor === Infinity ? factor : costs[leg.edge] * shareOf(leg) * factor;
  };
  const perEdge = closures.size ? costs.slice() : costs;
  for (const edge of closures.keys()) perEdge[edge] = ofLeg({ edge, from: 0, to: 1 });
  const { perLink, way } = priceLinks(network, perEdge);
  const perSlot = new Float64Array(network.start[network.core]);
  for (let slot = 0; slot < perSlot.length; slot++) perSlot[slot] = perLink[network.link[slot]];
  return { ofLeg, perLink, perSlot, way, landmarks: landmarks ?? landmarkTable(network, perLink) };
}

/** Adds the streets that a link stands for to a path. */
export function unpackLink(network: Network, price: Price, link: number, legs: Leg[]): void {
  const way = price.way[link];
  if (way < 0) {
    legs.push({ edge: ~way >> 1, from: ~way & 1, to: way & 1 });
    return;
  }
  const { triangles } = network;
  const backwards = link === triangles[way + 2] ? 0 : 1;
  unpackLink(network, price, triangles[way + backwards] ^ 1, legs);
  unpackLink(network, price, triangles[way + 1 - backwards], legs);
}
