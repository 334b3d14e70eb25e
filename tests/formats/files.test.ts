import { readFileSync } from 'node:fs';
import { FitBaseType, FitEncoder } from 'fit-file-parser';
import { describe, expect, test } from 'vitest';
import { sortFiles } from '../../src/formats/sort-files';
import { bytes, read, shiftJis, workbook, zip } from './read';

const [FIRST, SECOND] = ['2024-04-13T00:00:00Z', '2024-04-13T00:00:05Z'];
const FIXES = [`${FIRST},a,35.65,139.75`, `${SECOND},a,35.6501,139.7501`];
const json = JSON.stringify;

describe('tables in other containers', () => {
  const expected = [`${FIXES[0]},12.5`, `${FIXES[1]},`];
  const parquet = (name: string) => readFileSync(new URL(`fixtures/${name}.parquet`, import.meta.url));
  const places = [
    [35.65, 139.75, 12.5],
    [35.6501, 139.7501],
  ];
  const records = [FIRST, SECOND].map((time, at) => ({
    time,
    lat: places[at][0],
    lon: places[at][1],
    pm25: places[at][2],
  }));
  const points = records.map(({ lat, lon, ...properties }) => ({
    type: 'Feature',
    properties,
    geometry: { type: 'Point', coordinates: [lon, lat] },
  }));
  const clock = (at: number) => (9 * 3600 + 5 * at) / 86_400;

  test.each<[string, string | Uint8Array]>([
    ['Parquet with wall clocks', parquet('wall-clock')],
    ['Parquet with instants', parquet('utc')],
    ['Parquet with a date and a clock', parquet('date-and-clock')],
    [
      'XLSX with a title',
      workbook({
        Walk: [
          ['My walk'],
          [],
          ['Time', 'Lat', 'Lon', 'PM2.5'],
          ...places.map((place, at) => [{ serial: 45395 + clock(at) }, ...place]),
        ],
      }),
    ],
    [
      'XLSX with a date and a clock',
      workbook({
        Walk: [
          ['Date', 'Time', 'Lat', 'Lon', 'PM2.5'],
          ...places.map((place, at) => [{ serial: 45395 }, { serial: clock(at) }, ...place]),
        ],
      }),
    ],
    ['JSON records', json({ meta: { page: 1 }, results: records })],
    ['JSON with NaN', json(records).replace('}]', ',"pm25":NaN}]')],
    ['JSON lines', records.map((record) => json(record)).join('\n')],
    ['GeoJSON points', json({ type: 'FeatureCollection', features: points })],
  ])('%s', async (_, file) => {
    expect((await read({ 'a.bin': file })).lines).toEqual(expected);
  });

  test('every sheet of a workbook that holds readings is read', async () => {
    const sheet = (station: string) => [
      ['time', 'station', 'lat', 'lon', 'no2'],
      [FIRST, station, 35, 139, 20],
    ];
    const { stations } = await read(
      workbook({ About: [['Made on Monday']], North: sheet('n'), South: sheet('s') }),
    );
    expect(stations.sites.map(({ id }) => id)).toEqual(['n', 's']);
  });
});

describe('tracks', () => {
  const point = (time: string, lat: number, lon: number) =>
    `<trkpt lat="${lat}" lon="${lon}"><time>${time}</time><extensions><t:Ext><t:hr>90</t:hr></t:Ext></extensions></trkpt>`;
  const gpx = `<?xml version="1.0"?><gpx xmlns="http://www.topografix.com/GPX/1/1" xmlns:t="urn:t"><trk><name>empty</name></trk>
    <trk><trkseg>${point(FIRST, 35.65, 139.75)}</trkseg><trkseg><trkpt lat="1" lon="2"/>${point(SECOND, 35.6501, 139.7501)}</trkseg></trk></gpx>`;
  const trackpoint = (time: string, lat: number, lon: number) =>
    `<Trackpoint><Time>${time}</Time><Position><LatitudeDegrees>${lat}</LatitudeDegrees><LongitudeDegrees>${lon}</LongitudeDegrees></Position><HeartRateBpm><Value>90</Value></HeartRateBpm></Trackpoint>`;
  const tcx = `<TrainingCenterDatabase><Activities><Activity><Lap><Track>${trackpoint(FIRST, 35.65, 139.75)}${trackpoint(SECOND, 35.6501, 139.7501)}</Track></Lap></Activity></Activities></TrainingCenterDatabase>`;
  const kml = `<kml xmlns="http://www.opengis.net/kml/2.2" xmlns:gx="http://www.google.com/kml/ext/2.2"><Placemark><gx:Track>
    <when>${FIRST}</when><when>${SECOND}</when><gx:coord>139.75 35.65</gx:coord><gx:coord>139.7501 35.6501</gx:coord></gx:Track></Placemark></kml>`;
  const mark = (time: string, at: string) =>
    `<Placemark><TimeStamp><when>${time}</when></TimeStamp><Point><coordinates>${at}</coordinates></Point></Placemark>`;
  const line = {
    type: 'LineString',
    coordinates: [
      [139.75, 35.65],
      [139.7501, 35.6501],
    ],
  };

  test.each<[string, string | Uint8Array, string]>([
    ['GPX', gpx, ',90'],
    ['TCX', tcx, ',90'],
    ['KML', kml, ''],
    [
      'KML with a column',
      kml.replace(
        '</gx:Track>',
        '<gx:SimpleArrayData name="heartrate"><gx:value>90</gx:value><gx:value>90</gx:value></gx:SimpleArrayData>$&',
      ),
      ',90',
    ],
    [
      'KML placemarks',
      `<kml><Document>${mark(FIRST, '139.75,35.65')}${mark(SECOND, '139.7501,35.6501')}</Document></kml>`,
      '',
    ],
    ['KMZ', zip({ 'a.kml': kml }), ''],
    ['GeoJSON', json({ type: 'Feature', properties: { coordTimes: [FIRST, SECOND] }, geometry: line }), ''],
  ])('%s', async (_, file, more) => {
    expect((await read({ 'a.dat': file })).lines).toEqual(FIXES.map((fix) => fix + more));
  });

  test('an empty track and a point without a time are counted', async () => {
    expect((await read(gpx)).said).toBe(
      'a.csv: 1 track is empty.\na.csv: 1 point has no time and was left out.',
    );
  });

  test('an empty GPX file does not sink the others, and a cut one is named', async () => {
    expect((await read({ 'none.gpx': '<gpx><trk/></gpx>', 'a.tcx': tcx })).lines).toHaveLength(2);
    await expect(read({ 'cut.gpx': gpx.slice(0, -30) })).rejects.toThrow('cut.gpx is not valid GPX');
  });

  test('FIT', async () => {
    const encoder = new FitEncoder();
    const semicircles = (number: number, value: number) => ({
      number,
      size: 4,
      baseType: FitBaseType.Sint32,
      value,
    });
    encoder.writeMessage(20, [
      {
        number: 253,
        size: 4,
        baseType: FitBaseType.Uint32,
        value: FitEncoder.toFitTimestamp(new Date(FIRST)),
      },
      semicircles(0, 2 ** 29),
      semicircles(1, -(2 ** 30)),
      { number: 3, size: 1, baseType: FitBaseType.Uint8, value: 90 },
    ]);
    expect((await read(encoder.close())).lines).toEqual([`${FIRST},a,45,-90,90`]);
  });

  test('Geolife is in UTC and feet, and its folders are people', async () => {
    const plt =
      'Geolife trajectory\nWGS 84\nAltitude is in Feet\nReserved 3\n0,2,255,x,0,0,2,0\n0\n40.1,116.3,0,100,39744.5,2008-10-23,12:00:00\n';
    expect((await read({ 'Data/007/Trajectory/one.plt': plt })).lines).toEqual([
      '2008-10-23T12:00:00Z,one,40.1,116.3,30.48,007',
    ]);
  });

  const e7 = [
    { latitudeE7: 356500000, longitudeE7: 1397500000 },
    { latitudeE7: 356501000, longitudeE7: 1397501000 },
  ];
  const duration = { startTimestamp: FIRST, endTimestamp: SECOND };
  const span = { startTime: FIRST, endTime: SECOND };
  test.each([
    [
      'records',
      {
        locations: [
          { ...e7[0], timestamp: FIRST },
          { ...e7[1], timestampMs: `${Date.parse(SECOND)}` },
        ],
      },
    ],
    [
      'semantic history',
      { timelineObjects: [{ activitySegment: { startLocation: e7[0], endLocation: e7[1], duration } }] },
    ],
    [
      'Android',
      {
        semanticSegments: [{ ...span, timelinePath: [{ point: '35.65°, 139.75°', time: FIRST }] }],
        rawSignals: [{ wifiScan: {} }, { position: { LatLng: '35.6501°, 139.7501°', timestamp: SECOND } }],
      },
    ],
    ['iOS', [{ ...span, activity: { start: 'geo:35.65,139.75', end: 'geo:35.6501,139.7501' } }]],
  ])('Google Timeline: %s', async (_, file) => {
    expect((await read(json(file))).lines).toEqual(FIXES);
  });

  test("Google Timeline keeps a fix's accuracy, and a visit spans its time", async () => {
    expect((await read(json({ locations: [{ ...e7[0], timestamp: FIRST, accuracy: 15 }] }))).lines).toEqual([
      `${FIXES[0]},15`,
    ]);
    const visit = [{ ...span, visit: { topCandidate: { placeLocation: 'geo:35.65,139.75' } } }];
    expect((await read(json(visit))).lines).toEqual([FIXES[0], `${SECOND},a,35.65,139.75`]);
  });
});

describe("publishers' tables", () => {
  const aeros = (code: string) =>
    shiftJis(`測定局コード,日付,時,SO2(ppm),NO2(ppm),Ox(ppm),SPM(mg/m3),PM2.5(μg/m3),WD(16Dir),WS(m/s),TEMP(℃)\r
${code},2019/04/01,01,0.002,0.018,-,0.011,-2,NNE,2.5,\r\n${code},2019/04/01,24,,0.02,0.041,,9,CALM,0.1,\r\n`);
  const list =
    '年度,国環研局番,測定局名,緯度_度,緯度_分,緯度_秒,経度_度,経度_分,経度_秒,測定局区分,測定局種別\n2021,01999510,北,43,3,36,141,21,0,2,0\n';

  test('AEROS joins the built-in stations', async () => {
    const { header, lines } = await read(zip({ 'x.csv': aeros('13101510') }));
    expect([header, ...lines]).toEqual([
      'time,station,lat,lon,kind,pm25,no2,o3,wind_speed,wind_direction,spm,so2,name',
      '2019-03-31T15:00:00Z,13101510,35.6747,139.7589,roadside,-2,18,,2.5,22.5,11,2,日比谷交差点',
      '2019-04-01T14:00:00Z,13101510,35.6747,139.7589,roadside,9,20,41,0.1,,,,日比谷交差点',
    ]);
  });

  test('a station without a position is kept and named, and a list places it, before or after', async () => {
    const alone = await read(aeros('1999510'));
    expect(alone.said).toContain('1 station has no position: 1999510.');
    const placed = { id: '1999510', name: '北', lat: 43.06, lon: 141.35, kind: 'roadside' };
    expect((await read(list, { into: alone })).stations.sites).toEqual([placed]);
    expect((await read(aeros('1999510'), { into: await read(list) })).stations.sites).toEqual([placed]);
  });

  test('the NIES archive has fiscal years, tenths and months of 31 days', async () => {
    const hours = Array.from({ length: 24 }, (_, hour) => `${String(hour + 1).padStart(2, '0')}h`);
    const row = (item: string, day: number, first: number) =>
      `2018,13101010,13101,${item},1,2,${day},${first}${',9999'.repeat(23)}`;
    const rows = [
      row('NO2', 28, 21),
      row('PMFL', 28, 14),
      row('TEMP', 28, 85),
      row('WD', 28, 4),
      row('NO2', 30, 0),
    ];
    const { lines } = await read(
      `測定年度,測定局コード,市町村コード,測定項目コード,測定単位コード,測定月,測定日,${hours.join()}\n${rows.join('\n')}`,
    );
    expect(lines).toEqual([
      '2019-02-27T15:00:00Z,13101010,35.6928,139.7678,general,14,21,8.5,90,千代田区神田司町',
    ]);
  });

  test('OpenAQ is long, and names the end of each hour', async () => {
    const row = (cells: string) =>
      `7,Park,${cells},2024-04-13T01:00:00+00:00,2024-04-13T10:00:00+09:00,35.65,139.75`;
    const rows = ['1,pm25,12,µg/m³', '2,no2,0.02,ppm', '3,o3,100,µg/m³'].map(row);
    const { lines } = await read(
      `location_id,location_name,sensors_id,parameter,value,unit,datetimeUtc,datetimeLocal,latitude,longitude\n${rows.join('\n')}`,
    );
    expect(lines).toEqual([`${FIRST},7,35.65,139.75,general,12,20,50,Park`]);
  });

  test("AirCasting's channels become one row, and each session has its own", async () => {
    const session = (name: string, channels: string[][], rows: string[]) => [
      ',,,,,Sensor_Name,Sensor_Name',
      `,,,,,${channels.map(([sensor]) => `AirBeam3-${sensor}`).join()}`,
      ',,,,,Measurement_Units,Measurement_Units',
      `,,,,,${channels.map(([, unit]) => unit).join()}`,
      'ObjectID,Session_Name,Timestamp,Latitude,Longitude,1:Measurement_Value,2:Measurement_Value',
      ...rows.map((row) => `1,"${name}\n",2024-04-13T09:00:${row.replace(',', ',35.65,139.75,')}`),
    ];
    const [heat, dust] = [
      ['F', 'degrees Fahrenheit'],
      ['PM2.5', 'micrograms per cubic meter'],
    ];
    const file = [
      ...session('out', [heat, dust], ['00.000,50,', '00.020,,7', '01.000,,7']),
      ...session('back', [dust, heat], ['30.000,9,68']),
    ];
    expect((await read(file.join('\n'))).lines).toEqual([
      '2024-04-13T00:00:00.020Z,out,35.65,139.75,7,10',
      '2024-04-13T00:00:01Z,out,35.65,139.75,7,',
      '2024-04-13T00:00:30Z,back,35.65,139.75,9,20',
    ]);
  });

  test("Atmotube's count is not its concentration", async () => {
    const { traces } = await read(
      'Date (UTC+00:00),PM2.5 (particles),PM2.5 (μg/m³),Temperature (˚C),Latitude,Longitude\n2024-04-13 00:00:00,40,0.5,21,35,139',
    );
    expect([traces.time[0], traces.values.pm25![0], traces.values.temperature![0]]).toEqual([
      Date.parse(FIRST),
      0.5,
      21,
    ]);
  });

  test('RETIGO has longitude first', async () => {
    const file =
      '## made up\nTimestamp(UTC),EAST_LONGITUDE(deg),NORTH_LATITUDE(deg),ID(-),ozone(ppb),pm2.5(ug/m^3)\n2024-04-13T00:00:00-00:00,-78.9,35.9,bike,40,-9999\n2024-04-13T00:00:05-00:00,-78.9001,35.9,bike,41,6';
    expect((await read(file)).lines).toEqual([
      `${FIRST},bike,35.9,-78.9,,40,bike`,
      `${SECOND},bike,35.9,-78.9001,6,41,bike`,
    ]);
  });
});

test('dropped files are sorted by what they hold, inside zips too', async () => {
  const files = {
    'walk.zip': zip({ 'log.txt': 'time,pm25\n', scan: Uint8Array.of(0xff, 0xd8, 0xff, 0xe0) }),
    backup: zip({ 'study.json': '{}' }),
    'city.dat': 'PMTiles\u0003',
  };
  const { readings, others } = await sortFiles(
    Object.entries(files).map(([name, content]) => ({ name, data: bytes(content) })),
  );
  const names = Object.entries(others).map(([receiver, held]) => [receiver, held.map(({ name }) => name)]);
  expect(readings.map(({ name }) => name)).toEqual(['walk.zip/log.txt']);
  expect(Object.fromEntries(names)).toEqual({
    study: ['backup'],
    streets: ['city.dat'],
    flood: [],
    lifelog: ['scan'],
  });
});

describe('deep nesting', () => {
  const table = `time,lat,lon,pm25\n${FIRST},35.65,139.75,4\n`;
  const nested = (depth: number) => (depth ? zip({ inner: nested(depth - 1) }) : table);

  test('zips are read eight deep, and deeper ones are refused by name', async () => {
    expect((await read({ 'deep.zip': nested(8) })).lines).toHaveLength(1);
    await expect(read({ 'deep.zip': nested(9) })).rejects.toThrow(
      'deep.zip holds zips within zips, more than the limit of 8 deep.',
    );
  });

  test('JSON that is too deep to walk is refused in plain words', async () => {
    await expect(read({ 'deep.json': `[${'{"a":'.repeat(50_000)}1${'}'.repeat(50_000)}]` })).rejects.toThrow(
      'deep.json is nested more than the limit of 100 deep',
    );
  });

  test.each(['gpx', 'kml', 'TrainingCenterDatabase'])('<%s> is refused at its depth limit', async (root) => {
    const deep = `<${root}>${'<a>'.repeat(200_000)}${'</a>'.repeat(200_000)}</${root}>`;
    await expect(read({ 'deep.xml': deep })).rejects.toThrow(
      'deep.xml has elements nested more than the limit of 100 deep',
    );
  });
});
