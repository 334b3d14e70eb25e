import fc from 'fast-check';
import { gzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { remember, stillRemembered, type Preview } from '../../src/formats';
import { bytes, read, readPlain, workbook, zip } from './read';

const START = 1712966400;
const saying = (words: string) => expect.stringContaining(words);

/** A walk with a row every 5 s, and further columns. */
const walk = (headings: string, ...rows: string[]) =>
  [`time,lat,lon,${headings}`, ...rows.map((row, at) => `${START + 5 * at},35.000${at},139,${row}`)].join(
    '\n',
  );

async function questionsOf(file: string, options = {}) {
  const previews = new Map<string, Preview>();
  await expect(read(file, { ...options, previews })).rejects.toThrow(/--column|--gas-unit/);
  return [...previews.values()][0].questions;
}

describe('a unit that no file names', () => {
  test('is asked once for all gases, and each answer gives its own values', async () => {
    const file = walk('NO2,Ozone', '38.2,100');
    const [question, second] = await questionsOf(file);
    const answered = await Promise.all(
      question.answers.map(({ corrections }) => readPlain(file, corrections)),
    );
    expect([second, ...answered.map(({ no2, o3 }) => [no2, o3])]).toEqual([
      undefined,
      ['38.2', '100'],
      ['20', '50'],
      ['·', '·'],
      [undefined, undefined],
    ]);
    expect(answered[2].said).toContain('impossible');
    expect(answered[3]).toMatchObject({ 'NO2 raw': '38.2' });
  });

  test("is the documented one under the plain tables' headings, whatever is said of other files", async () => {
    expect(await readPlain(walk('no2', '38.2'), { gasUnit: 'µg/m³' })).toMatchObject({
      no2: '38.2',
      said: '',
    });
    const capitals = `TIME,STATION,LAT,LON,NO2\n${START},a,35,139,38.2`;
    expect(await readPlain(capitals)).toMatchObject({ no2: '38.2', said: '' });
    const dated = `date,no2\n${START},38.2`;
    expect(await readPlain(dated)).toMatchObject({ no2: '38.2', said: saying('no2 (ppb)') });
    expect(await readPlain(dated, { gasUnit: 'µg/m³' })).toMatchObject({ no2: '20' });
  });

  test.each([
    ['Temp', '44', ['°C', '°F']],
    ['Temp', '285', ['K', '0.1 °C']],
    ['BC', '90', ['µg/m³', 'ng/m³']],
    ['PM2.5', '0.012', ['µg/m³', 'mg/m³']],
  ])('is asked for %s of %s', async (heading, cell, units) => {
    const [{ answers }] = await questionsOf(walk(heading, cell));
    expect(answers.slice(0, -1).map(({ label }) => label.en)).toEqual(units);
  });

  test('may stand in the titles', async () => {
    expect(await readPlain(`Units: µg/m³\n${walk('NO2,temp', '38.2,20')}`)).toMatchObject({
      no2: '20',
      temperature: '20',
    });
  });
});

test('an unknown unit keeps a column apart, and is asked for when the user gives the role', async () => {
  const file = walk('NO2 (raw),Temp (PCB) (°C)', '250,31');
  expect(Object.keys((await read(file)).traces.values)).toEqual(['NO2 raw', 'Temp pcb']);
  expect(await questionsOf(file, { columns: { NO2: { role: 'no2' } } })).toHaveLength(1);
});

test('what was kept apart is still apart when the export is read again', async () => {
  const { header, lines } = await read(walk('CO,NO2 (GT),PM2.5 AQI', '3,250,56'));
  expect(Object.keys((await read(`${header}\n${lines[0]}`)).traces.values)).toEqual([
    'CO raw',
    'NO2 gt',
    'PM2.5 index',
  ]);
});

test.each([
  ['pm25,no2,qc', ['5,6,Valid', '7,8,Invalid'], { pm25: '5 ·', no2: '6 ·' }],
  ['pm25,no2,valid', ['5,6,1', '7,8,0'], { pm25: '5 ·', no2: '6 ·' }],
  ['pm25,Validity', ['5,1.0', '7,−1.0'], { pm25: '5 ·' }],
  ['pm25,no2,no2_flag', ['5,6,', '7,8,suspect'], { pm25: '5 7', no2: '6 ·' }],
  ['pm25,Status,no2,Status', ['5,bad,6,ok', '7,ok,8,bad'], { pm25: '· 7', no2: '6 ·' }],
  ['pm25,status', ['5,0', '7,4'], { pm25: '5 7', status: '0 4' }],
])('the flags of %s are honoured', async (headings, rows, expected) => {
  expect(await readPlain(walk(headings, ...rows))).toMatchObject(expected);
});

describe('rows are a station or a trace by whether they move', () => {
  const log = (header: string, step: number, place: (row: number) => string) =>
    [
      `time,${header}`,
      ...Array.from({ length: 80 }, (_, row) => `${START + step * row},${place(row)}${row % 9}`),
    ].join('\n');

  test.each<[string, string, number, number]>([
    ['an hourly record without a position', log('pm25', 3600, () => ''), 1, 0],
    ['a fixed sensor', log('lat,lon,pm25', 60, () => '35,139,'), 1, 0],
    [
      'a fixed sensor whose receiver wanders',
      log('lat,lon,pm25', 600, (row) => `35.000${row % 3},139,`),
      1,
      0,
    ],
    ['a pause of a minute', log('lat,lon,pm25', 1, () => '35,139,'), 0, 1],
    [
      'a van that is called a site',
      log('site,lat,lon,pm25', 60, (row) => `van,${35 + row / 500},139,`),
      0,
      1,
    ],
    [
      'bicycles that a number tells apart',
      log('bike,lat,lon,pm25', 5, (row) => `${row % 4},${35 + (row % 4) / 50 + row / 1e5},139,`),
      0,
      4,
    ],
    [
      'a walk with a tag that comes and goes',
      log('side,lat,lon,pm25', 5, (row) => `${'lr'[row % 2]},${35 + row / 2e4},139,`),
      0,
      1,
    ],
  ])('%s', async (_, file, stations, traces) => {
    const imported = await read(file);
    expect([imported.stations.sites.length, imported.traces.traces.length]).toEqual([stations, traces]);
  });
});

test("−999 amid an aethalometer's noise is a reading", async () => {
  const noise = Array.from({ length: 20 }, (_, row) => `${START + row},${-990 - row}`);
  const { traces } = await read(['time,BC (ng/m³)', ...noise].join('\n'));
  expect(traces.values.bc![9]).toBeCloseTo(-0.999);
});

test('a header in two languages heads one table', async () => {
  const file = walk('pm25', '5', '6', '7', '8').replace('\n', '\n日時,緯度,経度,PM2.5\n');
  expect(await readPlain(file)).toMatchObject({ pm25: '5 6 7 8', said: '' });
});

test('an identifier keeps its digits as a spreadsheet saves it, above a line of totals', async () => {
  const file = `${walk('pm25,tag', '5,352753000000101.0', '6,352753000000102.0')}\nTotal,,,11,7.05506E+14`;
  expect(await readPlain(file)).toMatchObject({ tag: '352753000000101 352753000000102' });
});

describe('remembered answers', () => {
  const log = (date: string) => `Date,Dust\n${date} 09:00,20`;
  async function afterAnswering() {
    const previews = new Map<string, Preview>();
    const answers = {
      zone: 'Asia/Tokyo',
      dateOrder: 'dmy',
      columns: { Dust: { role: 'pm25' }, Absent: { role: 'no2' } },
    } as const;
    await read(log('03/04/2024'), { ...answers, previews });
    return remember({}, [...previews.values()], () => answers);
  }

  test('serve the next file with the same headings and no other, and say so', async () => {
    const remembered = await afterAnswering();
    expect(Object.keys(Object.values(remembered)[0].columns!)).toEqual(['Dust']);
    expect(await readPlain(log('05/06/2024'), { remembered })).toMatchObject({
      time: '2024-06-05T00:00:00Z',
      pm25: '20',
      said: saying('your answers'),
    });
    await expect(read(log('05/06/2024').replace('Dust', 'Dust,More'), { remembered })).rejects.toThrow(
      'no readings',
    );
  });

  test('are no longer named once they are overruled', async () => {
    const [file, heading] = [walk('Nitrogen dioxide', '38.2', '38.2'), 'Nitrogen dioxide'];
    const remembered = { [`time\nlat\nlon\n${heading}`]: { gasUnit: 'ppb' } };
    const named = async (columns = {}) => {
      const previews = new Map<string, Preview>();
      const { no2 } = await readPlain(file, { remembered, previews, columns });
      return [no2, stillRemembered([...previews.values()][0], { columns }).gasUnit];
    };
    expect(await named()).toEqual(['38.2 38.2', 'ppb']);
    expect(await named({ [heading]: { role: 'no2', unit: 'µg/m³' } })).toEqual(['20 20', undefined]);
  });

  test('yield to what the new files show, and to new answers', async () => {
    const remembered = await afterAnswering();
    const abroad = { 'log.csv': log('06/25/2024'), 'gps.csv': 'time,lat,lon\n2024-06-25T07:00Z,52.5,13.4' };
    const { time, pm10 } = await readPlain(abroad, { remembered, columns: { Dust: { role: 'pm10' } } });
    expect([time, pm10]).toEqual(['2024-06-25T07:00:00Z 2024-06-25T07:00:00Z', '20 ·']);
  });
});

const TABLE = walk('pm25', ...Array.from({ length: 9 }, (_, row) => `${10 + row}`));

test.each([
  ['a zip', zip({ 'a.csv': TABLE })],
  ['a zip of a large file', zip({ 'a.csv': TABLE + '\n'.repeat(70_000) })],
  ['a gzip', gzipSync(bytes(TABLE))],
  ['a workbook', workbook({ Walk: TABLE.split('\n').map((line) => line.split(',')) })],
])('%s with a flipped bit is refused, or else gives the same values', async (_, whole) => {
  const { time, lat, pm25 } = await readPlain(whole);
  const property = fc.asyncProperty(fc.integer({ min: 32, max: 8 * whole.length - 1 }), async (bit) => {
    const damaged = whole.with(bit >> 3, whole[bit >> 3] ^ (1 << (bit % 8)));
    const columns = await readPlain(damaged).catch(() => ({ time, lat, pm25 }));
    expect(columns).toMatchObject({ time, lat, pm25 });
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test('a track is whole when its columns begin after thousands of points', async () => {
  const point = (at: number) =>
    `<trkpt lat="${35 + at / 1e5}" lon="139"><time>${new Date(1000 * (START + at)).toISOString()}</time>${at > 4500 ? `<extensions><hr>${at % 100}</hr></extensions>` : ''}</trkpt>`;
  const { traces } = await read(
    `<gpx><trk>${Array.from({ length: 6000 }, (_, at) => point(at)).join('\n')}</trk></gpx>`,
  );
  expect([traces.time.length, traces.lat[5999], ...traces.values.heart_rate!.subarray(4500, 4503)]).toEqual([
    6000,
    35 + 5999 / 1e5,
    NaN,
    1,
    2,
  ]);
});

test('a station’s kind may be typed in full-width letters', async () => {
  const { lines } = await read(
    'time,station,lat,lon,kind,pm25\n2024-04-01T00:00Z,S,35,139,ｒｏａｄｓｉｄｅ,9\n',
  );
  expect(lines[0]).toContain('roadside');
});
