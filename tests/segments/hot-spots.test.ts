import { range } from 'd3';
import { expect, test } from 'vitest';
import { say } from '../../src/core/messages';
import { HOUR } from '../../src/core/time';
import { hotSpotNote, placeName } from '../../src/segments';
import { START } from '../analysis/tables';
import { campaign, mapOf, pointOf, type Air, type Point } from './town';

const CAMPAIGNS = 20;

test.each<[string, Omit<Air, 'seed'>]>([
  ['white noise', { days: 8 }],
  ['noise that lasts for minutes', { days: 8, memory: 0.95 }],
  ['plumes met by three sensors side by side', { days: 7, sensors: 3, memory: 0.9, skewed: true }],
  ['laps on one day', { days: 1, laps: 8, memory: 0.95, skewed: true }],
])('at most one campaign in ten of %s reports a hot spot', (_, air) => {
  const reporting = range(CAMPAIGNS).filter((seed) => mapOf(campaign({ seed, ...air })).hotSpots.length);
  expect(reporting.length).toBeLessThanOrEqual(CAMPAIGNS / 10);
});

const planted = ([x, y]: Point): number =>
  y === 0 && Math.abs(x - 400) < 60 ? 5 : x === 800 && Math.abs(y - 600) < 60 ? 12 : 0;

test('planted hot spots are found in lasting noise, named, the worst first', () => {
  for (const seed of range(5)) {
    const { hotSpots } = mapOf(campaign({ seed, memory: 0.9, skewed: true, local: planted }));
    expect(hotSpots.map((spot) => say(placeName(spot), 'en'))).toEqual([
      'Column 4 near Row 3',
      'Row 0 near Column 2',
    ]);
    expect(hotSpots[0]).toMatchObject({ visits: 12, worseVisits: 12 });
    expect(Math.abs(hotSpots[0].peak - 12)).toBeLessThan(2.5);
  }
});

test('a corner that is high on both of its streets is one hot spot', () => {
  const { hotSpots, segments } = mapOf(
    campaign({ seed: 1, local: ([x, y]) => 10 * Math.exp(-Math.hypot(x - 800, y) / 60) }),
  );
  expect(hotSpots.map((spot) => new Set(spot.segments.map((index) => segments[index].name!.en)))).toEqual([
    new Set(['Row 0', 'Column 4']),
  ]);
});

test('laps on one day find them in squares too', () => {
  const { hotSpots } = mapOf(campaign({ seed: 1, days: 1, laps: 9, memory: 0.8, local: planted }), {
    graph: undefined,
  });
  expect(
    hotSpots.map((spot) => pointOf(spot).map((metres) => Math.abs(200 * Math.round(metres / 200)))),
  ).toEqual([
    [800, 600],
    [400, 0],
  ]);
});

test('three walks, or a fire on one day, prove nothing', () => {
  const few = mapOf(campaign({ seed: 1, days: 3, local: planted }));
  expect(few.hotSpots).toEqual([]);
  expect(say(hotSpotNote(few), 'en')).toContain('at least 5 days or laps');
  const laps = mapOf(campaign({ seed: 1, days: 1, laps: 4, local: planted }), { graph: undefined });
  expect(say(hotSpotNote(laps), 'en')).toContain('These readings have 4.');
  expect(pointOf(laps.segments[laps.highest[0]])[0]).toBeGreaterThan(750);
  expect(
    mapOf(campaign({ seed: 1, local: (at, day) => (day === 2 ? 30 * planted(at) : 0) })).hotSpots,
  ).toEqual([]);
});

test('a rise in the background during every walk is no hot spot at its end', () => {
  const traces = campaign({ seed: 1 });
  traces.time.forEach((time, row) => (traces.values.pm25![row] += 30 * ((((time - START) / HOUR) % 24) - 9)));
  expect(mapOf(traces).hotSpots).toEqual([]);
});
