import { climb, legCost, type Ends, type Rung } from './climb';
import { crossCore, type Crossing, type Tolls } from './core-search';
import { shareOf, type Leg } from './leg';
import { junctionAt, type Network } from './network';
import { unpackLink, type Price } from './price';

interface Path {
  legs: Leg[];
  cost: number;
}

/** From a rung down to its end of the trip. */
function descent({ by }: Rung): (number | Leg)[] {
  return 'link' in by ? [by.link, ...descent(by.below)] : [by];
}

function pathOf(network: Network, price: Price, { entrance, links, exit, cost }: Crossing): Path {
  const legs: Leg[] = [];
  for (const part of [...descent(entrance).reverse(), ...links, ...descent(exit)]) {
    if (typeof part === 'number') unpackLink(network, price, part, legs);
    else legs.push(part);
  }
  const moving = legs.filter((leg) => shareOf(leg) > 0);
  return { legs: moving.length ? moving : legs.slice(0, 1), cost };
}

/** Exactly the cheapest way between two ends; undefined when there is none. */
export function cheapestPath(
  network: Network,
  price: Price,
  ends: Ends,
  tolls: Tolls = new Map(),
): Path | undefined {
  const { from, to } = ends;
  const direct = { edge: from.edge, from: from.share, to: to.share };
  let bound = from.edge === to.edge ? legCost(network, price, direct) : Infinity;
  const [up, down] = [climb(network, price, ends, 'from'), climb(network, price, ends, 'to')];
  // The way between two near ends may never reach the core.
  let near: Crossing | undefined;
  for (const entrance of up.values()) {
    const exit = entrance.junction >= network.core && down.get(entrance.junction);
    if (!exit || entrance.cost + exit.cost >= bound) continue;
    bound = entrance.cost + exit.cost;
    near = { entrance, links: [], exit, cost: bound };
  }
  const [entrances, exits] = [up, down].map((rungs) =>
    [...rungs.values()].filter(({ junction }) => junction < network.core),
  );
  const crossing = crossCore(network, price, { entrances, exits, bound, tolls }) ?? near;
  if (crossing) return pathOf(network, price, crossing);
  return bound < Infinity ? { legs: [direct], cost: bound } : undefined;
}

/** Tolls that make some paths dearer by a share of their cost, to nudge a search off them. */
export function tollsOn(
  network: Network,
  price: Price,
  { paths, share }: { paths: readonly Leg[][]; share: number },
): Tolls {
  const tolls = new Map<number, number>();
  for (const legs of paths) {
    let sinceLast = 0;
    for (const leg of legs.slice(0, -1)) {
      sinceLast += price.ofLeg(leg);
      const junction = junctionAt(network, leg.edge, leg.to);
      if (junction >= network.core) continue;
      tolls.set(junction, share * sinceLast);
      sinceLast = 0;
    }
  }
  return tolls;
}
