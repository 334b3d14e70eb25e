import { least, median, pairs, sum } from 'd3';
import createGraph from 'ngraph.graph';
import { nba } from 'ngraph.path';
import { metresApart, type LonLat, type Position } from '../../src/core/geo';
import type { StreetLine } from '../../src/core/streets';
import { DEFAULT_TRAVELLER, Router, type Itinerary } from '../../src/routing';
import { buildGraph } from '../../src/streets';
import { cityOf } from '../city';
import { timed, type Benchmark } from '../row';

const RUNS = 3;

function ours(lines: StreetLine[], trip: Itinerary): number {
  return new Router(buildGraph(lines)).plan({ ...DEFAULT_TRAVELLER, zone: 'Asia/Tokyo', ...trip })
    .suggestions[0].metres;
}

/** A node for each point, a link for each step, and the nearest node for an end. */
function theirs(lines: StreetLine[], { from, to }: Itinerary): number {
  const graph = createGraph<Position, number>();
  const ids = new Map<string, number>();
  const places: Position[] = [];
  const nodeAt = ([lon, lat]: LonLat): number => {
    const key = `${Math.round(lon * 1e7)} ${Math.round(lat * 1e7)}`;
    let id = ids.get(key);
    if (id === undefined) {
      ids.set(key, (id = places.push({ lat, lon }) - 1));
      graph.addNode(id, places[id]);
    }
    return id;
  };
  for (const { points, foot } of lines) {
    if (foot)
      for (const [a, b] of pairs(points.map(nodeAt))) graph.addLink(a, b, metresApart(places[a], places[b]));
  }
  const [start, goal] = [from, to].map((end) => least(places.keys(), (id) => metresApart(places[id], end))!);
  const path = nba(graph, {
    distance: (_from, _to, link) => link.data,
    heuristic: (a, b) => metresApart(a.data, b.data),
  }).find(start, goal);
  return sum(pairs(path), ([a, b]) => metresApart(a.data, b.data));
}

const benchmark: Benchmark = async ({ data }) => {
  const { name, lines, trips } = cityOf(data);
  const timings = async (route: typeof ours) => {
    const runs: [ms: number, metres: number][] = [];
    for (const trip of trips.slice(0, RUNS)) runs.push(await timed(() => route(lines, trip)));
    return { ms: median(runs, ([ms]) => ms)!, metres: Math.round(sum(runs, ([, metres]) => metres)) };
  };
  const own = await timings(ours);
  const peer = await timings(theirs);
  return [
    {
      name: 'first-route',
      ours_ms: own.ms,
      peer: 'ngraph: graph, nearest nodes and NBA*',
      peer_ms: peer.ms,
      detail:
        `${name}, from ${lines.length} lines in memory; ours also works out congestion and names, the peer only ` +
        `length; ${own.metres} m against ${peer.metres} m over ${RUNS} trips`,
    },
  ];
};

export default benchmark;
