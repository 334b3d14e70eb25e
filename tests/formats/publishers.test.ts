// Made-up readings in the layouts of networks and instruments.
import { expect, test } from 'vitest';
import { read, readPlain } from './read';

const lines = (...rows: string[]) => rows.join('\n');
const saying = (words: string) => expect.stringContaining(words);
const silentOn = (words: string) => expect.not.stringContaining(words);
const UTC = { zone: 'UTC' };

// prettier-ignore
test.each<[string, string, object]>([
  ["UK-AIR's yearly file", lines(
    'Data supplied by UK-AIR on 2/1/2025', 'All Data GMT hour ending', 'Status: R =Ratified', ',,"Mill Lane",,,,,',
    'Date,time,"PM<sub>2.5</sub> particulate matter (Hourly measured)",status,unit,"Nitrogen oxides as nitrogen dioxide",status,unit', ' ',
    '01-07-2024,23:00,8,R,ugm-3 (FIDAS),19.1,S,ugm-3', '01-07-2024,24:00,,,,38.2,R,ugm-3', 'End',
  ), { station: 'Mill Lane Mill Lane', time: '2024-07-01T22:00:00Z 2024-07-01T23:00:00Z', pm25: '8 ·', nox: '· 20' }],
  ["the EEA's newer table", lines(
    'Samplingpoint,Pollutant,Start,End,Value,Unit,AggType,Validity,Verification',
    'XX/SPO-1,8,2024-07-01 01:00:00,2024-07-01 02:00:00,38.2,ug.m-3,hour,1,1',
    'XX/SPO-1,8,2024-07-01 02:00:00,2024-07-01 03:00:00,5,ug.m-3,hour,-99,1',
  ), { time: '2024-07-01T00:00:00Z 2024-07-01T01:00:00Z', no2: '20 ·' }],
  ["AQS's gases and weather", lines(
    'Site Num,State Code,County Code,Latitude,Longitude,Parameter Name,Date Local,Time Local,Date GMT,Time GMT,Sample Measurement,Units of Measure',
    ...['Nitrogen dioxide (NO2),#,12,Parts per billion', 'Ozone,#,0.04,Parts per million', 'Outdoor Temperature,#,50,Degrees Fahrenheit',
      'PM10 Total 0-10um STP,#,30,Micrograms/cubic meter (25 C)', 'Wind Direction - Resultant,#,90,Degrees Compass',
    ].map((row) => `0003,01,002,34,-118,${row.replace('#', '2024-07-01,20:00,2024-07-02,04:00')}`),
  ), { station: '01-002-0003', time: '2024-07-02T04:00:00Z', no2: '12', o3: '40', temperature: '10', pm10: '30', wind_direction: '90' }],
  ["AirNow's hourly file", lines(
    'AQSID,SiteName,Status,Latitude,Longitude,ValidDate,ValidTime,PM25_AQI,PM25_Measured,PM25,PM25_Unit,OZONE,OZONE_Unit',
    '010020003,Park,Active,34,-118,07/02/2024,04:00,50,1,9,UG/M3,40,PPB',
  ), { station: '010020003', time: '2024-07-02T04:00:00Z', pm25: '9', o3: '40' }],
  ["AirNow-Tech's invalid code", lines(
    'Site,Site AQS,Param,Date (UTC),Time (UTC),Value,Unit,QC Code', 'A,1,O3,8/1/2019,5:00,3,PPB,0', 'A,1,O3,8/1/2019,6:00,90,PPB,9',
  ), { o3: '3 ·' }],
  ["a PurpleAir's card", lines(
    'UTCDateTime,mac_address,current_temp_f,current_humidity,current_dewpoint_f,pm2_5_cf_1,pm2_5_atm,pm10_0_atm,pm2.5_aqi_atm,pm2_5_atm_b',
    '2024/01/15T00:00:10z,aa:bb,41,60,30,60,42,50,117,43', '2024/01/18T00:02:10z,aa:bb,50,60,30,60,44,50,117,43',
  ), { trace: 'aa:bb aa:bb', temperature: '5 10', humidity: '60 60', pm25: '42 44', pm10: '50 50' }],
  ["Sensor.Community's weather", lines(
    'sensor_id;sensor_type;location;lat;lon;timestamp;pressure;temperature;humidity', '7;BME280;5;48.7;9.1;2024-07-15T00:00:04;98000;38;40',
  ), { pressure: '980', temperature: '38' }],
  ["a DustTrak's own export", lines(
    'Instrument Name,DustTrak DRX', 'Serial Number,1234567', 'Test Start Time,11:59:00 PM', 'Test Start Date,04/15/2025', '',
    'Elapsed Time [s],PM1 [mg/m3],PM2.5 [mg/m3],RESP [mg/m3],Alarms,Errors', '30,0.004,0.008,0.009,,', '90,0.005,0.009,0.01,,',
  ), { time: '2025-04-15T23:59:30Z 2025-04-16T00:00:30Z', pm25: '8 9', sensor: '1234567 1234567' }],
  ['a CPC past midnight', lines(
    'Model,3007', 'Start Date,04/15/25,,', '', 'Time,Concentration (#/cm³),', '23:59:59,4000,', '00:00:00,4100,', '', 'Comment for Sample 1:,',
  ), { time: '2025-04-15T23:59:59Z 2025-04-16T00:00:00Z', ufp: '4000 4100', said: silentOn('bad row') }],
  ['a microAeth MA200', lines(
    'Serial number,Datum ID,Date / time local,Timezone offset (mins),Sample temp (C),IR BC1,IR BCc', 'MA200-1,1,2025-04-15T09:00:00,-420,31,900,1100',
  ), { time: '2025-04-15T16:00:00Z', bc: '1.1', sensor: 'MA200-1' }],
  ["RETIGO's wind", lines(
    'Timestamp(UTC),EAST_LONGITUDE(deg),NORTH_LATITUDE(deg),ID(-),wind_magnitude(m/s),NO2(ppb)', '2024-04-13T00:00:00-00:00,-78.9,35.9,bike,3,12',
  ), { wind_speed: '3', no2: '12' }],
])('%s', async (_, file, expected) => {
  expect(await readPlain(file, UTC)).toMatchObject(expected);
});

test('NMEA gives the fixes whose sentences are whole and valid', async () => {
  // The first two are the standard's usual examples, with their checksums.
  const fix = '$GPRMC,123519,A,4807.038,N,01131.000,E,022.4,084.4,230394,003.1,W*6A';
  const log = lines(
    fix,
    '$GPGGA,123519,4807.038,N,01131.000,E,1,08,0.9,545.4,M,46.9,M,,*47',
    fix.replace('123519', '123520'),
    '$GNRMC,123521,V,,,,,,,230394,,,N',
    '$GNRMC,123522,A,48',
  );
  expect(await readPlain(log)).toMatchObject({
    time: '1994-03-23T12:35:19Z',
    lat: '48.1173',
    lon: '11.51666667',
    altitude: '545.4',
    said: expect.stringMatching(/2 sentences are cut short[^]*1 point from when/),
  });
});

test('logs that count from their titles are never run together', async () => {
  const log = lines(
    'Model,3007',
    'Start Date,04/15/25',
    'Time,Concentration (#/cm³)',
    '09:00:00,4000',
    '09:00:01,4100',
  );
  await expect(read(lines(log, log.replace('15', '16')), UTC)).rejects.toThrow(
    'line 8: another log starts here',
  );
  const wide = log.replace(/Time,.*/, '$&,$&').replaceAll(/09:.*/g, '$&,10:00:00,5');
  await expect(read(wide, UTC)).rejects.toThrow('side by side');
});

const dust = (serial: string, level: number) =>
  lines(
    'TrakPro Version 4',
    `Serial Number:,${serial}`,
    'Date,Time,AEROSOL',
    'MM/dd/yyyy,hh:mm:ss,mg/m^3',
    `04/03/2025,09:00:00,${level}`,
    '04/03/2025,09:00:02,0.02',
  );
const drive = {
  'dust.csv': dust('D1', 0.01),
  'soot.csv': lines(
    'Device ID = S1',
    'Date,Time,Ref,Sen,ATN,BC',
    '2025/04/03,09:00:00,1,1,1,2500',
    '2025/04/03,09:00:01,1,1,1,3500',
  ),
  'gas.csv': lines(
    'System_Date_(Y-M-D),System_Time_(h:m:s),CO₂_(µmol_mol⁻¹),Ref',
    '2025-04-03,09:00:00,4.5E+02,7',
    '2025-04-03,09:00:02,460,7',
  ),
  'gps.csv': lines('time,lat,lon', '2025-04-03T00:00:00Z,35,139', '2025-04-03T00:00:02Z,35.0002,139'),
};
const inlet = { columns: { aerosol: { role: 'pm25' } } };

test('the instruments of one drive become one trace, and one of them dropped again adds nothing', async () => {
  const once = await read(drive, inlet);
  const [log] = once.traces.traces;
  const column = (values?: Float32Array | Float64Array) => [...values!.subarray(log.start, log.end)];
  const { pm25, bc, co2, 'Ref of gas': clashing } = once.traces.values;
  expect(once.traces.traces.map(({ id, sensor }) => [id, sensor])).toEqual([
    ['dust + soot + gas', 'D1 + S1'],
    ['gps', undefined],
  ]);
  expect([pm25, bc, co2, clashing].map(column)).toEqual([
    [10, NaN, 20],
    [2.5, 3.5, NaN],
    [450, NaN, 460],
    [7, NaN, 7],
  ]);
  expect(column(once.traces.lat)[1]).toBeCloseTo(35.0001, 7);
  for (const again of [drive, { 'dust.csv': drive['dust.csv'] }])
    expect((await read(again, { ...inlet, into: once })).said).toEqual(saying('nothing changes'));
});

test('two instruments of one pollutant stay two sensors', async () => {
  const { sensors } = await read(
    { 'a.csv': dust('D1', 0.01), 'b.csv': dust('D2', 0.03), 'gps.csv': drive['gps.csv'] },
    inlet,
  );
  expect(sensors.map(({ id }) => id)).toEqual(['D1', 'D2']);
});

const ukAir = (...rows: string[]) =>
  lines('All Data GMT hour ending', 'Site Name,,Mill Lane,', 'Latitude,,56.5,', 'Longitude,,-3,', ...rows);

test("UK-AIR's columns are read in any order that tells whose a status is, and are refused in any other", async () => {
  const moved = ukAir('Nitrogen dioxide,Time,Status,Date', '38.2,02:00:00,V ugm-3,2024-01-01');
  expect(await readPlain(moved)).toMatchObject({
    station: 'Mill Lane',
    lat: '56.5',
    time: '2024-01-01T01:00:00Z',
    no2: '20',
  });
  const apart = ukAir(
    'Date,Time,Ozone,Nitrogen dioxide,Status,Status',
    '2024-01-01,02:00:00,50,38.2,S ugm-3,V ugm-3',
  );
  await expect(read(apart)).rejects.toThrow('"Ozone" is not followed by its Status column');
  await expect(read(moved.replace('Site Name,,', ',Site Name,'))).rejects.toThrow(
    '"Site Name" is not in the first column',
  );
});
