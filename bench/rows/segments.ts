import { range } from 'd3';
import { planeAt, toLat, toLon, type LonLat } from '../../src/core/geo';
import { seededRandom } from '../../src/core/random';
import { NO_STATIONS, type TraceTable } from '../../src/core/readings';
import type { StreetLine } from '../../src/core/streets';
import { HOUR, SECOND } from '../../src/core/time';
import { mapSegments, matchTraces } from '../../src/segments';
import { buildGraph } from '../../src/streets';
import { timed, type Benchmark } from '../row';

const PLANE = planeAt({ lat: 35.68, lon: 139.75 });
const [BLOCKS, BLOCK_METRES] = [40, 80];
const [WALKS, FIXES, FIXES_PER_BLOCK] = [250, 4000, 60];

const lonLat = (x: number, y: number): LonLat => [toLon(PLANE, x), toLat(PLANE, y)];

function gridOfStreets(): StreetLine[] {
  const marks = range(BLOCKS + 1).map((block) => block * BLOCK_METRES);
  return marks.flatMap((across) =>
    (['x', 'y'] as const).map((axis): StreetLine => ({
      points: marks.map((along) => (axis === 'x' ? lonLat(along, across) : lonLat(across, along))),
      name: { en: `${axis}${across}`, ja: `${axis}${across}` },
      roadClass: 'minor',
      foot: true,
      bicycle: true,
    })),
  );
}

/** Walks that turn at random, with fixes that drift by 8 m, and the street that each fix was really on. */
function walksThroughGrid(): { traces: TraceTable; truth: string[] } {
  const { normal, uniform } = seededRandom(1);
  const [time, lat, lon] = [0, 1, 2].map(() => new Float64Array(WALKS * FIXES));
  const truth: string[] = [];
  const traces = range(WALKS).map((walk) => {
    const [corner, drift] = [[0, 1].map(() => Math.floor(BLOCKS * uniform())), [0, 0]];
    let [axis, sign, name] = [0, 0, ''];
    for (let fix = 0, row = walk * FIXES; fix < FIXES; fix++, row++) {
      if (fix % FIXES_PER_BLOCK === 0) {
        corner[axis] += sign;
        if (!sign || uniform() < 0.3) [axis, sign] = [1 - axis, uniform() < 0.5 ? -1 : 1];
        if (corner[axis] + sign < 0 || corner[axis] + sign > BLOCKS) sign = -sign;
        name = `${'xy'[axis]}${corner[1 - axis] * BLOCK_METRES}`;
      }
      const [x, y] = corner.map((block, own) => {
        drift[own] = 0.98 * drift[own] + 1.6 * normal();
        return (
          (block + (own === axis ? (sign * (fix % FIXES_PER_BLOCK)) / FIXES_PER_BLOCK : 0)) * BLOCK_METRES +
          drift[own]
        );
      });
      [lon[row], lat[row]] = lonLat(x, y);
      time[row] = Date.UTC(2024, 0, 1) + walk * 12 * HOUR + fix * SECOND;
      truth.push(name);
    }
    return { id: String(walk), start: walk * FIXES, end: (walk + 1) * FIXES };
  });
  const pm25 = Float32Array.from(time, () => 15 * Math.exp(0.4 * normal()));
  return { traces: { traces, time, lat, lon, values: { pm25 } }, truth };
}

const benchmark: Benchmark = async () => {
  const graph = buildGraph(gridOfStreets());
  const { traces, truth } = walksThroughGrid();
  const [matchTime, { segments, segmentOfRow }] = await timed(() => matchTraces(traces, graph));
  const right =
    truth.filter((name, row) => segments[segmentOfRow[row]].name?.en === name).length / truth.length;
  const [mapTime, map] = await timed(() =>
    mapSegments({ traces, graph, stations: NO_STATIONS, zone: 'Asia/Tokyo', values: traces.values.pm25! }),
  );
  const alone = { peer: null, peer_ms: null };
  return [
    {
      name: 'map-matching',
      ours_ms: matchTime,
      ...alone,
      detail: `1,000,000 simulated fixes, ${(100 * right).toFixed(1)}% on the right street`,
    },
    {
      name: 'street-map',
      ours_ms: mapTime,
      ...alone,
      detail: `the same, once matched: ${map.segments.length} segments, ranking, hot spots and the held-out check`,
    },
  ];
};

export default benchmark;
