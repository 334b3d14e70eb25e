import { describe, expect, test } from 'vitest';
import { KEEP_FLAGGED, readingsOf } from '../../src/measurements';
import { read } from './read';

const START = 1712966400;

/** A walk north at about a metre a second, with a row every 5 s. */
function walk(values: (number | string)[], { from = 0, lats = {} as Record<number, number> } = {}) {
  const rows = values.map(
    (value, row) => `${START + from + 5 * row},${lats[row] ?? (35 + row / 20_000).toFixed(5)},139,${value}`,
  );
  return `time,lat,lon,pm25\n${rows.join('\n')}`;
}

function stations(series: Record<string, number[]>) {
  const rows = Object.entries(series).flatMap(([id, values]) =>
    values.map((value, hour) => `${START + 3600 * hour},${id},35,139,${value}`),
  );
  return `time,station,lat,lon,pm25\n${rows.join('\n')}`;
}

const flat = (length: number) => Array.from({ length }, () => 10);
const ids = ({ traces }) => traces.traces.map(({ id }) => id);

const countFlagged = ({ flags }, reason) =>
  flags.reduce((count, flag) => count + (flag.reason === reason ? flag.count : 0), 0);
const keeping = (imported) => readingsOf({ ...imported, edits: KEEP_FLAGGED });

describe('merging', () => {
  const crowd = `time,trace,lat,lon,pm25\n${[0, 1, 2].flatMap((hour) => [0, 9, 1, 8].map((bus) => `${START + 3600 * hour},day,22.${bus}5,88.3,${bus === 9 ? 900 : 40}`)).join('\n')}`;

  test.each([
    ['a walk', walk([10, 11, 900, 12, 11], { lats: { 1: 36 } })],
    ['a log of two outings', `${walk([1, 2])}\n${walk([3, 4], { from: 9000 })}`],
    ['a log without positions', `time,pm25\n${START},4\n${START + 60},5`],
    ['stations', stations({ a: [10, 10, 900, 10], b: [1, 2, 3, 4] })],
    ['many sensors at once', crowd],
  ])('importing %s twice adds nothing, under any name', async (_, file) => {
    const once = await read(file);
    const kept = structuredClone(once);
    for (const again of [
      await read({ 'copy.csv': file }, { into: once }),
      await read({ 'a.csv': file, 'copy.csv': file }),
    ]) {
      expect([again.stations, again.traces]).toEqual([once.stations, once.traces]);
      expect(again.said).toContain('there already');
    }
    expect(once).toEqual(kept);
  });

  test('a table of many sensors at once is not one jumping track', async () => {
    const { traces, flags } = await read(crowd);
    expect([traces.time.length, flags]).toEqual([12, []]);
  });

  test('a longer export of a log adds only its new rows', async () => {
    const longer = await read(walk([1, 2, 3, 4, 5]), { into: await read(walk([1, 2, 3])) });
    expect([ids(longer), [...longer.traces.values.pm25!]]).toEqual([['a'], [1, 2, 3, 4, 5]]);
  });

  test("two sensors' files of the same name stay apart", async () => {
    expect(ids(await read(walk([5, 6, 7]), { into: await read(walk([1, 2, 3])) }))).toEqual(['a', 'a (2)']);
  });

  test('corrected station values replace the old ones, and the import says so', async () => {
    const { stations: table, said } = await read(stations({ A: [1, 5] }), {
      into: await read(stations({ a: [1, 2, 3] })),
    });
    expect([...table.values.pm25!]).toEqual([1, 5, 3]);
    expect(said).toContain('The later values are used');
  });

  test('stations of one name in two places stay apart', async () => {
    const both = await read(stations({ a: [2] }).replace('35,139', '35.1,139'), {
      into: await read(stations({ a: [1] })),
    });
    expect(both.stations.sites.map(({ id }) => id)).toEqual(['a', 'a (2)']);
  });

  test('a log is split where the sensor was off', async () => {
    expect(ids(await read(`${walk([1, 2, 3])}\n${walk([3, 4], { from: 7200 })}`))).toEqual([
      'a 2024-04-13 09:00',
      'a 2024-04-13 11:00',
    ]);
  });

  test('readings finer than an hour are averaged by the local hour, wind as a direction', async () => {
    const rows = ['10:00,10,350', '10:20,20,30', '11:00,7,90'].map((row) => `s,22.5,88.3,2024-04-13 ${row}`);
    expect((await read(`station,lat,lon,time,pm25,wd\n${rows.join('\n')}`)).lines).toEqual([
      '2024-04-13T04:30:00Z,s,22.5,88.3,general,15,10',
      '2024-04-13T05:30:00Z,s,22.5,88.3,general,7,90',
    ]);
  });

  test('files of another region start afresh when asked to', async () => {
    const { merged, zone } = await read(crowd, { into: await read(walk([1, 2])), onlyIfNear: true });
    expect([merged, zone]).toEqual([false, 'Asia/Kolkata']);
  });

  test('simulated exports never mix with real values', async () => {
    const [real, made] = [walk([1, 2]), walk(['3,true', '4,true']).replace('pm25', 'pm25,simulated')];
    expect(await read(made, { into: await read(real) })).toMatchObject({ simulated: true, merged: false });
    await expect(read({ 'real.csv': real, 'made.csv': made })).rejects.toThrow(
      'made.csv holds simulated values',
    );
  });
});

describe('a sensor log without positions', () => {
  const log = 'time,pm25\n2024-04-13 09:00:15,5\n2024-04-13 09:00:45,6\n2024-04-13 09:10:00,7';
  const track = `time,lat,lon,heart rate\n${START},35,139,80\n${START + 60},35.001,139,100\n${START + 1500},35.02,139,90`;
  const joined = [
    '2024-04-13T00:00:15Z,log,35.00025,139,5,85',
    '2024-04-13T00:00:45Z,log,35.00075,139,6,95',
    '2024-04-13T00:10:00Z,log,,,7,',
  ];
  const ofLog = ({ lines }) => lines.filter((line) => line.includes('log'));

  test('takes its zone and its positions from a track, but not across a gap', async () => {
    expect(ofLog(await read({ 'log.csv': log, 'gps.csv': track }))).toEqual(joined);
  });

  test('adds nothing when it is dropped again without the track', async () => {
    const into = await read({ 'log.csv': log, 'gps.csv': track });
    expect((await read({ 'log.csv': log }, { into })).nothingNew).toBe(true);
  });

  test('does so whichever comes first, and only once', async () => {
    const logFirst = await read(
      { 'gps.csv': track },
      { into: await read({ 'log.csv': log }, { zone: 'Asia/Tokyo' }) },
    );
    const trackFirst = await read({ 'log.csv': log }, { into: await read({ 'gps.csv': track }) });
    expect([ofLog(logFirst), ofLog(trackFirst), logFirst.zone]).toEqual([joined, joined, 'Asia/Tokyo']);
    expect((await read({ 'log.csv': log, 'gps.csv': track }, { into: logFirst })).lines).toEqual(
      logFirst.lines,
    );
  });
});

describe('flags', () => {
  test('a lone spike and an impossible value are left out, and can be put back', async () => {
    const imported = await read(walk([10, 11, 950, 12, -400, 11]));
    const { traces, said } = imported;
    expect([...traces.values.pm25!]).toEqual([10, 11, NaN, 12, NaN, 11]);
    expect(said).toContain('2 spikes or impossible values were flagged and left out');
    const restored = keeping(imported).traces;
    expect([...restored.values.pm25!]).toEqual([10, 11, 950, 12, -400, 11]);
    expect(readingsOf({ ...imported, edits: [] }).traces).toEqual(traces);
  });

  test('a passing bus and a plume that fades are real', async () => {
    expect(countFlagged(await read(walk([10, 10, 150, 10, 10, 900, 400, 120, 20, 10])), 'spike')).toBe(0);
  });

  test("a station's lone hour is a spike unless another station shares it", async () => {
    const peak = flat(7).with(3, 300);
    expect(countFlagged(await read(stations({ a: peak, b: flat(7) })), 'spike')).toBe(1);
    expect(countFlagged(await read(stations({ a: peak, b: flat(7).with(3, 200) })), 'spike')).toBe(0);
  });

  test('fixes that jump away and back lose their position and keep their reading', async () => {
    const imported = await read(walk(flat(20), { lats: { 4: 35.01, 11: 35.02, 12: 35.0201 } }));
    const { traces } = imported;
    expect(Array.from(traces.lat, (lat, row) => (Number.isNaN(lat) ? [row] : [])).flat()).toEqual([
      4, 11, 12,
    ]);
    expect([...traces.values.pm25!]).toEqual(flat(20));
    expect(keeping(imported).traces.lat[4]).toBe(35.01);
  });

  test('a first fix from far away is a jump too', async () => {
    expect(countFlagged(await read(walk(flat(20), { lats: { 0: 35.5 } })), 'jump')).toBe(1);
  });

  test('a fast train does not jump', async () => {
    const lats = Object.fromEntries(flat(20).map((_, row) => [row, 35 + row * 0.004]));
    expect(countFlagged(await read(walk(flat(20), { lats })), 'jump')).toBe(0);
  });

  test('what was put back stays so when more is imported', async () => {
    const first = await read(walk([10, 11, 950, 12, 11]));
    const into = { ...first, edits: KEEP_FLAGGED };
    expect((await read(walk([1, 2], { from: -9000 }), { into })).traces.values.pm25).toContain(950);
  });
});
