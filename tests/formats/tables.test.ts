import fc from 'fast-check';
import { gzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { csvLines } from '../../src/core/csv';
import { importFiles } from '../../src/formats/import';
import { plainNumber } from '../../src/formats/table/numbers';
import { cellTexts, emptyRow, fillRow } from '../../src/formats/table/sheet';
import { splitRows } from '../../src/formats/table/split';
import { bytes, read, shiftJis, zip } from './read';

const HEADER = 'time,trace,lat,lon,pm25';
const ROWS = ['2024-04-13T00:00:00Z,a,35.65,139.75,12.5', '2024-04-13T00:00:05Z,a,35.6501,139.7501,1013.25'];
const CLEAN = `${HEADER}\n${ROWS.join('\n')}\n`;
const under = (header: string) => CLEAN.replace(HEADER, header);
const GERMAN = CLEAN.replaceAll(',', ';').replaceAll('.', ',');
const JAPANESE = under('日時,軌跡,緯度,経度,ＰＭ２．５（μｇ／ｍ３）');
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

describe('a table as people save it reads like a clean one', () => {
  test.each<[string, string | Uint8Array]>([
    ['Windows line ends', CLEAN.replaceAll('\n', '\r\n')],
    ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
    ['no last line end', CLEAN.trim()],
    ['tabs', CLEAN.replaceAll(',', '\t')],
    ['bars', CLEAN.replaceAll(',', ' | ')],
    ['runs of spaces', CLEAN.replaceAll(',', '   ')],
    ['semicolons and decimal commas', GERMAN],
    ['points between thousands', GERMAN.replace('1013', '1.013')],
    ['spaces between thousands', GERMAN.replace('1013', '1\u00A0013')],
    ['commas between thousands', CLEAN.replace('1013.25', '"1,013.25"')],
    ['quoted decimal commas', CLEAN.replaceAll(/(\d+)\.(\d+)/g, '"$1,$2"')],
    ['every cell quoted', CLEAN.replaceAll(/[^,\n]+/g, '"$&"')],
    ['a line that names the separator', `sep=;\n${GERMAN}`],
    ['a title and details', `Walk of Saturday\nDevice,X1\nDate,2024-04-13\nLatitude,35.6\n\n${CLEAN}`],
    ['comments', `# time, lat and lon in WGS 84\n${HEADER}\n# started\n${ROWS.join('\n#,,,,\n')}`],
    ['a header that is a comment', `# ${CLEAN}`],
    ['blank rows', `\n,,,,\n${CLEAN.replaceAll('\n', '\n  \n,,,,\n')}`],
    ['a row of units', under(`${HEADER}\nUTC,,deg,deg,µg/m³`)],
    ['a row of groups', `When,,Where,,Air\n${CLEAN}`],
    ['totals', `${CLEAN}Total,,,,1025.75\n`],
    ['two files end to end', `${HEADER}\n${ROWS[1]}\n\uFEFF${HEADER}\n${ROWS[0]}\n`],
    ['an empty last column', CLEAN.replaceAll('\n', ',\n')],
    ['a separator after each row only', `${HEADER}\n${ROWS.join(',\n')},\n`],
    ['a column of row numbers without a heading', `,${HEADER}\n0,${ROWS[0]}\n1,${ROWS[1]}`],
    ['row names as R writes them', `${HEADER}\n"1",${ROWS[0]}\n"2",${ROWS[1]}`],
    ['capitals and words', under('TIMESTAMP,Track ID,Latitude (°),LONGITUDE,PM 2.5 Concentration [ug/m^3]')],
    ['names from a program', under('created_at,session_id,gps_lat,gps_lng,pm2_5_ugm3')],
    ["a device's name in a heading", under('time,trace,lat,lon,AirBeam3-PM2.5')],
    ['a time column in another language', under('Zeitpunkt,trace,lat,lon,"PM2,5"')],
    ['scientific notation', CLEAN.replace('12.5', '1.25E+01').replace('35.65,', '3.565e1,')],
    ['full-width digits', CLEAN.replace('12.5', '１２．５')],
    ['units in the cells', CLEAN.replaceAll(/(\d)\n/g, '$1 µg/m³\n')],
    ['degrees and minutes', CLEAN.replace('35.65,139.75', `35°39'N,139°45′00″E`)],
    [
      'a position in one cell',
      under('time,trace,position,pm25').replaceAll(/(35\.\d+),(139\.\d+)/g, '"$1, $2"'),
    ],
    ['a WKT point', under('time,trace,geometry,pm25').replaceAll(/(35\.\d+),(139\.\d+)/g, 'POINT ($2 $1)')],
    ['a byte order mark', `\uFEFF${CLEAN}`],
    ['Japanese', JAPANESE],
    ['Shift_JIS', shiftJis(JAPANESE)],
    ['UTF-16', utf16(`\uFEFF${JAPANESE.replaceAll(',', '\t')}`)],
    ['big-endian UTF-16', utf16(`\uFEFF${JAPANESE}`).swap16()],
    ['Windows-1252', Buffer.from(under('time,trace,lat (°),lon (°),pm25 (µg/m³)'), 'latin1')],
    [
      'a zip with litter',
      zip({
        'in/a.csv': CLEAN,
        '__MACOSX/in/._a.csv': '\0\0',
        'README.txt': 'Columns\ntime, lat, lon, pm25\nTaken in 2024, by us.\n',
      }),
    ],
    ['gzip', gzipSync(bytes(CLEAN))],
  ])('%s', async (_, file) => {
    const { header, lines, said } = await read(file);
    expect([header, ...lines]).toEqual([HEADER, ...ROWS]);
    expect(said).not.toMatch(/bad (row|cell)/);
  });
});

const oneValue = async (heading: string, cell: string) => {
  const { traces } = await read(`time,lat,lon,${heading}\n2024-04-13T00:00Z,35,139,${cell}\n`);
  return Object.entries(traces.values).map(([name, column]) => [name, column![0]]);
};

test.each([
  ['NO2 (ppm)', '0.021', 'no2', 21],
  ['no2_ugm3', '38.2', 'no2', 20],
  ['NO₂', '0.021', 'no2', 21],
  ['Ozone [µg/m³]', '100', 'o3', 50],
  ['Ox(ppm)', '0.06', 'o3', 60],
  ['PM2.5 (mg/m3)', '0.012', 'pm25', 12],
  ['Temperature (°F)', '50', 'temperature', 10],
  ['temp_f', '50', 'temperature', 10],
  ['current_temp_f', '50', 'temperature', 10],
  ['気温(℃)', '−3.5', 'temperature', -3.5],
  ['temperature', '293.15', 'temperature', 20],
  ['RH', '30%', 'humidity', 30],
  ['Wind speed (km/h)', '36', 'wind_speed', 10],
  ['wind_speed', '36 km/h', 'wind_speed', 10],
  ['風向', '南南東', 'wind_direction', 157.5],
  ['Heart rate', '120', 'heart_rate', 120],
  ['PM2.5 AQI', '56', 'PM2.5 index', 56],
  ['pm25 (US AQI)', '56', 'pm25 index', 56],
  ['pm25_aqi', '56', 'pm25 index', 56],
  ['PM2.5 (particles)', '56', 'PM2.5 count', 56],
  ['pm25_high', '56', 'pm25_high', 56],
  ['NO2 (mV)', '250', 'NO2 mv', 250],
  ['__proto__', '1', '__proto__ 2', 1],
])('"%s" of %s is %s = %d', async (heading, cell, name, value) => {
  expect(await oneValue(heading, cell)).toEqual([[name, expect.closeTo(value, 4)]]);
});

test('a column whose name ends in its unit is not given that unit again', async () => {
  const file = 'time,PM2.5 (particles),NO2 (mV),Battery (%)\n2024-04-13T00:00Z,56,250,80\n';
  const { values, units } = (await read(file)).traces;
  expect([Object.keys(values), units]).toEqual([['PM2.5 count', 'NO2 mv', 'Battery'], { Battery: '%' }]);
});

test.each(['-999', '−999', '-9999.0', 'NA', 'n/a', '-', '#N/A', 'NaN', '欠測', ' '])(
  '"%s" is missing',
  async (cell) => {
    expect(await oneValue('pm25', cell)).toEqual([]);
  },
);

test('hemispheres and units may have columns of their own', async () => {
  const file = 'time,latitude,N/S,longitude,E/W,no2,unit\n2024-04-13T00:00Z,33.4,S,70.6,W,38.2,ug/m3\n';
  expect((await read(file, { kind: 'traces' })).lines).toEqual([
    '2024-04-13T00:00:00Z,a,-33.4,-70.6,20,ug/m3',
  ]);
  await expect(read(`${file}2024-04-13T00:01Z,33.4,S,70.6,W,20,ppb`)).rejects.toThrow(
    'in ug/m3 in some rows and in ppb',
  );
});

test('a station that is named once, as in a merged cell, has all of its rows', async () => {
  const rows = ['a,35,139,00', ',,,01', 'b,36,139,00', ',36,139,01', ',35,139,02'].map((row) =>
    row.replace(/\d\d$/, '2024-04-13T$&:00Z,5'),
  );
  const { stations } = await read(['station,lat,lon,time,pm25', ...rows].join('\n'));
  expect(Array.from(stations.site, (site) => stations.sites[site].id)).toEqual(['a', 'a', 'a', 'b', 'b']);
});

test('0,0 is no position', async () => {
  expect((await read(CLEAN.replace('35.65,139.75', '0.0,0'))).lines[0]).toBe('2024-04-13T00:00:00Z,a,,,12.5');
});

test('tags and figures that start late are kept', async () => {
  const rows = Array.from(
    { length: 400 },
    (_, row) => `${1712966400 + row},35,139,${row > 398 ? 'bus stop,7.5' : ','}`,
  );
  const { header, lines } = await read(`time,lat,lon,note,noise\n${rows.join('\n')}`);
  expect([header, lines.at(-1)]).toEqual([
    'time,trace,lat,lon,noise,note',
    '2024-04-13T00:06:39Z,a,35,139,7.5,bus stop',
  ]);
});

describe('bad input', () => {
  const many = Array.from({ length: 20 }, (_, row) => `2024-04-13T00:${10 + row}:00Z,a,35.65,139.75,${row}`);

  test('a few bad rows and cells are named, and the rest is read', async () => {
    const rows = many
      .with(3, 'soon,a,35.65,139.75,3')
      .with(7, '2024-04-13T00:17:00Z,a,35.65')
      .with(9, '2024-04-13T00:19:00Z,a,35.65,139.75,err');
    const { lines, said } = await read([HEADER, ...rows].join('\n'));
    expect(lines).toHaveLength(18);
    expect(said).toContain(
      '2 bad rows were left out. The first: a.csv, line 5: "soon" is not a date and time.',
    );
    expect(said).toContain('a.csv, line 11: "err" in pm25 is not a number.');
  });

  test('a stray quote does not swallow the rows after it', async () => {
    const rows = many.map((row, at) => `${row},${at === 2 ? '"oops' : at === 9 ? '"a, b"' : ''}`);
    expect((await read([`${HEADER},note`, ...rows].join('\n'))).lines).toHaveLength(20);
  });

  test.each<[string | Uint8Array, string]>([
    [under('time,trace,lon,lat,pm25'), 'a.csv, line 2: "139.75" in lat is out of range.'],
    [CLEAN.replaceAll('.', ','), 'a.csv, line 2: the row has 8 cells and the header has 5.'],
    [CLEAN.replaceAll('2024-04-13', '2024-02-30'), 'line 2: "2024-02-30T00:00:00Z" is not a date and time.'],
    [CLEAN.replaceAll(/2024\S+Z/g, '1.71297E+09'), '"1.71297E+09" is not a date and time.'],
    [under('time,trace,lat,x,pm25'), 'no "lon" column'],
    ['trace,pm25\na,4\n', 'no "time" column'],
    ['time;pm25\n2024-04-13T00:00Z;1,234\n', 'line 2: in "1,234" the mark could be a decimal one'],
    [`${HEADER}\n`, 'no rows of data'],
    ['', 'the file is empty'],
    ['Dear reader,\nthis is a letter.\n', 'no header row'],
    ['<html><body>Not found</body></html>', 'not a format that holds readings'],
    [zip({ 'a.csv': CLEAN }).slice(0, 60), 'damaged'],
  ])('case %# is refused with its cause', async (file, message) => {
    await expect(read(file)).rejects.toThrow(message);
  });

  test('a file past the limit is refused without being read', async () => {
    const data = Object.defineProperty(new Blob([CLEAN]), 'size', { value: 1_200_000_000 });
    await expect(importFiles([{ name: 'big.csv', data }])).rejects.toThrow(
      'big.csv is 1,200 MB, and the limit',
    );
  });

  test('a zip is refused by the size that it states', async () => {
    const bomb = Buffer.from(zipSync({ 'a.csv': bytes(CLEAN) }, { level: 0 }));
    bomb.writeUInt32LE(3e9, bomb.indexOf('PK\u0001\u0002') + 24);
    await expect(read(bomb)).rejects.toThrow('unpacks to more than the limit of 1,000 MB');
  });
});

test('corrections settle what a file leaves open', async () => {
  const file = 'Wann;Dust;Akku\n03/04/2024 09:00;1,234;80\n';
  const columns = { Dust: { role: 'pm25', unit: 'mg/m³' }, Akku: { role: 'ignore' } };
  const { lines } = await read(file, { columns, dateOrder: 'dmy', decimal: ',', zone: 'Europe/Berlin' });
  expect(lines).toEqual(['2024-04-03T07:00:00Z,a,,,1234']);
});

test('a long file is read whole, with progress, however its pieces fall', async () => {
  const rows = Array.from(
    { length: 20_000 },
    (_, row) => `${1712966400 + row},"駅前, ""${row % 7}""\n側",35,139,${row % 50}`,
  );
  const done: number[] = [];
  const data = new Blob([[HEADER.replace('trace', 'note'), ...rows].join('\r\n')]);
  const progress = (share: number) => done.push(share);
  const { traces } = await importFiles([{ name: 'a.csv', data }], { kind: 'traces', progress });
  expect([...traces.values.pm25!]).toEqual(rows.map((_, row) => row % 50));
  expect(traces.tags!.note.words).toEqual(['', ...[0, 1, 2, 3, 4, 5, 6].map((at) => `駅前, "${at}"\n側`)]);
  expect(done.length).toBeGreaterThan(2);
  expect(done).toEqual(done.toSorted((a, b) => a - b));
});

test('any cells that are written as CSV are split back', () => {
  const cell = fc
    .string({ unit: fc.constantFrom('a', ',', '"', '\n', ' ', ';', '風') })
    .map((text) => `x${text}x`);
  const property = fc.property(fc.array(fc.array(cell, { minLength: 1 })), (rows) => {
    const split: string[][] = [];
    const visit = (row) => split.push(cellTexts(row));
    splitRows({ separator: ',', row: emptyRow(), lines: 0, visit }, csvLines(rows), true);
    expect(split).toEqual(rows);
  });
  fc.assert(property, { seed: 1 });
});

test('the fast reading of a decimal is the exact one', () => {
  const property = fc.property(
    fc.double({ min: -1e6, max: 1e6, noNaN: true }),
    fc.nat(14),
    (value, decimals) => {
      const written = value.toFixed(decimals);
      expect(plainNumber(fillRow(emptyRow(), [written], 1), 0, '.'.charCodeAt(0))).toBe(Number(written));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
