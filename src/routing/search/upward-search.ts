import FlatQueue from 'flatqueue';
import { mayTravel } from '../../streets';
import { arcOf, shareOf, type PathLeg } from './leg';
import { junctionAt, type Hierarchy } from './hierarchy';
import type { Metric } from './metric';

/** Two points, each some share of the way along an edge. */
export type Terminals = Record<'from' | 'to', { edge: number; share: number }>;

/** The cheapest way known between an end of a trip and a junction. */
export interface UpwardLabel {
  junction: number;
  cost: number;
  /** The leg to the end itself, or else the link, in the direction of travel, to the label below. */
  by: PathLeg | { link: number; below: UpwardLabel };
}

export function legCost({ graph, access }: Hierarchy, metric: Metric, leg: PathLeg): number {
  return shareOf(leg) === 0 || mayTravel(graph.edges, arcOf(leg), access) ? metric.ofLeg(leg) : Infinity;
}

/** The upward search of a contraction hierarchy: a label for each junction from one end of a trip to the core. */
export function upwardSearch(
  hierarchy: Hierarchy,
  metric: Metric,
  ends: Terminals,
  end: keyof Terminals,
): Map<number, UpwardLabel> {
  const { start, link, head, core } = hierarchy;
  const labels = new Map<number, UpwardLabel>();
  // Links lead to lower numbers, so a junction is final once every higher one has been left.
  const waiting = new FlatQueue<number>();
  const reach = (junction: number, cost: number, by: UpwardLabel['by']): void => {
    const known = labels.get(junction);
    if (cost >= (known?.cost ?? Infinity)) return;
    if (!known && junction >= core) waiting.push(junction, -junction);
    labels.set(junction, { junction, cost, by });
  };
  const { edge, share } = ends[end];
  for (const side of [0, 1]) {
    const leg = end === 'from' ? { edge, from: share, to: side } : { edge, from: side, to: share };
    reach(junctionAt(hierarchy, edge, side), legCost(hierarchy, metric, leg), leg);
  }
  while (waiting.length > 0) {
    const below = labels.get(waiting.pop() as number) as UpwardLabel;
    for (let slot = start[below.junction]; slot < start[below.junction + 1]; slot++) {
      const taken = end === 'from' ? link[slot] : link[slot] ^ 1;
      reach(head[slot], below.cost + metric.perLink[taken], { link: taken, below });
    }
  }
  return labels;
}
