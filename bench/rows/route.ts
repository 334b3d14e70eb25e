import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { median, quantile, range } from 'd3';
import createGraph from 'ngraph.graph';
import { nba } from 'ngraph.path';
import { fitAirModel } from '../../src/air';
import { NO_TRACES } from '../../src/core/readings';
import { HOUR } from '../../src/core/time';
import { demoStudy } from '../../src/demo/study';
import { readingsOf } from '../../src/measurements';
import { DEFAULT_TRAVELLER, MODES, Router, type Circumstances, type Itinerary } from '../../src/routing';
import type { Scenario } from '../../src/routing/scenario';
import { fastestRoute, tripIn } from '../../src/routing/trip';
import { buildGraph } from '../../src/streets/build-graph';
import { mayTravel } from '../../src/streets/graph';
import { cityOf } from '../city';
import { timed, type Benchmark, type BenchRow } from '../row';

/** NBA* on the same streets, with the same costs and the tightest straight-line estimate that is still exact. */
function peerOn({ graph: { edges, nodes }, hierarchy, conditions }: Scenario) {
  let leastPerMetre = Infinity;
  const graph = createGraph<{ x: number; y: number }, number>();
  nodes.x.forEach((x, node) => graph.addNode(node, { x, y: nodes.y[node] }));
  conditions.seconds.forEach((cost, edge) => {
    if (!mayTravel(edges, 2 * edge, hierarchy.access)) return;
    const ends = [edges.from[edge], edges.to[edge]].sort((a, b) => a - b) as [number, number];
    const chord = Math.hypot(nodes.x[ends[0]] - nodes.x[ends[1]], nodes.y[ends[0]] - nodes.y[ends[1]]);
    leastPerMetre = Math.min(leastPerMetre, cost / chord);
    graph.addLink(...ends, Math.min(cost, graph.getLink(...ends)?.data ?? Infinity));
  });
  const finder = nba(graph, {
    distance: (_from, _to, link) => link.data,
    heuristic: ({ data: a }, { data: b }) => leastPerMetre * Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2),
  });
  const costOf = (path: { id: string | number }[]) =>
    path
      .slice(1)
      .reduce(
        (sum, { id }, i) => sum + (graph.getLink(id, path[i].id) ?? graph.getLink(path[i].id, id))!.data,
        0,
      );
  return { graph, finder, costOf };
}

interface Found {
  ends: [from: number, to: number];
  seconds: number;
  ms: number;
}

/** It contracts the whole network for one set of costs, and so has to start again for another hour. */
function besidePandana(python: string, { graph }: ReturnType<typeof peerOn>, found: Found[]): BenchRow {
  const [nodes, links]: unknown[][] = [[], []];
  graph.forEachNode(({ data }) => void nodes.push(data));
  graph.forEachLink(({ fromId, toId, data }) => void links.push([fromId, toId, data]));
  const said = execFileSync(python, [fileURLToPath(new URL('../peers/pandana_routes.py', import.meta.url))], {
    input: JSON.stringify({ nodes, links, trips: found.map(({ ends }) => ends) }),
    encoding: 'utf8',
  });
  const peer: { preparingMs: number; times: number[]; costs: number[] } = JSON.parse(/^\{.*/m.exec(said)![0]);
  // It cuts each link's cost to a thousandth.
  const agreeing = found.filter(({ seconds }, trip) => Math.abs(peer.costs[trip] - seconds) < 0.5).length;
  return {
    name: 'route, beside pandana',
    ours_ms: median(found, ({ ms }) => ms)!,
    peer: 'pandana, one query',
    peer_ms: median(peer.times)!,
    detail:
      `same cost on ${agreeing} of ${found.length} trips; ours also finds the nearest streets and sums the doses; ` +
      `the peer first takes ${Math.round(peer.preparingMs)} ms to contract, and again for any other costs`,
  };
}

/** From a change of hour and mode to the new suggestions. */
async function recosting(router: Router, circumstances: Circumstances, trips: Itinerary[]) {
  const times: number[] = [];
  router.scenario(circumstances);
  for (const hours of range(1, 10)) {
    const changed = { ...circumstances, time: circumstances.time! + hours * HOUR, mode: MODES[hours % 3] };
    const [ms] = await timed(() => router.plan({ ...changed, ...trips[hours], device: 1 }));
    times.push(ms);
  }
  return times;
}

async function loops(router: Router, circumstances: Circumstances, trips: Itinerary[]): Promise<BenchRow> {
  const [times, errors, retraced]: number[][] = [[], [], []];
  for (const [i, { from }] of trips.slice(0, 30).entries()) {
    const loop = [3000, 5000, 10_000][i % 3];
    const [ms, { suggestions }] = await timed(() => router.plan({ ...circumstances, from, to: from, loop }));
    times.push(ms);
    errors.push(...suggestions.map(({ metres }) => Math.abs(metres / loop - 1)));
    retraced.push(...suggestions.map(({ shape }) => shape!.retraced));
  }
  const most = (shares: number[]) => `${(100 * Math.max(...shares)).toFixed(1)}%`;
  return {
    name: 'loops',
    ours_ms: median(times)!,
    peer: null,
    peer_ms: null,
    detail:
      `3, 5 and 10 km; budget 1000 ms; slowest ${Math.round(Math.max(...times))} ms; ${errors.length} loops from ` +
      `${times.length} starts, at most ${most(errors)} off the distance and ${most(retraced)} retraced`,
  };
}

const benchmark: Benchmark = async ({ data, pandana }) => {
  const { name, lines, trips } = cityOf(data);
  const graph = buildGraph(lines);
  const study = demoStudy();
  const { stations, zone } = { ...study, ...readingsOf(study) };
  const model = fitAirModel({ stations, traces: NO_TRACES, zone });
  const router = new Router(graph);
  const circumstances = {
    ...DEFAULT_TRAVELLER,
    model,
    zone,
    time: Date.parse('2019-04-15T09:00+09:00'),
  };
  // Before the peer's graph fills the heap, which would slow every garbage collection.
  const recosts = await recosting(router, circumstances, trips);
  const loopRow = await loops(router, circumstances, trips);
  const scenario = router.scenario(circumstances);
  const network = peerOn(scenario);
  const { finder, costOf } = network;
  const found: Found[] = [];
  const [theirs, all, counts]: number[][] = [[], [], []];
  let agreeing = 0;
  for (const ends of trips) {
    // The peer goes from node to node, so both start and end at the first node of the nearest edge.
    const [oursMs, { trip, route }] = await timed(() => {
      const snapped = tripIn(scenario, ends);
      const trip = { ...snapped, from: { ...snapped.from, share: 0 }, to: { ...snapped.to, share: 0 } };
      return { trip, route: fastestRoute(trip) };
    });
    const nodes: Found['ends'] = [graph.edges.from[trip.from.edge], graph.edges.from[trip.to.edge]];
    const [peerMs, path] = await timed(() => finder.find(...nodes));
    const [allMs, plan] = await timed(() => router.plan({ ...circumstances, ...ends, device: 1 }));
    if (Math.abs(costOf(path) - route.seconds) < 1e-6) agreeing++;
    found.push({ ends: nodes, seconds: route.seconds, ms: oursMs });
    theirs.push(peerMs);
    all.push(allMs);
    counts.push(plan.suggestions.length);
  }
  const ours = found.map(({ ms }) => ms);
  const peer = { peer: 'ngraph.path NBA*, one query', peer_ms: median(theirs)! };
  const slowest = (times: number[]) => `95th percentile ${quantile(times, 0.95)!.toFixed(1)} ms`;
  const streets = `${name}, ${graph.edges.from.length} edges`;
  return [
    {
      name: 'route',
      ours_ms: median(ours)!,
      ...peer,
      detail: `${streets}; same cost on ${agreeing} of ${trips.length} trips; ${slowest(ours)}`,
    },
    ...(pandana ? [besidePandana(pandana, network, found)] : []),
    {
      name: 'suggestions',
      ours_ms: median(all)!,
      ...peer,
      detail: `median ${median(counts)} routes, with near-equals, lines and profiles; ${slowest(all)}`,
    },
    {
      name: 're-costing',
      ours_ms: median(recosts)!,
      peer: null,
      peer_ms: null,
      detail: `another hour and mode, to the new suggestions; budget 100 ms; slowest ${Math.round(Math.max(...recosts))} ms`,
    },
    loopRow,
  ];
};

export default benchmark;
