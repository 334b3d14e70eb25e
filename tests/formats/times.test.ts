import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isoTime } from '../../src/core/time';
import { emptyStamp, readIsoStamp, readStamp } from '../../src/formats/table/stamps';
import { inTwoZones } from '../zones';
import { bytes, read } from './read';

const TOKYO = '35.65,139.75';

async function timesOf(heading: string, cells: string[], place = TOKYO) {
  const { traces } = await read(`${heading},lat,lon\n${cells.map((cell) => `${cell},${place}`).join('\n')}`);
  return Array.from(traces.time, isoTime);
}

inTwoZones(() => {
  test('the computer is not in UTC', () => {
    expect([-330, 480]).toContain(new Date(0).getTimezoneOffset());
  });

  test.each([
    ['time', '2024-04-13T06:30:00Z'],
    ['time', '2024-04-13T15:30:00.000+09:00'],
    ['time', '2024-04-13 12:00:00+0530'],
    ['time', '2024-04-13 01:30:00 -05'],
    ['time', '2024-04-13T15:30:00+09:00[Asia/Tokyo]'],
    ['time', '2024-04-13 06:30:00 UTC'],
    ['time', '2024/04/13T06:30:00z'],
    ['time', '2024-04-13 15:30'],
    ['time', '2024/4/13 15:30:00'],
    ['time', '2024.04.13 15:30'],
    ['time', '2024:04:13 15:30:00'],
    ['time', '2024-04-13_15-30-00'],
    ['time', '13/04/2024 15:30'],
    ['time', '13.4.2024 15.30'],
    ['time', '"4/13/2024, 3:30 PM"'],
    ['time', '4/13/24 3:30:00 p.m.'],
    ['time', '15:30 13-04-2024'],
    ['time', '13-Apr-24 15:30'],
    ['time', '"April 13th, 2024 at 3:30pm"'],
    ['time', '"Sat, 13 Apr 2024 06:30:00 GMT"'],
    ['time', 'Fri Apr 12 23:30:00 PDT 2024'],
    ['time', 'Sat Apr 13 2024 15:30:00 GMT+0900 (Japan Standard Time)'],
    ['time', '2024年4月13日 15時30分'],
    ['time', '2024年04月13日(土) 午後3:30'],
    ['time', '令和6年4月13日15時30分00秒'],
    ['time', '２０２４／４／１３　１５：３０'],
    ['time', '20240413T063000Z'],
    ['time', '202404131530'],
    ['time', '1712989800'],
    ['time', '1712989800000'],
    ['time', '1.7129898E+09'],
    ['time', '1712989800000000000'],
    ['time', '45395.645833'],
    ['Date (UTC+01:00)', '2024-04-13 07:30:00'],
    ['UTCDateTime', '2024-04-13 06:30'],
    ['time_utc', '2024-04-13 06:30'],
    ['time [Europe/Paris]', '2024-04-13 08:30'],
    ['local time,utc', '2024-04-13 15:30,2024-04-13 06:30'],
    ['time,timezone', '2024-04-13 08:30,Europe/Paris'],
    ['date,time', '2024-04-13,15:30:00'],
    ['time,date', '3:30 PM,4/13/2024'],
    ['Date,Time (UTC)', '2024-04-13 00:00:00,06:30'],
    ['date,time', '20240413,1530'],
    ['date,time', '20240413,153000'],
    ['date,time', '45395,0.645833'],
    ['date,time', '2024-04-13,15.30'],
    ['日付,時刻', '2024/4/13,15時30分'],
    ['年,月,日,時,分', '2024,4,13,15,30'],
    ['Year,Month,Day,Time', '2024,4,13,15:30'],
    ['time,timestamp', '12.5,2024-04-13 15:30'],
  ])('%s of %s is half past three in Tokyo', async (heading, cell) => {
    expect(await timesOf(heading, [cell])).toEqual(['2024-04-13T06:30:00Z']);
  });

  test('hour 24 is the next midnight, and 12 AM is midnight too', async () => {
    expect(await timesOf('time', ['2024-04-13 24:00'])).toEqual(['2024-04-13T15:00:00Z']);
    expect(await timesOf('time', ['4/14/2024 12:00 AM'])).toEqual(['2024-04-13T15:00:00Z']);
  });

  test('day and month are never guessed', async () => {
    await expect(timesOf('time', ['03/04/2024 09:00', '04/04/2024 09:00'])).rejects.toThrow(
      'line 2: the date "03/04/2024 09:00" is ambiguous: it could be 2024-04-03 or 2024-03-04',
    );
    await expect(timesOf('time', ['13/04/2024 09:00', '04/14/2024 09:00'])).rejects.toThrow('does not fit');
  });

  test('one telling date, or the heading, settles the order for all', async () => {
    expect((await timesOf('time', ['03/04/2024 09:00', '13/04/2024 09:00']))[0]).toBe('2024-04-03T00:00:00Z');
    expect(await timesOf('time (mm/dd/yyyy hh:mm)', ['03/04/2024 09:00'])).toEqual(['2024-03-04T00:00:00Z']);
    const days = ['13/04/24 9:00', '14/04/24 9:00', '15/04/24 9:00'];
    expect((await timesOf('time', days))[0]).toBe('2024-04-13T00:00:00Z');
  });

  test('a time without a zone takes that of its coordinates, and the import says so', async () => {
    const { lines, said, zone } = await read(
      'time,station,lat,lon,pm25\n2024-07-01 12:00,t,43.65,-79.38,5\n2024-07-01 12:00,v,49.28,-123.12,6',
    );
    expect(lines.map((line) => line.slice(0, 20))).toEqual(['2024-07-01T16:00:00Z', '2024-07-01T19:00:00Z']);
    expect(said).toContain('read as America/Toronto, America/Vancouver, the zone of the coordinates');
    expect(zone).toBe('America/Toronto');
  });

  test('without coordinates the zone must be given', async () => {
    const log = 'time,pm25\n2024-07-01 12:00,5';
    await expect(read(log)).rejects.toThrow('Choose the time zone');
    await expect(read(log, { zone: 'Mars/Olympus' })).rejects.toThrow('"Mars/Olympus" is not a time zone');
    expect((await read(log, { zone: 'UTC+9' })).lines[0]).toMatch(/^2024-07-01T03:00:00Z/);
  });

  test('the hour that the clocks repeat is two hours', async () => {
    const walls = ['00:50', '01:20', '01:50', '01:20', '01:50', '02:20'].map(
      (clock) => `2024-11-03 ${clock}`,
    );
    const clocks = (await timesOf('time', walls, '43.65,-79.38')).map((time) => time.slice(11, 16));
    expect(clocks).toEqual(['04:50', '05:20', '05:50', '06:20', '06:50', '07:20']);
  });

  test('an hourly station has both of those hours, and a long table keeps its rows together', async () => {
    const hours = async (cells: string[], columns: string) => {
      const rows = cells.map((cell) => `s,43.65,-79.38,2024-11-03 ${cell}`);
      return Array.from(
        (await read(`station,lat,lon,time,${columns}\n${rows.join('\n')}`)).stations.time,
        (time) => isoTime(time).slice(11, 13),
      );
    };
    expect(await hours(['00:00,1', '01:00,2', '01:00,3', '02:00,4'], 'pm25')).toEqual([
      '04',
      '05',
      '06',
      '07',
    ]);
    expect(
      await hours(['00:00,no2,9', '00:00,o3,9', '01:00,no2,9', '01:00,o3,9'], 'parameter,value'),
    ).toEqual(['04', '05']);
  });

  test('hours 1 to 24 at a station are named for their end', async () => {
    const rows = ['1', '2', '24'].map((hour) => `s,${TOKYO},2024-04-13,${hour},5`);
    const { stations, said } = await read(`station,lat,lon,date,hour,pm25\n${rows.join('\n')}`);
    expect(Array.from(stations.time, isoTime)).toEqual([
      '2024-04-12T15:00:00Z',
      '2024-04-12T16:00:00Z',
      '2024-04-13T14:00:00Z',
    ]);
    expect(said).toContain('moved to its start');
  });

  test('both readers of a time agree with the platform', () => {
    const instant = fc.integer({ min: 1e12, max: 2e12 });
    const property = fc.property(instant, fc.constantFrom('Z', '+09:00', '-03:30'), (time, zone) => {
      const written = new Date(time).toISOString().replace('Z', zone);
      const [fast, general] = [emptyStamp(), emptyStamp()];
      expect([readIsoStamp(bytes(written), 0, written.length, fast), readStamp(written, general)]).toEqual([
        true,
        true,
      ]);
      for (const { date, clock, offset } of [fast, general])
        expect(date + clock - offset).toBe(Date.parse(written));
    });
    fc.assert(property, { seed: 1 });
  });
});
