import { expect, test } from 'vitest';
import { amountCell, levelDecimals, readableDecimals } from '../../src/core/precision';

test.each([
  [0.02, '0.020'],
  [-0.000_31, '-0.00031'],
  [0.0999, '0.10'],
  [0, '0.0'],
  [7.46, '7.5'],
  [25, '25.0'],
  [99.97, '100'],
  [25_000.4, '25000'],
])('%d reads %s', (value, expected) => {
  expect(value.toFixed(readableDecimals(value))).toBe(expected);
});

test('a pollutant near zero is shown no finer than its monitors warrant', () => {
  expect((['pm25', 'bc', 'ufp', 'aqi'] as const).map((measure) => levelDecimals(measure, 0.003))).toEqual([
    1, 2, 0, 0,
  ]);
});

test('a file keeps five significant digits, every whole digit, and what is missing', () => {
  expect([Math.fround(0.000_02), 12.345_67, 1_234_567.8, NaN].map(amountCell)).toEqual([
    0.000_02,
    12.346,
    1_234_568,
    NaN,
  ]);
});
