import { range } from 'd3';
import { csvParse, quantile } from 'd3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { during } from '../../src/analysis/filter';
import { dailyMeans, groupMeans, timeSeries } from '../../src/analysis/over-time';
import { summarise } from '../../src/analysis/summary';
import { timeVariation } from '../../src/analysis/time-variation';
import { walksBetween } from '../../src/analysis/walks';
import { DAY, HOUR, MINUTE } from '../../src/core/time';
import { exportRows } from '../../src/formats/selection';
import { selectionOf, START, tracesOf, ZONE } from './tables';

const traces = tracesOf([
  {
    route: 'a',
    person: 'Aki',
    fixes: [
      [START + HOUR, 35, 139, 10],
      [START + HOUR + MINUTE, 35, 139.001, 20],
      [START + 23 * HOUR, 35, 139, NaN],
    ],
  },
  {
    route: 'b',
    person: '=Ben',
    fixes: [
      [START + 23 * HOUR, 36, 140, 30],
      [START + DAY + 12 * HOUR, 36, 140, 60],
    ],
  },
]);

test.each([
  [{}, [0, 1, 3, 4]],
  [{ days: [17988, 17988] }, [4]],
  [{ hours: [22, 1] }, [0, 1, 3]],
  [{ group: 'b' }, [3, 4]],
  [{ person: 'Aki' }, [0, 1]],
  [
    {
      area: [
        [138, 34],
        [139.0005, 34],
        [139.0005, 37],
        [138, 37],
      ],
    },
    [0],
  ],
])('the filter %j keeps rows %j, by the local calendar', (filter, rows) => {
  expect([...selectionOf(traces, filter).rows]).toEqual(rows);
});

test('a summary counts no time across a gap', () => {
  const { hours, ...figures } = summarise(selectionOf(traces));
  expect(figures).toMatchObject({ count: 4, mean: expect.closeTo(30), median: expect.closeTo(25), peak: 60 });
  expect(hours * 60).toBeCloseTo(4);
  expect(summarise(during(selectionOf(traces), [START, START + 2 * HOUR])).mean).toBe(15);
});

test("quantiles agree with d3's", () => {
  const values = fc.array(fc.oneof(fc.integer({ min: -5, max: 5 }), fc.integer({ min: 0, max: 99_999 })), {
    minLength: 1,
  });
  const agrees = fc.property(values, (sample) => {
    const { median, high } = summarise(
      selectionOf(tracesOf([{ fixes: sample.map((value) => [START, 35, 139, value]) }])),
    );
    expect(median).toBeCloseTo(quantile(sample, 0.5)!);
    expect(high).toBeCloseTo(quantile(sample, 0.95)!);
  });
  fc.assert(agrees, { seed: 1 });
});

test('means by hour, by step and by route and day', () => {
  const all = selectionOf(traces);
  expect(timeVariation(all, dailyMeans(all)).hour.map(({ key, mean }) => [key, mean])).toEqual([
    [1, 15],
    [12, 60],
    [23, 30],
  ]);
  expect(timeSeries(all, ZONE).buckets[0]).toMatchObject({ key: START + HOUR, mean: 15, peak: 20 });
  expect(groupMeans(all, 'day').map(({ group, day, mean }) => [group, day, mean])).toEqual([
    ['a', 17987, 15],
    ['b', 17987, 30],
    ['b', 17988, 60],
  ]);
});

test('an exported selection says that it is simulated, and keeps a name from being run', async () => {
  const selection = selectionOf(traces, { days: [17988, 17988] });
  const text = (kind: 'csv' | 'geojson') =>
    exportRows(traces, selection.rows, { kind, simulated: true }).text();
  expect([...csvParse((await text('csv')).replace('\uFEFF', ''))]).toEqual([
    {
      time: '2019-04-02T03:00:00Z',
      trace: 't1',
      lat: '36',
      lon: '140',
      route: 'b',
      person: "'=Ben",
      pm25: '60',
      simulated: 'true',
    },
  ]);
  expect(JSON.parse(await text('geojson')).features).toMatchObject([
    { geometry: { coordinates: [140, 36] }, properties: { pm25: 60, simulated: true } },
  ]);
});

test('a long walk is drawn from few points, but its peak is that of every reading', () => {
  const fixes = Array.from({ length: 5000 }, (_, i) => [
    START + i * 1000,
    35 + i / 111_195,
    139,
    i === 77 ? 500 : 10,
  ]);
  const long = tracesOf([{ fixes }]);
  const [walk] = walksBetween(long, long.values.pm25!, [START, START + DAY]);
  expect(walk.points.length).toBeLessThanOrEqual(400);
  expect(walk.exposure.peak).toBe(500);
  expect(walk.points.at(-1)!.metres / 5000).toBeCloseTo(1, 1);
});

test('many sensors at one instant are not a track', () => {
  const buses = tracesOf([{ fixes: [0, 1, 2, 3].map((bus) => [START, 22 + bus / 10, 88, 50]) }]);
  expect(walksBetween(buses, buses.values.pm25!, [START, START + DAY])[0].track).toBe(false);
});

test.each([
  ['at rest', 0, false],
  ['walking', 1.4, true],
  ['on a bus', 8, false],
])('a sensor %s at %d m/s is on foot: %s', (_, pace, expected) => {
  const traces = tracesOf([
    { fixes: range(300).map((second) => [START + 1000 * second, 35 + (pace * second) / 111_195, 139, 10]) },
  ]);
  const [walk] = walksBetween(traces, traces.values.pm25!, [START, START + DAY]);
  expect(walk.onFoot).toBe(expected);
});
