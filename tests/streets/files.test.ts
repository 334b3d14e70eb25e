import { join } from 'node:path';
import { sum } from 'd3';
import fc from 'fast-check';
import { gzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { loadStreets } from '../../src/cli/streets';
import { Problem } from '../../src/core/problem';
import { openStreetFile } from '../../src/streets/files/open';
import { isStreetFile } from '../../src/streets/files/recognise';
import { encodeTile } from '../../src/streets/tiles/encode';
import { folderWith } from '../cli/run';
import { osmFile, pmtilesFile } from './files';
import { at, linked, street } from './town';

const load = (content: string | Uint8Array) => loadStreets(join(folderWith({ map: content }), 'map'));

const NODES = [at(0, 0), at(100, 0), at(200, 0), at(100, 100), at(300, 0), at(400, 0)];
const OSM = osmFile(
  [...NODES, { ...at(50, 50), tags: { railway: 'station', name: '桜', 'name:en': 'Sakura' } }],
  [
    [[1, 2, 3], { highway: 'residential', oneway: '-1' }],
    [[2, 4], { highway: 'tertiary', oneway: 'yes', 'oneway:bicycle': 'no' }],
    [[3, 5], { railway: 'rail' }],
    [[3, 99, 5, 6], { highway: 'footway' }],
  ],
);

test('an .osm.pbf gives its streets, their rules and its places', async () => {
  const { graph, places } = await openStreetFile('town', new Blob([OSM]));
  expect(sum(graph.edges.metres)).toBeCloseTo(400, 0);
  expect(linked(graph, NODES[3], NODES[0], 'bicycle')).toBe(true);
  expect(linked(graph, NODES[3], NODES[2], 'bicycle')).toBe(false);
  expect(linked(graph, NODES[0], NODES[5])).toBe(false);
  expect(places).toMatchObject([{ kind: 'station', name: { en: 'Sakura', ja: '桜' } }]);
});

const feature = (points: number[][], properties: object | null = null) => ({
  type: 'Feature',
  properties,
  geometry: { type: 'LineString', coordinates: street(points).points },
});
const geoJson = (...features: object[]) => JSON.stringify({ type: 'FeatureCollection', features });
// prettier-ignore
const [ALONG, ACROSS] = [[[0, 0], [200, 0]], [[100, -50], [100, 50]]];

test('plain GeoJSON lines are streets that meet where they cross', async () => {
  const graph = await load(`\uFEFF${geoJson(feature(ALONG), feature(ACROSS))}`);
  expect(linked(graph, at(0, 0), at(100, 50))).toBe(true);
});

test('tagged GeoJSON keeps bridges apart and rivers out', async () => {
  const road = feature(ALONG, { HIGHWAY: 'Primary', bridge: null });
  const bridged = await load(geoJson(road, feature(ACROSS, { fclass: 'footway', bridge: 'T', oneway: 'B' })));
  expect(linked(bridged, at(0, 0), at(100, 50))).toBe(false);
  expect(sum((await load(geoJson(road, feature(ACROSS, { waterway: 'river' })))).edges.metres)).toBeCloseTo(
    200,
    1,
  );
});

const TILE = { z: 14, x: 8192, y: 8191 };
const BYTES = encodeTile({
  transportation: [{ parts: [[1024, 9, 3072, 9]], properties: { class: 'minor' } }],
});

test('PMTiles and a folder of compressed tiles give the same street, half a tile long', async () => {
  const graphs = [
    await load(pmtilesFile(TILE, BYTES)),
    await loadStreets(folderWith({ '14/8192/8191.mvt': gzipSync(BYTES) })),
  ];
  for (const { edges } of graphs) expect(sum(edges.metres)).toBeCloseTo((360 * 111_195) / 2 ** 15, 0);
});

test.each([
  ['time,lat,lon', 'not a street file'],
  [OSM.subarray(0, -20), 'damaged or cut short'],
  [pmtilesFile(TILE, BYTES).subarray(0, -5), 'damaged or cut short'],
  [pmtilesFile(TILE, BYTES, 'roads'), 'not in the OpenMapTiles schema'],
  [pmtilesFile({ z: 9, x: 1, y: 1 }, BYTES), 'no tiles at zoom 14'],
  [geoJson(), 'holds no streets'],
  ['{"type":"LineString","coordinates":[[15000,-35000],[15100,-35000]]}', 'not longitude and latitude'],
])('bad file %# is refused with its cause', async (content, cause) => {
  await expect(load(content)).rejects.toThrow(cause);
});

test('a file with any byte changed is read or refused', async () => {
  const file = Buffer.from(geoJson(feature(ALONG, { highway: 'path' }), feature(ACROSS)));
  const check = fc.asyncProperty(
    fc.constantFrom(OSM, file),
    fc.nat(),
    fc.nat(255),
    async (whole, place, byte) => {
      const changed = Uint8Array.from(whole).with(place % whole.length, byte);
      const outcome = await openStreetFile('map', new Blob([changed])).catch((error) => error);
      expect(outcome instanceof Problem || outcome.graph.edges.metres.every(Number.isFinite)).toBe(true);
    },
  );
  await fc.assert(check, { seed: 1 });
});

test('among dropped files, a street map is told from a trace and a course', async () => {
  const files = [
    OSM,
    pmtilesFile(TILE, BYTES),
    geoJson(feature(ALONG, { highway: 'path', timestamp: '2020' })),
    geoJson(feature(ALONG, { coordTimes: [] })),
    geoJson(feature(ALONG, { name: 'Course' })),
    'time,lat,lon',
  ];
  const found = await Promise.all(files.map((file) => isStreetFile(new Blob([file]))));
  expect(found).toEqual([true, true, true, false, false, false]);
});
