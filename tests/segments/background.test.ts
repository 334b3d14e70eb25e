import { range } from 'd3';
import { expect, test } from 'vitest';
import { createAnalyst } from '../../src/analysis';
import { NO_STATIONS } from '../../src/core/readings';
import { MINUTE } from '../../src/core/time';
import { withExcess } from '../../src/segments';
import { questionOf, START, stationsOf, tracesOf } from '../analysis/tables';

const minutes = (values: number[]) =>
  tracesOf([{ fixes: values.map((value, minute) => [START + minute * MINUTE, 35, 139, value]) }]);

const stations = stationsOf([
  { hourly: { pm25: [10, 22] } },
  { kind: 'roadside', hourly: { pm25: [80, 80] } },
  { lat: 36, hourly: { pm25: [99, 99] } },
]);

test('the background is that of the general stations nearby while they last, and then the trace’s own', () => {
  const { values, units } = withExcess({ traces: minutes(Array(180).fill(30)), stations });
  expect([0, 30, 60, 90, 119, 120].map((row) => values.pm25_background![row])).toEqual([
    10, 10, 16, 22, 22, 30,
  ]);
  expect([30, 150].map((row) => values.pm25_excess![row])).toEqual([20, 0]);
  expect(units!.pm25_excess).toBe('µg/m³');
});

test('a trace’s own level follows a slow rise and ignores a plume', () => {
  const readings = range(120).map((minute) =>
    minute === 100 ? NaN : 10 + minute / 10 + (minute >= 60 && minute < 63 ? 50 : 0),
  );
  const { values } = withExcess({ traces: minutes(readings), stations: NO_STATIONS });
  expect(values.pm25_background![30]).toBeCloseTo(13, 3);
  expect(values.pm25_excess![61]).toBeCloseTo(50, 0);
  expect(values.pm25_background![100]).toBeNaN();
});

test('any chart can be of the excess', () => {
  const asked = questionOf({ traces: minutes(Array(30).fill(30)), stations }, 'pm25_excess');
  expect(createAnalyst().summary(asked)).toMatchObject({ count: 30, mean: 20 });
});
