import { planeAt, toLat, toLon, type LonLat } from '../../src/core/geo';
import type { Hazard } from '../../src/core/hazard';
import type { Pollutant } from '../../src/core/pollutants';
import { seededRandom } from '../../src/core/random';
import { ROAD_CLASSES, type StreetLine } from '../../src/core/streets';
import {
  conditionsOf,
  DEFAULT_TRAVELLER,
  stretchesOf,
  type Traveller,
} from '../../src/routing/costs/conditions';
import { PACES } from '../../src/routing/costs/modes';
import { metricsOf } from '../../src/routing/costs/weights';
import { HazardOverlay } from '../../src/routing/hazards/closures';
import { buildHierarchy } from '../../src/routing/search/hierarchy';
import { buildGraph } from '../../src/streets/build-graph';
import type { StreetGraph } from '../../src/streets/graph';

const PLANE = planeAt({ lat: 35, lon: 139 });

/** Places are given in metres east and north. */
export const at = (x: number, y: number) => ({ lat: toLat(PLANE, y), lon: toLon(PLANE, x) });
const point = ([x, y]: number[]): LonLat => [toLon(PLANE, x), toLat(PLANE, y)];

export function street(name: string, points: number[][], more: Partial<StreetLine> = {}): StreetLine {
  const words = name ? { en: name, ja: name } : undefined;
  return { points: points.map(point), roadClass: 'path', name: words, foot: true, bicycle: true, ...more };
}

export function box([west, south, east, north]: number[], more: Partial<Hazard> = {}): Hazard {
  const ring = [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
  ];
  return { id: 'box', cause: 'flood', severity: 'closed', rings: [ring.map(point)], ...more };
}

/** 1,000 m along Main, or round by Back, which lies `offset` metres to the north. */
export function twoWays(offset: number, main: Partial<StreetLine> = {}) {
  return [
    street(
      'Main',
      [
        [0, 0],
        [1000, 0],
      ],
      main,
    ),
    street('Back', [
      [0, 0],
      [0, offset],
      [1000, offset],
      [1000, 0],
    ]),
  ];
}

export const ACROSS = { from: at(0, 0), to: at(1000, 0) };

/** A crooked grid with gaps, one-way streets and every class of road. */
export function randomTown(seed: number, size: number) {
  const { uniform } = seededRandom(seed);
  const corners = Array.from({ length: size ** 2 }, (_, i) => [
    100 * (i % size) + 60 * uniform(),
    100 * Math.floor(i / size) + 60 * uniform(),
  ]);
  const lines = corners.flatMap((corner, i) =>
    [i % size < size - 1 && corners[i + 1], corners[i + size]].flatMap((next) => {
      if (!next || uniform() < 0.1) return [];
      return street('', uniform() < 0.5 ? [corner, next] : [next, corner], {
        roadClass: ROAD_CLASSES[1 + Math.floor(8 * uniform())],
        foot: uniform() > 0.05,
        oneWay: uniform() < 0.2,
        structure: uniform() < 0.05 ? 'bridge' : undefined,
      });
    }),
  );
  return buildGraph(lines);
}

export interface Air {
  /** Each pollutant's concentration on a street. */
  levels: Partial<Record<Pollutant, (name: string, edge: number) => number>>;
  spread?: (name: string) => number;
  high?: (name: string) => number;
}

/** A city whose air is given street by street. */
export function scenarioOf(
  graph: StreetGraph,
  air?: Air,
  traveller: Partial<Traveller> = {},
  leastCore?: number,
) {
  const column = (of: (name: string, edge: number) => number) =>
    Float32Array.from(graph.edges.name, (name, edge) => of(graph.names[name].en, edge));
  const estimates = Object.entries(air?.levels ?? {}).map(([pollutant, level]) => [
    pollutant,
    {
      value: column(level),
      high: column(air?.high ?? level),
      increment: column(() => 1),
      incrementSpread: column(air?.spread ?? (() => 0)),
    },
  ]);
  const streetAir = air && { estimates: Object.fromEntries(estimates), roadsideExcess: NaN, cautions: 0 };
  const settings = { ...DEFAULT_TRAVELLER, zone: 'Asia/Tokyo', ...traveller };
  const conditions = conditionsOf(stretchesOf(graph), settings, streetAir);
  const hierarchy = buildHierarchy(graph, PACES[settings.mode].access, leastCore);
  return {
    graph,
    hierarchy,
    overlay: new HazardOverlay(graph),
    conditions,
    cautions: 0,
    metrics: metricsOf(hierarchy, conditions),
  };
}
