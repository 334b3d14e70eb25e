import { median, range } from 'd3';
import { expect, test } from 'vitest';
import { buildGraph, describePlaces, openStreetFile, streetContextAt } from '../../src/streets';
import { addFootprint, inPixels, type Buildings } from '../../src/streets/buildings';
import { trafficOf } from '../../src/streets/context/traffic';
import { fromOpenMapTiles, wayOf } from '../../src/streets/tags';
import { tileLonLat } from '../../src/streets/tiles/address';
import { encodeTile } from '../../src/streets/tiles/encode';
import { at, street } from './town';

const contextAt = (graph, ...points: number[][]) =>
  streetContextAt(
    graph,
    ...(['lat', 'lon'].map((axis) => points.map(([x, y]) => at(x, y)[axis])) as [[], []]),
  );

const box = (west, south, east, north) =>
  [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
  ].map(([x, y]) => [at(x, y).lon, at(x, y).lat]);

const ROAD = street(
  [
    [-4000, 0],
    [4000, 0],
  ],
  { roadClass: 'primary' },
);
const LANE = street(
  [
    [0, 0],
    [0, 600],
  ],
  { roadClass: 'path' },
);

test('traffic falls away from a straight road as a Gaussian of each range, and points towards it', () => {
  const found = contextAt(buildGraph([ROAD, LANE]), [0, 0], [0, 40], [0, 130], [0, 450]);
  const own = found.nearTraffic[0];
  for (const [row, column] of [found.nearTraffic, found.blockTraffic, found.districtTraffic].entries())
    expect(column[row + 1] / column[0]).toBeCloseTo(Math.exp(-0.5), 1);
  expect(found.kerbTraffic[0] / own).toBeCloseTo(1, 0.7);
  expect(found.trafficNorth[1] / own).toBeCloseTo(Math.exp(-9 / 8) - Math.exp(-1 / 8), 1);
});

test('lanes multiply traffic, and the only bridge between two halves carries more than its like', () => {
  const grid = (west: number) =>
    range(6).flatMap((i) => [
      street(
        range(6).map((j) => [west + 200 * j, 200 * i]),
        { roadClass: 'tertiary' },
      ),
      street(
        range(6).map((j) => [west + 200 * i, 200 * j]),
        { roadClass: 'tertiary' },
      ),
    ]);
  const across = (lanes?: number) => {
    const graph = buildGraph([
      ...grid(0),
      ...grid(1100),
      street(
        [
          [1000, 400],
          [1100, 400],
        ],
        { roadClass: 'tertiary', lanes },
      ),
    ]);
    return [contextAt(graph, [1050, 400]).ownTraffic[0], median(trafficOf(graph))];
  };
  const [bridge, usual] = across();
  // Twice a tertiary road's 0.35 is the most that betweenness may give.
  expect(bridge).toBeCloseTo(0.7, 5);
  expect(usual).toBeCloseTo(0.35, 1);
  expect(across(4)[0]).toBeCloseTo(2 * bridge, 5);
  expect(Math.max(...trafficOf(buildGraph([LANE])))).toBe(0);
});

test('a tunnel’s exhaust is at its mouth and inside it, and not above it', () => {
  const tunnel = street(
    [
      [4000, 0],
      [5000, 0],
    ],
    { roadClass: 'primary', structure: 'tunnel' },
  );
  const above = street(
    [
      [4500, -50],
      [4500, 50],
    ],
    { roadClass: 'path' },
  );
  const found = contextAt(buildGraph([ROAD, tunnel, above]), [3500, 0], [3998, 0], [4500, 1], [4800, 0]);
  expect(found.kerbTraffic[1]).toBeGreaterThan(1.5 * found.kerbTraffic[0]);
  expect([found.kerbTraffic[2], found.tunnel[2], found.tunnel[3]]).toEqual([0, 0, 1]);
});

test('walls 20 m apart make a canyon, one wall makes none, and without buildings nothing is said', () => {
  const buildings: Buildings = new Map();
  for (const ring of [box(-1500, 10, 1500, 1500), box(-1500, -1500, 0, -10)])
    addFootprint(buildings, [inPixels(ring)]);
  const found = contextAt(buildGraph([ROAD], buildings), [-700, 0], [700, 0], [3500, 0]);
  expect(found.canyon[0]).toBeCloseTo(1 / (1 + 20 / 30), 1);
  expect([found.canyon[1], found.canyon[2]]).toEqual([0, NaN]);
  expect(found.cover[1]).toBeCloseTo(0.5, 1);
});

test('a street file’s footprints count as cover, but not their courtyards', async () => {
  const features = [
    { properties: { highway: 'primary' }, geometry: { type: 'LineString', coordinates: ROAD.points } },
    {
      properties: { building: 'yes' },
      geometry: { type: 'Polygon', coordinates: [box(-50, 0, 50, 100), box(-30, 20, 30, 80)] },
    },
  ];
  const map = await openStreetFile('a', new Blob([JSON.stringify({ type: 'FeatureCollection', features })]));
  const [cover] = contextAt('graph' in map && map.graph, [0, 50]).cover;
  expect((cover * 2 * Math.PI * 450 ** 2) / (100 ** 2 - 60 ** 2)).toBeCloseTo(1, 0.6);
});

test('sites across a region are described from the few tiles around each', async () => {
  const tile = encodeTile({
    transportation: [{ parts: [[0, 2048, 4096, 2048]], properties: { class: 'primary' } }],
  });
  let reads = 0;
  const read = async () => (reads++, tile);
  const sites = range(30).map((step) => {
    const [lon, lat] = tileLonLat({ z: 14, x: 14_400 + 7 * step, y: 6400 + 3 * step }, 2048, 2048 + 100);
    return { lat, lon };
  });
  const { streets } = await describePlaces(
    { tiles: { bounds: [120, 20, 150, 50], read } },
    { stations: [], surveys: [], at: sites },
  );
  expect(streets.mainRoadMetres.every((metres) => Math.abs(metres - 48) < 1.5)).toBe(true);
  expect(reads).toBeLessThanOrEqual(9 * sites.length);
});

test.each(['permit', 'delivery', 'emergency', 'customers'])(
  'access=%s is closed, unless walkers are let in',
  (access) => {
    expect(wayOf({ highway: 'service', access })).toMatchObject({ foot: false, bicycle: false });
    expect(wayOf({ highway: 'service', access, foot: 'yes' })?.foot).toBe(true);
  },
);

test('an underground driveway is closed, and a passage through a house is not', () => {
  expect(wayOf(fromOpenMapTiles({ class: 'service', service: 'driveway', brunnel: 'tunnel' }))?.foot).toBe(
    false,
  );
  expect(wayOf({ highway: 'service', service: 'driveway', tunnel: 'building_passage' })?.foot).toBe(true);
});
