import { median } from 'd3';
import { select, type Filter } from '../../src/analysis/filter';
import { frameOf } from '../../src/analysis/frame';
import { hexagonsOf, hexGrid } from '../../src/analysis/hexagons';
import { timeAbove } from '../../src/analysis/limits';
import { dailyCycle, groupDays, timeSeries } from '../../src/analysis/over-time';
import { summarise } from '../../src/analysis/summary';
import type { Bounds } from '../../src/core/geo';
import { seededRandom } from '../../src/core/random';
import type { TraceTable } from '../../src/core/readings';
import { HOUR } from '../../src/core/time';
import { timed, type Benchmark } from '../row';

const WALKS = 1000;
const READINGS = 1000;
const ZONE = 'Asia/Tokyo';
const GRID = hexGrid({ lat: 35.68, lon: 139.75 }, 64);
const IN_SIGHT: Bounds = [139.65, 35.6, 139.85, 35.76];

function randomWalks(): TraceTable {
  const { normal, uniform } = seededRandom(1);
  const [time, lat, lon] = [0, 1, 2].map(() => new Float64Array(WALKS * READINGS));
  const traces = Array.from({ length: WALKS }, (_, walk) => {
    const start = walk * READINGS;
    const heading = 2 * Math.PI * uniform();
    const from = [35.68 + 0.02 * normal(), 139.75 + 0.02 * normal()];
    for (let step = 0; step < READINGS; step++) {
      time[start + step] = Date.UTC(2024, 0, 1) + walk * 2.3 * HOUR + step * 2000;
      lat[start + step] = from[0] + 2.5e-5 * step * Math.cos(heading);
      lon[start + step] = from[1] + 3e-5 * step * Math.sin(heading);
    }
    return { id: String(walk), route: String(walk % 5), start, end: start + READINGS };
  });
  return {
    traces,
    time,
    lat,
    lon,
    values: { pm25: Float32Array.from(time, () => 15 * Math.exp(0.4 * normal())) },
  };
}

const FILTERS: Filter[] = [
  {},
  { hours: [5, 22] },
  { days: [19_730, 19_810] },
  { group: '2' },
  {
    area: [
      [139.7, 35.65],
      [139.8, 35.64],
      [139.79, 35.72],
      [139.72, 35.73],
    ],
  },
];

const benchmark: Benchmark = async () => {
  const traces = randomWalks();
  const frame = frameOf(traces, ZONE);
  const refresh = (filter: Filter) => {
    const selection = select(frame, traces.values.pm25!, filter);
    const hexagons = hexagonsOf(selection, GRID, IN_SIGHT);
    return [
      summarise(selection),
      timeSeries(selection, ZONE),
      groupDays(selection),
      dailyCycle(selection),
      timeAbove(selection, 'pm25'),
      hexagons,
    ];
  };
  refresh({});
  const times: number[] = [];
  for (const filter of FILTERS) times.push((await timed(() => refresh(filter)))[0]);
  const detail = `1,000,000 points, five charts and the map; median of five filters, slowest ${Math.round(Math.max(...times))} ms`;
  return [{ name: 'filter', ours_ms: median(times)!, peer: null, peer_ms: null, detail }];
};

export default benchmark;
