import { expect, test } from 'vitest';
import { createAnalyst, stationsAt } from '../../src/analysis';
import { columnOf } from '../../src/analysis/columns';
import { timeAbove } from '../../src/analysis/limits';
import { HOUR, MINUTE } from '../../src/core/time';
import { questionOf, selectionOf, START, stationsOf, tracesOf } from './tables';

const repeated = (count: number, value: number): number[] => Array(count).fill(value);

const stations = stationsOf([
  { hourly: { pm25: [10, 20, 30], wind_direction: [355, 90, 90], wind_speed: [3, 3, 0.2] } },
  {
    lon: 139.1,
    kind: 'roadside',
    hourly: { pm25: [50, 50, 50], wind_direction: repeated(3, NaN), wind_speed: repeated(3, NaN) },
  },
]);

test('a walk is set beside whichever station is nearest, in the same hour', () => {
  const traces = tracesOf([
    {
      fixes: [
        [START, 35, 139.01, 11],
        [START + MINUTE, 35, 139.01, 13],
        [START + HOUR, 35, 139.01, 22],
        [START + HOUR + MINUTE, 35, 139.09, 52],
      ],
    },
  ]);
  const { pairs, correlation } = createAnalyst().againstStation(questionOf({ traces, stations }));
  expect(pairs.map(({ personal, station }) => [personal, station])).toEqual([
    [12, 10],
    [22, 20],
    [52, 50],
  ]);
  expect(correlation).toBeCloseTo(1);
});

test('the rose wraps round north, sets calm apart, and borrows the nearest vane', () => {
  const { sectors, calm } = createAnalyst().windRose(questionOf({ stations, source: 'stations' }));
  expect(sectors.map(({ key, mean }) => [key, mean])).toEqual([
    [0, 30],
    [4, 35],
  ]);
  expect(calm).toMatchObject({ count: 2, mean: 40 });
});

test('a station is judged on daily means, and not on a day that it mostly missed', () => {
  const days = [[...repeated(23, 10), 100], repeated(24, 20), [...repeated(20, NaN), ...repeated(4, 90)]];
  const [who, japan] = timeAbove(selectionOf(stationsOf([{ hourly: { pm25: days.flat() } }])), 'pm25');
  expect([who.share, who.hoursAbove, japan.share]).toEqual([0.5, 24, 0]);
});

test('ozone is judged on running 8-hour means for WHO and on single hours for Japan', () => {
  // The means that have six hours or more are 40, 40, 40, 45, 50 and 55.
  const table = stationsOf([{ hourly: { o3: [...repeated(8, 40), 80, 80, 80] } }]);
  const [who, japan] = timeAbove(selectionOf(table, {}, 'o3'), 'o3');
  expect([who.share, japan.hoursAbove]).toEqual([1 / 6, 3]);
});

test('oxidant is judged by the Japanese standard that was in force in each hour', () => {
  const table = stationsOf([{ hourly: { o3: repeated(48, 65) } }]);
  const judged = (start: string) => {
    const time = table.time.map((hour) => hour - START + Date.parse(`${start}T00:00+09:00`));
    return timeAbove(selectionOf({ ...table, time }, {}, 'o3'), 'o3')
      .filter(({ body }) => body === 'japan')
      .map(({ level, hours, hoursAbove }) => [level, hours, hoursAbove]);
  };
  expect(judged('2026-11-06')).toEqual([[70, 8, 0]]);
  expect(judged('2026-01-29')).toEqual([
    [60, 1, 24],
    [70, 8, 0],
  ]);
});

test('the index does not dip where the pollutant that set it drops out', () => {
  // US 2024: 20 µg/m³ of PM2.5 is 71; 35 ppb of NO₂ is 33, and 100 ppb is 100.
  const table = stationsOf([
    { hourly: { pm25: [20, NaN, NaN, 20, 20], no2: [35, 35, 100, 35, NaN] } },
    { hourly: { pm25: [NaN, NaN, NaN, NaN, NaN], no2: [35, 35, 35, 35, NaN] } },
  ]);
  const choice = { column: 'aqi', scale: 'us' } as const;
  const expected = [
    [71, NaN, 100, 71, 71],
    [33, 33, 33, 33, NaN],
  ];
  expect([...columnOf(table, choice)]).toEqual(expected.flat());
  for (const hour of [0, 1, 2, 3, 4])
    expect(stationsAt(table, START + hour * HOUR, choice).map(({ value }) => value)).toEqual(
      expected.map((hours) => hours[hour]),
    );
});
