import { join } from 'node:path';
import { range } from 'd3';
import { describe, expect, it } from 'vitest';
import { tileLonLat, tileName } from '../../src/streets/tiles/address';
import { encodeTile } from '../../src/streets/tiles/encode';
import { at, box, twoWays } from '../routing/town';
import { folderWith, kazemichi } from './run';

const cells = (...places) => places.flatMap(({ lat, lon }) => [lat, lon]).join();
const trips = (...rows: string[]) => ['from_lat,from_lon,to_lat,to_lon', ...rows].join('\n');
const ACROSS = cells(at(0, 0), at(1000, 0));
const OFF_THE_MAP = cells(at(0, 0), at(9000, 0));
const area = (sides: number[]) => JSON.stringify({ type: 'Polygon', coordinates: box(sides).rings });

const streets = twoWays(90).map(({ points }, i) => ({
  type: 'Feature',
  properties: { highway: i ? 'footway' : 'primary' },
  geometry: { type: 'LineString', coordinates: points },
}));
const readings = range(48).flatMap((hour) =>
  range(4).map((i) => {
    const time = new Date(Date.UTC(2024, 3, 15, hour)).toISOString();
    return [
      time,
      i,
      cells(at(700 * i, 200 * i)),
      i % 2 ? 'roadside' : 'general',
      (i % 2 ? 25 : 10) + (hour % 5),
    ].join();
  }),
);

function route(files: Record<string, string>, ...options: string[]) {
  const all = {
    'streets.geojson': JSON.stringify({ type: 'FeatureCollection', features: streets }),
    'stations.csv': ['time,station,lat,lon,kind,no2', ...readings].join('\n'),
    'trips.csv': trips(ACROSS),
    ...files,
  };
  const folder = folderWith(all);
  const args = ['route', '--streets', 'streets.geojson', '--at', 'trips.csv', ...options];
  return kazemichi(args.map((arg) => (arg in all ? join(folder, arg) : arg)));
}

describe('route', () => {
  it('suggests the back way beside the fastest, with a lower dose', () => {
    const { rows, status } = route({}, '--stations', 'stations.csv', '--time', '2024-04-16 09:00');
    expect(status).toBe(0);
    expect(rows.map((row) => [row.trip, row.route, Math.round(+row.metres)])).toEqual([
      ['1', 'fastest', 1000],
      ['1', 'lowest-risk', 1180],
    ]);
    expect(+rows[1].no2_dose).toBeLessThan(+rows[0].no2_dose);
  });

  it('adds a column at the end for any other pollutant, and routes by it where it is the only one', () => {
    const files = {
      'stations.csv': ['time,station,lat,lon,kind,bc', ...readings].join('\n'),
      'trips.csv': trips(ACROSS, OFF_THE_MAP),
    };
    const { rows, stdout, stderr } = route(files, '--stations', 'stations.csv', '--time', '2024-04-16 09:00');
    expect(stdout.split('\n')[0]).toBe(
      'trip,route,metres,minutes,no2_dose,pm25_dose,o3_dose,risk_dose,congested_minutes,also,recommended,summary,bc_dose',
    );
    expect(rows.map((row) => row.route)).toEqual(['fastest', 'lowest-risk', 'fastest']);
    expect(+rows[1].bc_dose).toBeLessThan(+rows[0].bc_dose);
    expect(rows[2]).toMatchObject({ bc_dose: '', summary: expect.stringContaining('outside the map') });
    expect(stderr).toMatch('BC counts as the risk');
  });

  it('needs no air data, and keeps a row for a trip that fails', () => {
    const { rows, stderr, status } = route({ 'trips.csv': trips(OFF_THE_MAP, ACROSS) }, '--mode', 'cycle');
    expect(status).toBe(0);
    expect(rows.map((row) => [row.route, row.metres, row.no2_dose])).toEqual([
      ['fastest', '', ''],
      ['fastest', '1000', ''],
    ]);
    expect(stderr).toMatch(/No air data[^]*Trip 1: The destination is outside the map/);
  });

  it('gives each row as a line with typed properties', () => {
    const { stdout } = route({ 'trips.csv': trips(OFF_THE_MAP, ACROSS) }, '--format', 'geojson');
    const [failed, found] = JSON.parse(stdout).features;
    expect(failed).toMatchObject({ geometry: null, properties: { trip: 1, metres: null } });
    expect(found.properties).toMatchObject({ trip: 2, metres: 1000, recommended: true, no2_dose: null });
    expect(found.geometry.coordinates[0]).toEqual([139, 35]);
  });

  it('takes loops and via points in one table, each with a row called fastest', () => {
    const start = cells(at(0, 0));
    const table = [
      'from_lat,from_lon,to_lat,to_lon,via_lat,via_lon,metres',
      `${start},,,,,2200`,
      `${ACROSS},${cells(at(500, 90))},`,
      `${start},,,,,9000`,
    ];
    const { rows } = route({ 'trips.csv': table.join('\n') });
    expect(rows.map((row) => [row.route, row.also, Math.round(+row.metres)])).toEqual([
      ['fastest', 'loop-1', 2180],
      ['fastest', '', 1180],
      ['fastest', '', 0],
    ]);
    expect(rows[2].summary).toMatch('no loop of about 9 km');
    expect(route({ 'trips.csv': `from_lat,from_lon\n${start}` }).stderr).toMatch(
      'trip 1 needs to_lat and to_lon or',
    );
  });

  it('reads only the tiles round each of two trips that are far apart', () => {
    const tiles = [
      { z: 14, x: 14_500, y: 6450 },
      { z: 14, x: 14_530, y: 6480 },
    ];
    const bytes = encodeTile({
      transportation: [{ parts: [[1000, 2000, 3000, 2000]], properties: { class: 'minor' } }],
    });
    const ends = (tile) => [1000, 3000].flatMap((x) => tileLonLat(tile, x, 2000).reverse()).join();
    const folder = folderWith({
      ...Object.fromEntries(tiles.map((tile) => [`tiles/${tileName(tile)}.pbf`, bytes])),
      'trips.csv': trips(ends(tiles[0]), ends(tiles[1]), ends(tiles[0])),
    });
    const { rows } = kazemichi([
      'route',
      '--streets',
      join(folder, 'tiles'),
      '--at',
      join(folder, 'trips.csv'),
    ]);
    expect(rows.map((row) => [row.trip, Math.round(+row.metres / 100)])).toEqual([
      ['1', 10],
      ['2', 10],
      ['3', 10],
    ]);
  });

  it('goes round a flood', () => {
    const { rows } = route({ 'flood.json': area([400, -20, 495, 20]) }, '--flood', 'flood.json');
    expect(rows[0].summary).toMatch('Avoids 100 m of flooded street');
  });

  it('fails in one line when no trip has a route', () => {
    const { stdout, stderr, status } = route(
      { 'flood.json': area([400, -20, 495, 200]) },
      '--flood',
      'flood.json',
    );
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^kazemichi: Trip 1: There is no dry way[^\n]*\n$/);
  });

  it('refuses an area that is no polygon', () => {
    expect(route({ 'area.json': '[]' }, '--avoid', 'area.json').stderr).toMatch(
      'is not GeoJSON with polygons',
    );
  });
});
