import { expect, test } from 'vitest';
import { readColumnsOf } from '../../src/formats/columns';
import { bytes, workbook } from './read';

const file = (content: string | Uint8Array) => ({ name: 'at.csv', data: bytes(content) });
const AT = { time: 'time', lat: 'number', lon: 'number', kind: 'text?' } as const;

test('rows come out in their order, repeats included, under the usual rules', async () => {
  const rows = '13.04.2024;10:00;35,5;139,5\n\n13.04.2024;09:00;35,6;139,5\n13.04.2024;09:00;35,6;139,5\n';
  const { columns, notes } = await readColumnsOf(file(`Places\n\nDate;TIME;Latitude;Lng\n${rows}`), AT);
  expect([...columns.time]).toEqual(['01', '00', '00'].map((hour) => Date.parse(`2024-04-13T${hour}:00Z`)));
  expect([[...columns.lat], columns.kind, notes[0].params!.zone]).toEqual([
    [35.5, 35.6, 35.6],
    undefined,
    'Asia/Tokyo',
  ]);
});

test('any heading can be asked for, in any format, and units are converted', async () => {
  const sheet = workbook({
    A: [
      ['From latitude', 'Start min', 'File name', 'PM2.5 (mg/m3)'],
      [35.5, 540, 'a.jpg', 0.02],
    ],
  });
  const { columns } = await readColumnsOf(file(sheet), {
    from_lat: 'number',
    start_min: 'number',
    file: 'text',
    pm25: 'number',
  });
  expect(Object.values(columns).map((column) => column[0])).toEqual([35.5, 540, 20, 'a.jpg']);
});

test('an optional cell may be empty', async () => {
  const { columns } = await readColumnsOf(file('file,time,pm25\na.jpg,,NA\n'), {
    file: 'text',
    time: 'time?',
    pm25: 'number?',
  });
  expect([columns.time![0], columns.pm25![0]]).toEqual([NaN, NaN]);
});

test.each([
  ['time,lat\n2024-04-13T00:00Z,35\n', 'no "lon" column'],
  ['time,lat,lon\n2024-04-13T00:00Z,35,139\n2024-04-13T00:00Z,,139\n', 'at.csv, line 3: lat has no value.'],
  ['time,lat,lon\n2024-04-13T00:00Z,135,39\n', 'line 2: "135" in lat is out of range.'],
  ['time,lat,lon\nnoon,35,139\n', 'line 2: "noon" is not a date and time.'],
])('no row is ever left out: %j', async (content, message) => {
  await expect(readColumnsOf(file(content), AT)).rejects.toThrow(message);
});
