import { describe, expect, test } from 'vitest';
import { csvLines } from '../../src/core/csv';
import { newStudy } from '../../src/core/study';
import { surveyShape } from '../../src/core/survey';
import { plainSurveys, sortFiles } from '../../src/formats';
import { readingsOf, withoutRemoved } from '../../src/measurements';
import { packStudy, unpackStudy } from '../../src/storage';
import { bytes, read, zip } from './read';

const TUBES = 'site,lat,lon,NO2 (µg/m³)\nA,50.85,4.35,38.2\nB,50.86,4.36,19.1\nC,50.87,4.37,\n';

const streetMap = JSON.stringify({
  type: 'FeatureCollection',
  features: [12, 30].map((no2, row) => ({
    type: 'Feature',
    properties: { highway: 'primary', no2_ppb: no2 },
    geometry: { type: 'LineString', coordinates: [4.35, 4.351].map((lon) => [lon, 50.85 + row / 100]) },
  })),
});

/** One point with one attribute, laid out as in Esri's description of the format and dBASE III. */
function shapefile(x: number, y: number, no2: string): Record<string, Uint8Array> {
  const shp = new DataView(new ArrayBuffer(128));
  for (const [at, value] of [
    [0, 9994],
    [24, 64],
    [100, 1],
    [104, 10],
  ])
    shp.setInt32(at, value);
  for (const [at, value] of [
    [28, 1000],
    [32, 1],
    [108, 1],
  ])
    shp.setInt32(at, value, true);
  shp.setFloat64(112, x, true);
  shp.setFloat64(120, y, true);
  const dbf = new Uint8Array(73);
  dbf.set([3, 124, 1, 1, 1, 0, 0, 0, 65, 0, 7, 0]);
  dbf.set(bytes('NO2\0\0\0\0\0\0\0\0N\0\0\0\0\u0006\u0001'), 32);
  dbf.set(bytes(`\r ${no2.padStart(6)}\u001A`), 64);
  return { 'map.shp': new Uint8Array(shp.buffer), 'map.dbf': dbf };
}

const UTM_31N =
  'PROJCS["WGS_1984_UTM_Zone_31N",GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137,298.257223563]],PRIMEM["Greenwich",0],UNIT["Degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",500000],PARAMETER["False_Northing",0],PARAMETER["Central_Meridian",3],PARAMETER["Scale_Factor",0.9996],PARAMETER["Latitude_Of_Origin",0],UNIT["Meter",1]]';

describe('a survey', () => {
  test('is a table of places and concentrations, in the study’s units and on its region’s clock', async () => {
    const { surveys, zone, said } = await read(TUBES);
    expect([...surveys[0].values.no2!].map(Math.round)).toEqual([20, 10]);
    expect(surveyShape(surveys[0], 1)).toEqual([[4.36, 50.86]]);
    expect(zone).toBe('Europe/Brussels');
    expect(said).toMatch(/2 values are taken as a survey[^]*1 row has no position or no value/);
  });

  test('keeps the lines of a published street map, which is not taken for streets to route on', async () => {
    const { readings } = await sortFiles([{ name: 'map.geojson', data: bytes(streetMap) }]);
    expect(readings).toHaveLength(1);
    const [survey] = (await read({ 'map.geojson': streetMap })).surveys;
    expect([...survey.values.no2!]).toEqual([12, 30]);
    expect(surveyShape(survey, 0)).toEqual([
      [4.35, 50.85],
      [4.351, 50.85],
    ]);
  });

  test('is the same after a round trip through its plain table, with points and lines together', async () => {
    const { surveys } = await read({ 'tubes.csv': TUBES, 'map.geojson': streetMap });
    const { header, rows } = plainSurveys(surveys);
    const [again] = (await read(csvLines([header, ...rows]))).surveys;
    expect([...again.lon]).toEqual(surveys.flatMap(({ lon }) => [...lon]));
    expect([...again.values.no2!].map(Math.round)).toEqual([20, 10, 12, 30]);
  });

  test('comes from a zipped shapefile in its own projection', async () => {
    const parts = shapefile(500_000, 4_982_950.4, '21.5');
    const file = { 'map.zip': zip({ ...parts, 'map.prj': UTM_31N }) };
    await expect(read(file)).rejects.toThrow('--gas-unit');
    const [survey] = (await read(file, { gasUnit: 'ppb' })).surveys;
    expect(survey.values.no2![0]).toBe(21.5);
    expect(survey.lon[0]).toBeCloseTo(3, 4);
    expect(survey.lat[0]).toBeCloseTo(45, 4);
    await expect(read({ 'map.shp': parts['map.shp'] })).rejects.toThrow(/\.dbf file/);
  });

  test('is not what a log without a readable time is, unless the user says so', async () => {
    const rows = (step: number, more: (row: number) => string): string =>
      Array.from({ length: 10 }, (_, row) => `${50 + row * step},4,${20 + row},${more(row)}`).join('\n');
    const walk = `lat,lon,pm25,n\n${rows(1e-5, String)}`;
    const drive = `lat,lon,pm25,aika\n${rows(1e-2, (row) => `9:0${row}`)}`;
    for (const log of [walk, drive]) await expect(read(log)).rejects.toThrow(/time/);
    expect((await read(walk, { kind: 'survey' })).surveys).toHaveLength(1);
  });

  test('is not a list of stations that ticks what they measure', async () => {
    const { surveys, stations } = await read('station,lat,lon,no2\nA,50.85,4.35,1\nB,50.86,4.36,0\n');
    expect([surveys.length, stations.directory?.length]).toEqual([0, 2]);
  });

  test('adds nothing when read again, is replaced when corrected, and survives saving and removing', async () => {
    const first = await read(TUBES);
    expect((await read(TUBES, { into: first })).nothingNew).toBe(true);
    const corrected = await read(TUBES.replace('µg/m³', 'ppb'), { into: first });
    expect(corrected.surveys.map(({ values }) => values.no2![0])).toEqual([Math.fround(38.2)]);

    const { imports, surveys, zone } = await read({ 'map.geojson': streetMap }, { into: corrected });
    const edits = [{ kind: 'remove' as const, what: 'survey' as const, ids: [surveys[0].id] }];
    const saved = await packStudy(withoutRemoved(newStudy({ name: 'a', zone, imports, edits })));
    expect(readingsOf(await unpackStudy(saved)).surveys).toEqual([surveys[1]]);
  });
});
