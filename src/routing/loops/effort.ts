import { ROAD_CLASSES } from '../../core/streets';
import { EDGE, mayTravel } from '../../streets';
import { PACES } from '../costs/modes';
import { edgeCosts, type CostWeights } from '../costs/weights';
import { hazardFactor } from '../hazards/closures';
import { arcOf, shareOf, type PathLeg } from '../search/leg';
import { ROOT, type SearchTree, type StepCost } from '../search/tree';
import type { Trip } from '../trip';
import { crossesMain } from './shape';

/** A right angle and a main road's carriageway each cost as much as this many metres in the city's mean air. */
const TURN_METRES = 15;
const CROSSING_METRES = 30;
/** Nobody goes out for a run through underground passages, or on driveways, whose gates a map seldom shows. */
const UNINVITING_FACTOR = 2;
const SERVICE = ROAD_CLASSES.indexOf('service');

/** What a loop minimises: its dose, with something on top for each turn and crossing. */
export interface LoopCosts {
  ofLeg: (leg: PathLeg) => number;
  /** The steps of a tree that leads away from its seeds (0), or towards them (1). */
  stepsOf: (tree: SearchTree, way: 0 | 1) => StepCost;
}

function weightsFor({ scenario: { conditions } }: Trip): CostWeights {
  const { risk, fumes } = conditions.exposures;
  if (!risk) return { time: 1 };
  // The health risk hardly differs between streets, and alone it would lose to any saved turn.
  return fumes && conditions.weighing === 'health' ? { risk: 0.5, fumes: 0.5 } : { risk: 1 };
}

export function loopCosts(trip: Trip): LoopCosts {
  const { closures, scenario } = trip;
  const { graph, conditions } = scenario;
  const { edges, nodes } = graph;
  const { access, metresPerMinute } = PACES[conditions.mode];
  const [turn, crossing] = [TURN_METRES, CROSSING_METRES].map((metres) => (60 * metres) / metresPerMinute);
  const plain = edgeCosts(conditions, weightsFor(trip));
  const perEdge = plain.map((cost, edge) =>
    edges.flags[edge] & EDGE.tunnel || edges.roadClass[edge] === SERVICE ? UNINVITING_FACTOR * cost : cost,
  );
  for (const edge of closures.keys()) perEdge[edge] *= hazardFactor(closures, { edge, from: 0, to: 1 });
  const { x, y } = nodes;
  return {
    ofLeg(leg) {
      if (!shareOf(leg)) return 0;
      return mayTravel(edges, arcOf(leg), access)
        ? plain[leg.edge] * shareOf(leg) * hazardFactor(closures, leg)
        : Infinity;
    },
    stepsOf: (tree, way) => (node, arc, head) => {
      if (!mayTravel(edges, arc ^ way, access)) return Infinity;
      const before = tree.parent[node];
      if (before === ROOT) return perEdge[arc >> 1];
      const inX = x[node] - x[before];
      const inY = y[node] - y[before];
      const outX = x[head] - x[node];
      const outY = y[head] - y[node];
      const cosine =
        (inX * outX + inY * outY) / Math.sqrt((inX * inX + inY * inY) * (outX * outX + outY * outY));
      const crosses = crossesMain(graph, node, tree.arc[node] >> 1, arc >> 1);
      return perEdge[arc >> 1] + turn * (cosine < 1 ? 1 - cosine : 0) + (crosses ? crossing : 0);
    },
  };
}
