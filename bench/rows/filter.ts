import { median } from 'd3';
import { createAnalyst, hexGrid, type Filter, type Question } from '../../src/analysis';
import type { Bounds } from '../../src/core/geo';
import { NO_STATIONS } from '../../src/core/readings';
import { randomWalks } from '../random-walks';
import { timed, type Benchmark } from '../row';

const ZONE = 'Asia/Tokyo';
const GRID = hexGrid({ lat: 35.68, lon: 139.75 }, 64);
const IN_SIGHT: Bounds = [139.65, 35.6, 139.85, 35.76];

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
  const analyst = createAnalyst();
  const refresh = (filter: Filter) => {
    const choice = { column: 'pm25', scale: 'us' } as const;
    const asked: Question = { stations: NO_STATIONS, traces, zone: ZONE, source: 'traces', choice, filter };
    return [
      analyst.summary(asked),
      analyst.timeSeries(asked),
      analyst.groupPeriods(asked),
      analyst.timeVariation(asked),
      analyst.timeAbove({ ...asked, pollutant: 'pm25' }),
      analyst.hexagons({ ...asked, grid: GRID, bounds: IN_SIGHT }),
    ];
  };
  refresh({});
  const times: number[] = [];
  for (const filter of FILTERS) times.push((await timed(() => refresh(filter)))[0]);
  const detail = `1,000,000 points, five charts and the map; median of five filters, slowest ${Math.round(Math.max(...times))} ms`;
  return [{ name: 'filter', ours_ms: median(times)!, peer: null, peer_ms: null, detail }];
};

export default benchmark;
