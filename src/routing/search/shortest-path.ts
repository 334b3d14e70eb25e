import { upwardSearch, legCost, type Terminals, type UpwardLabel } from './upward-search';
import { crossCore, type Crossing, type Penalties } from './core-search';
import { shareOf, type PathLeg } from './leg';
import { junctionAt, type Hierarchy } from './hierarchy';
import { unpackLink, type Metric } from './metric';

interface Path {
  legs: PathLeg[];
  cost: number;
}

/** From a label down to its end of the trip. */
function descent({ by }: UpwardLabel): (number | PathLeg)[] {
  return 'link' in by ? [by.link, ...descent(by.below)] : [by];
}

function pathOf(hierarchy: Hierarchy, metric: Metric, { entrance, links, exit, cost }: Crossing): Path {
  const legs: PathLeg[] = [];
  for (const part of [...descent(entrance).reverse(), ...links, ...descent(exit)]) {
    if (typeof part === 'number') unpackLink(hierarchy, metric, part, legs);
    else legs.push(part);
  }
  const moving = legs.filter((leg) => shareOf(leg) > 0);
  return { legs: moving.length ? moving : legs.slice(0, 1), cost };
}

/** An upward search from each end, then ALT across the core. It is exact, and undefined when there is no way. */
export function shortestPath(
  hierarchy: Hierarchy,
  metric: Metric,
  ends: Terminals,
  penalties: Penalties = new Map(),
): Path | undefined {
  const { from, to } = ends;
  const direct = { edge: from.edge, from: from.share, to: to.share };
  let bound = from.edge === to.edge ? legCost(hierarchy, metric, direct) : Infinity;
  const [up, down] = [
    upwardSearch(hierarchy, metric, ends, 'from'),
    upwardSearch(hierarchy, metric, ends, 'to'),
  ];
  // The way between two near ends may never reach the core.
  let near: Crossing | undefined;
  for (const entrance of up.values()) {
    const exit = entrance.junction >= hierarchy.core && down.get(entrance.junction);
    if (!exit || entrance.cost + exit.cost >= bound) continue;
    bound = entrance.cost + exit.cost;
    near = { entrance, links: [], exit, cost: bound };
  }
  const [entrances, exits] = [up, down].map((labels) =>
    [...labels.values()].filter(({ junction }) => junction < hierarchy.core),
  );
  const crossing = crossCore(hierarchy, metric, { entrances, exits, bound, penalties }) ?? near;
  if (crossing) return pathOf(hierarchy, metric, crossing);
  return bound < Infinity ? { legs: [direct], cost: bound } : undefined;
}

/** The penalty method for alternative routes: some paths cost a share more, to nudge a search off them. */
export function penaltiesOn(
  hierarchy: Hierarchy,
  metric: Metric,
  { paths, share }: { paths: readonly PathLeg[][]; share: number },
): Penalties {
  const penalties = new Map<number, number>();
  for (const legs of paths) {
    let sinceLast = 0;
    for (const leg of legs.slice(0, -1)) {
      sinceLast += metric.ofLeg(leg);
      const junction = junctionAt(hierarchy, leg.edge, leg.to);
      if (leg.to % 1 || junction >= hierarchy.core) continue;
      penalties.set(junction, share * sinceLast);
      sinceLast = 0;
    }
  }
  return penalties;
}
