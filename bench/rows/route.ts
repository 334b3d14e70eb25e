import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse, median, quantile, range } from 'd3';
import createGraph from 'ngraph.graph';
import { nba } from 'ngraph.path';
import { fitAirModel } from '../../src/air';
import { loadStreets } from '../../src/cli/streets';
import { planeAt, toLat, toLon, type LonLat } from '../../src/core/geo';
import { seededRandom } from '../../src/core/random';
import { NO_TRACES } from '../../src/core/readings';
import type { StreetLine } from '../../src/core/streets';
import { HOUR } from '../../src/core/time';
import { demoStudy } from '../../src/demo/study';
import { readingsOf } from '../../src/measurements';
import { DEFAULT_TRAVELLER, MODES, Router, type Circumstances } from '../../src/routing';
import { ROLE_WEIGHTS, ROUTE_ROLES } from '../../src/routing/choice/offer';
import { NO_CLOSURES } from '../../src/routing/hazards/closures';
import type { Scenario } from '../../src/routing/scenario';
import { fastestRoute, tripIn } from '../../src/routing/trip';
import { buildGraph } from '../../src/streets/build-graph';
import { mayTravel } from '../../src/streets/graph';
import { timed, type Benchmark } from '../row';

const TOKYO = planeAt({ lat: 35.63, lon: 139.69 });
const SIDE = 350;
const BLOCK_METRES = 36;

/** A crooked grid about as large as the Tokyo tiles, with an avenue every fifteenth street, and trips on it. */
function madeUpCity() {
  const { uniform } = seededRandom(1);
  const place = (x: number, y: number): LonLat => [
    toLon(TOKYO, x * BLOCK_METRES),
    toLat(TOKYO, y * BLOCK_METRES),
  ];
  const corners = range(SIDE ** 2).map((i) =>
    place((i % SIDE) + 0.6 * uniform(), Math.floor(i / SIDE) + 0.6 * uniform()),
  );
  const lines = corners.flatMap((corner, i) =>
    [1, SIDE].flatMap((step): StreetLine[] => {
      const [along, across] =
        step === 1 ? [i % SIDE, Math.floor(i / SIDE)] : [Math.floor(i / SIDE), i % SIDE];
      const roadClass = across % 15 ? 'minor' : 'primary';
      if (along === SIDE - 1 || (roadClass === 'minor' && uniform() < 0.2)) return [];
      return [{ points: [corner, corners[i + step]], roadClass, foot: true, bicycle: true }];
    }),
  );
  const anywhere = () => {
    const [lon, lat] = place(SIDE * (0.2 + 0.6 * uniform()), SIDE * (0.2 + 0.6 * uniform()));
    return { lat, lon };
  };
  return { graph: buildGraph(lines), trips: range(100).map(() => ({ from: anywhere(), to: anywhere() })) };
}

async function tokyo(data: string) {
  const rows = csvParse(readFileSync(join(data, 'cases/route/tokyo/fold0/queries.csv'), 'utf8'));
  return {
    graph: await loadStreets(join(data, 'samples/streets/tokyo-tiles')),
    trips: rows.map((row) => ({
      from: { lat: +row.from_lat, lon: +row.from_lon },
      to: { lat: +row.to_lat, lon: +row.to_lon },
    })),
  };
}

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
  return { finder, costOf };
}

async function recosting(router: Router, circumstances: Circumstances) {
  const times: number[] = [];
  router.scenario(circumstances);
  for (const hours of range(1, 6)) {
    const changed = { ...circumstances, time: circumstances.time! + hours * HOUR, mode: MODES[hours % 3] };
    const [ms] = await timed(() =>
      ROUTE_ROLES.map((role) => router.scenario(changed).metrics(ROLE_WEIGHTS[role], NO_CLOSURES)),
    );
    times.push(ms);
  }
  return times;
}

const benchmark: Benchmark = async ({ data }) => {
  const { graph, trips } = data ? await tokyo(data) : madeUpCity();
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
  const recosts = await recosting(router, circumstances);
  const scenario = router.scenario(circumstances);
  const { finder, costOf } = peerOn(scenario);
  const [ours, theirs, all, counts]: number[][] = [[], [], [], []];
  let agreeing = 0;
  for (const ends of trips) {
    // The peer goes from node to node, so both start and end at the first node of the nearest edge.
    const [oursMs, { trip, route }] = await timed(() => {
      const snapped = tripIn(scenario, ends);
      const trip = { ...snapped, from: { ...snapped.from, share: 0 }, to: { ...snapped.to, share: 0 } };
      return { trip, route: fastestRoute(trip) };
    });
    const [peerMs, path] = await timed(() =>
      finder.find(graph.edges.from[trip.from.edge], graph.edges.from[trip.to.edge]),
    );
    const [allMs, plan] = await timed(() => router.plan({ ...circumstances, ...ends, device: 1 }));
    if (Math.abs(costOf(path) - route.seconds) < 1e-6) agreeing++;
    ours.push(oursMs);
    theirs.push(peerMs);
    all.push(allMs);
    counts.push(plan.suggestions.length);
  }
  const peer = { peer: 'ngraph.path NBA*, one query', peer_ms: median(theirs)! };
  const slowest = (times: number[]) => `95th percentile ${quantile(times, 0.95)!.toFixed(1)} ms`;
  const streets = `${data ? 'Tokyo tiles' : 'made-up city'}, ${graph.edges.from.length} edges`;
  return [
    {
      name: 'route',
      ours_ms: median(ours)!,
      ...peer,
      detail: `${streets}; same cost on ${agreeing} of ${trips.length} trips; ${slowest(ours)}`,
    },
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
      detail: `another hour and mode, every metric; budget 500 ms; slowest ${Math.round(Math.max(...recosts))} ms`,
    },
  ];
};

export default benchmark;
