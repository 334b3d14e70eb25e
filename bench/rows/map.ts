import { median, range } from 'd3';
import { fitAirModel } from '../../src/air';
import { createAnalyst, createRiskMapper, streetStrokes } from '../../src/analysis';
import { colourColumn } from '../../src/app/map/shades';
import type { Bounds, LonLat } from '../../src/core/geo';
import { NO_STATIONS } from '../../src/core/readings';
import { HOUR } from '../../src/core/time';
import { AIR_SCALES } from '../../src/figures/scales';
import { buildGraph } from '../../src/streets';
import { city, position, START } from '../../tests/air/city';
import { randomWalks } from '../random-walks';
import { rowAlone, timed, type Benchmark, type BenchRow } from '../row';

const STREETS_EACH_WAY = 301;
const BLOCK_KM = 0.05;
const RUNS = 5;

async function medianTime(work: (run: number) => unknown): Promise<number> {
  const times: number[] = [];
  for (const run of range(RUNS)) times.push((await timed(() => work(run)))[0]);
  return median(times)!;
}

function gridCity() {
  const lines = range(2 * STREETS_EACH_WAY).map((number) => ({
    points: range(STREETS_EACH_WAY).map((along): LonLat => {
      const [east, north] = number & 1 ? [along, number >> 1] : [number >> 1, along];
      const { lon, lat } = position(east * BLOCK_KM, north * BLOCK_KM);
      return [lon, lat];
    }),
    roadClass: number % 24 < 2 ? ('primary' as const) : ('minor' as const),
    foot: true,
    bicycle: true,
  }));
  return buildGraph(lines);
}

/** All that a new hour costs before the graphics card: the worker's values, and the page's colours. */
async function newHour(): Promise<BenchRow> {
  const graph = gridCity();
  const asked = { model: fitAirModel(city()), graph, measure: 'no2', aqiScale: 'us' } as const;
  const { streetLevels } = createRiskMapper();
  const { edge } = streetStrokes(graph, { bounds: graph.bounds, metresPerPixel: 1 }, Infinity);
  const recolour = (hour: number): Uint8Array => {
    const values = structuredClone(streetLevels({ ...asked, time: START + hour * HOUR })!);
    return colourColumn(edge.length, (stroke) => values[edge[stroke]], AIR_SCALES.no2).value;
  };
  const { byteLength } = recolour(30);
  const detail = `${edge.length} streets, all drawn; a colour buffer of ${Math.round(byteLength / 1000)} kB; budget 300 ms`;
  return rowAlone('map: a new hour on the risk map', await medianTime((run) => recolour(31 + run)), detail);
}

async function millionReadings(): Promise<BenchRow[]> {
  const traces = randomWalks();
  const analyst = createAnalyst();
  const bounds: Bounds = [139, 35, 141, 36];
  const draw = (look: 'every' | 'walls') =>
    analyst.readingMap({
      stations: NO_STATIONS,
      traces,
      zone: 'Asia/Tokyo',
      source: 'traces',
      choice: { column: 'pm25', scale: 'us' },
      filter: {},
      sight: { bounds, metresPerPixel: 15 },
      look,
    });
  const dots = await medianTime(() => {
    const drawn = structuredClone(draw('every'));
    if (drawn.kind === 'readings') colourColumn(drawn.value.length, (at) => drawn.value[at], AIR_SCALES.pm25);
  });
  const detail = `${traces.time.length} readings, up to the graphics card`;
  return [
    rowAlone('map: every reading as a dot', dots, detail),
    rowAlone('map: readings into walls', await medianTime(() => draw('walls')), detail),
  ];
}

const benchmark: Benchmark = async () => [await newHour(), ...(await millionReadings())];

export default benchmark;
