import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Problem } from '../../src/core/problem';
import { seededRandom } from '../../src/core/random';
import { MODES } from '../../src/routing/costs/modes';
import { ROLE_WEIGHTS, ROUTE_ROLES } from '../../src/routing/choice/offer';
import { planIn } from '../../src/routing/plan';
import { shortestPath } from '../../src/routing/search/shortest-path';
import { arcOf } from '../../src/routing/search/leg';
import type { Metric } from '../../src/routing/search/metric';
import { metricFor, tripIn, type Trip } from '../../src/routing/trip';
import { mayTravel } from '../../src/streets/graph';
import { at, box, scenarioOf, randomTown } from './town';

const SIZE = 12;
const coordinate = fc.noBias(fc.integer({ min: 0, max: 100 * SIZE }));
const scenes = fc.record({
  seed: fc.nat(),
  mode: fc.constantFrom(...MODES),
  ends: fc.oneof(
    { weight: 4, arbitrary: fc.tuple(coordinate, coordinate, coordinate, coordinate) },
    // Both ends on one edge, or on neighbouring ones.
    {
      weight: 1,
      arbitrary: fc.tuple(coordinate, coordinate, fc.nat(40)).map(([x, y, step]) => [x, y, x + step, y]),
    },
  ),
  areas: fc.array(fc.tuple(coordinate, coordinate, fc.constantFrom('closed', 'suspected')), { maxLength: 3 }),
  // From a network contracted as far as it goes to one that is all core.
  leastCore: fc.constantFrom(0, 20, 60, Infinity),
  device: fc.option(fc.nat(), { nil: undefined }),
});

function setUp({ seed, mode, ends, areas, leastCore, device }) {
  const { uniform } = seededRandom(seed);
  const levels = {
    no2: () => 15 + 15 * uniform(),
    o3: () => 30 + 10 * uniform(),
    pm25: () => 12 + uniform(),
  };
  const scenario = scenarioOf(randomTown(seed, SIZE), { levels }, { mode }, leastCore);
  const hazards = areas.map(([x, y, severity]) => box([x, y, x + 180, y + 130], { severity }));
  return { scenario, wish: { from: at(ends[0], ends[1]), to: at(ends[2], ends[3]), hazards, device } };
}

function unlessRefused<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    fc.pre(!(error instanceof Problem));
    throw error;
  }
}

/** Textbook Dijkstra, with the two ends as nodes of their own. */
function dijkstra({ scenario, from, to }: Trip, metric: Metric) {
  const { edges, nodes } = scenario.graph;
  const [start, goal] = [nodes.x.length, nodes.x.length + 1];
  const links: [number, number, number][] = [];
  const link = (tail, head, leg, cost = metric.ofLeg(leg)) => {
    if (leg.from === leg.to || mayTravel(edges, arcOf(leg), scenario.hierarchy.access))
      links.push([tail, head, cost]);
  };
  edges.from.forEach((tail, edge) => {
    const whole = Math.fround(metric.ofLeg({ edge, from: 0, to: 1 }));
    link(tail, edges.to[edge], { edge, from: 0, to: 1 }, whole);
    link(edges.to[edge], tail, { edge, from: 1, to: 0 }, whole);
  });
  [edges.from, edges.to].forEach((nodeOf, side) => {
    link(start, nodeOf[from.edge], { edge: from.edge, from: from.share, to: side });
    link(nodeOf[to.edge], goal, { edge: to.edge, from: side, to: to.share });
  });
  if (from.edge === to.edge) link(start, goal, { edge: to.edge, from: from.share, to: to.share });
  const cost = Array.from({ length: goal + 1 }, (_, node) => (node === start ? 0 : Infinity));
  const open = new Set(cost.keys());
  while (open.size) {
    const node = [...open].reduce((a, b) => (cost[b] < cost[a] ? b : a));
    open.delete(node);
    for (const [tail, head, step] of links)
      if (tail === node) cost[head] = Math.min(cost[head], cost[node] + step);
  }
  return cost[goal];
}

describe('on random towns', () => {
  it('finds a connected path whose cost is that of plain Dijkstra', () => {
    const property = fc.property(
      scenes,
      fc.constantFrom(...ROUTE_ROLES),
      fc.boolean(),
      (scene, role, guided) => {
        const { scenario, wish } = setUp(scene);
        const trip = unlessRefused(() => tripIn(scenario, wish, wish.hazards));
        const metric = metricFor(trip, ROLE_WEIGHTS[role]);
        if (guided) metric.settled = Infinity;
        const path = shortestPath(scenario.hierarchy, metric, trip);
        expect(path?.cost ?? Infinity).toBeCloseTo(dijkstra(trip, metric), 9);
        const { from, to } = scenario.graph.edges;
        const legs = path?.legs ?? [];
        const nodeAt = (edge, side) => (side ? to : from)[edge];
        const joined = legs
          .slice(1)
          .every((leg, i) => nodeAt(leg.edge, leg.from) === nodeAt(legs[i].edge, legs[i].to));
        expect(joined).toBe(true);
        expect(legs.reduce((sum, leg) => sum + metric.ofLeg(leg), 0)).toBeCloseTo(path?.cost ?? 0, 2);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('offers no route that another beats, that is too long or that is wrongly named', () => {
    let withChoice = 0;
    const property = fc.property(scenes, fc.constantFrom(0.05, 0.25), (scene, detour) => {
      const { scenario, wish } = setUp(scene);
      const { suggestions } = unlessRefused(() => planIn(scenario, { ...wish, detour }, 'health'));
      if (suggestions.length > 1) withChoice++;
      const shown = suggestions.map(({ seconds, doses }) => [seconds, doses.risk!, doses.no2!]);
      const beaten = shown.filter((own) =>
        shown.some((other) => other !== own && other.every((value, i) => value <= own[i])),
      );
      expect(beaten).toEqual([]);
      expect(suggestions.length).toBeLessThanOrEqual(4);
      expect(suggestions.at(-1)!.seconds).toBeLessThanOrEqual(suggestions[0].seconds * (1 + detour));
      for (const [i, role] of ROUTE_ROLES.slice(0, 3).entries()) {
        const holder = suggestions.findIndex(({ roles }) => roles.includes(role));
        expect(shown[holder][i]).toBe(Math.min(...shown.map((own) => own[i])));
      }
    });
    fc.assert(property, { seed: 2, numRuns: 200 });
    expect(withChoice).toBeGreaterThan(30);
  });
});
