import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mean, range } from 'd3';
import { calibrate, predict, readFiles, readStreets, route, segments } from 'kazemichi';
import { expect, test } from 'vitest';
import { folderWith, kazemichi } from '../cli/run';
import { townFiles } from '../evaluation/town';
import { workbook } from '../formats/read';

const filesOf = (contents) => Object.entries(contents).map(([name, content]) => new File([content], name));

const street = (name, highway, coordinates) => ({
  type: 'Feature',
  properties: { name, highway },
  geometry: { type: 'LineString', coordinates },
});

/** The town's southern walk follows the main road, and a lane runs 110 m beside it. */
const [WEST, EAST] = [
  [135.49, 34.683],
  [135.532, 34.683],
];
const STREETS = JSON.stringify({
  type: 'FeatureCollection',
  features: [
    street('Main Road', 'primary', [WEST, EAST]),
    street('Back Lane', 'residential', [WEST, [135.49, 34.684], [135.532, 34.684], EAST]),
  ],
});

const FILES = townFiles();
const TIME = '2024-05-02T09:00:00+09:00';
const campaign = await readFiles(filesOf(FILES));
const streets = await readStreets(new File([STREETS], 'streets.geojson'));

function command(name, at) {
  const folder = folderWith({ ...FILES, 'streets.geojson': STREETS, 'at.csv': at });
  const paths = { stations: 'stations.csv', traces: 'traces.csv', streets: 'streets.geojson', at: 'at.csv' };
  const options = Object.entries(paths).flatMap(([option, file]) => [`--${option}`, join(folder, file)]);
  return kazemichi([...name, ...options]).rows;
}

test('it predicts what the command does, and nothing for the other side of the world', () => {
  const places = [
    { lat: 34.69, lon: 135.5, time: new Date(TIME) },
    { lat: 34.69, lon: 135.5 },
    { lat: -33.9, lon: 151.2 },
  ];
  const [hour, longTerm, sydney] = predict(campaign, places, streets);
  const rows = command(['predict'], `time,lat,lon\n${TIME},34.69,135.5\n,34.69,135.5\n`);
  expect(campaign).toMatchObject({ zone: 'Asia/Tokyo', pollutants: ['pm25', 'no2'], simulated: false });
  expect(hour.air.pm25.value).toBeCloseTo(Number(rows[0].pm25), 1);
  expect(longTerm.air.no2.high).toBeCloseTo(Number(rows[1].no2_high), 1);
  expect(sydney.air).toEqual({});
});

test('it routes as the command does', () => {
  const [from, to] = [WEST, EAST].map(([lon, lat]) => ({ lat, lon }));
  const routes = route(campaign, { from, to, time: new Date(TIME) }, streets);
  const rows = command(
    ['route', '--time', TIME],
    'from_lat,from_lon,to_lat,to_lon\n34.683,135.49,34.683,135.532\n',
  );
  expect(routes.map(({ roles }) => roles[0])).toEqual(rows.map((row) => row.route));
  expect(routes[0].metres).toBeCloseTo(0.042 * 111_195 * Math.cos((34.683 * Math.PI) / 180), -1);
  expect(routes[0].doses.no2).toBeCloseTo(Number(rows[0].no2_dose), 2);
});

test('segments are named, and read as far above the stations as the walkers did', () => {
  const main = segments(campaign, 'pm25', streets).filter(({ name }) => name === 'Main Road');
  expect(main.length).toBeGreaterThan(20);
  expect(Math.abs(mean(main, ({ excess }) => excess.value) - 4)).toBeLessThan(1);
});

test('calibrating gives a new campaign with the sensor’s equation', async () => {
  const rows = (step, cells) =>
    range(0, 72, step).map((hour) =>
      [
        new Date(Date.UTC(2024, 3, 1, 0, 60 * hour)).toISOString(),
        ...cells(10 + ((Math.floor(hour) * 7) % 13)),
      ].join(),
    );
  const raw = await readFiles(
    filesOf({
      'station.csv': [
        'time,station,lat,lon,kind,pm25',
        ...rows(1, (air) => ['S', 35, 139, 'general', air]),
      ].join('\n'),
      'sensor.csv': ['time,trace,sensor,pm25', ...rows(1 / 4, (air) => ['t', 'A', 2 * air])].join('\n'),
    }),
  );
  expect(calibrate(raw).notes.at(-1)).toMatch(/A, PM2.5.*0\.50* ×/);
  expect(raw.notes.join()).not.toContain('×');
});

test('workbooks, Parquet and exported studies are read in Node too', async () => {
  const sheet = [
    ['time', 'station', 'lat', 'lon', 'pm25'],
    [TIME, 'S', 35, 139, 12],
  ];
  const files = filesOf({
    'book.xlsx': workbook({ sheet }),
    'utc.parquet': readFileSync('tests/formats/fixtures/utc.parquet'),
    'old.kazemichi': readFileSync('tests/fixtures/studies/version-1.kazemichi'),
  });
  for (const file of files) expect((await readFiles([file])).pollutants).toContain('pm25');
});

test('mistakes are named', async () => {
  await expect(readFiles(filesOf({ 'empty.csv': '' }))).rejects.toThrow('empty.csv');
  expect(() => predict(readFiles(filesOf(FILES)), [])).toThrow('await readFiles');
  expect(() => predict(campaign, [{ lat: 135.5, lon: 34.69 }])).toThrow('no latitude');
  expect(() => predict(campaign, [{ lat: 34.69, lon: 135.5, time: TIME }])).toThrow('valid Date');
  expect(() => segments(campaign, 'ozone')).toThrow('ozone');
});
