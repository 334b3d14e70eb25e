import { expect, test } from 'vitest';
import { fromWallClock, hourOfDay, isoTime, startOfDay, wallClock, weekday } from '../../src/core/time';
import { inTwoZones } from '../zones';

inTwoZones(() => {
  test('midnight UTC on 1 April 2019 is nine on a Monday in Tokyo', () => {
    const wall = wallClock('Asia/Tokyo')(Date.parse('2019-04-01T00:00Z'));
    expect([hourOfDay(wall), weekday(wall)]).toEqual([9, 0]);
  });

  test('a day starts at local midnight, also when the clocks change in it', () => {
    expect(isoTime(startOfDay(Date.parse('2024-03-10T20:00Z'), 'America/Toronto'))).toBe(
      '2024-03-10T05:00:00Z',
    );
  });

  test.each([
    ['2024-03-10T01:30Z', '2024-03-10T06:30:00Z'],
    ['2024-03-10T03:30Z', '2024-03-10T07:30:00Z'],
    ['2024-11-03T01:30Z', '2024-11-03T05:30:00Z'],
    ['2024-11-03T02:30Z', '2024-11-03T07:30:00Z'],
  ])('Toronto clocks showing %s mean %s', (wall, instant) => {
    expect(isoTime(fromWallClock(Date.parse(wall), 'America/Toronto'))).toBe(instant);
  });
});
