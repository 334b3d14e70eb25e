import { expect, test } from 'vitest';
import { doseOf, exposureOf, inhaledDose } from '../../src/air/dose';
import { MINUTE } from '../../src/core/time';

test('an hour of running in 10 ppb of NO2 is 57.3 µg', () => {
  expect(inhaledDose('no2', 10, 1, 'running')).toBeCloseTo(57.3);
});

test('nothing is summed across a gap or a missing reading', () => {
  const minutes = [0, 1, 2, 3, 4, 60, 61].map((minute) => minute * MINUTE);
  const exposure = exposureOf(minutes, [10, 30, NaN, 20, 20, 40, 40]);
  expect(exposure.peak).toBe(40);
  expect(exposure.hours * 60).toBeCloseTo(3);
  expect(doseOf('pm25', exposure, 'running')).toBeCloseTo((20 + 20 + 40) * 0.05);
});

test('a channel that is read on every third row has a dose, but for where it missed its turn', () => {
  const readings = [10, NaN, NaN, 10, NaN, NaN, 10, NaN, NaN, NaN, NaN, NaN, 10, NaN, NaN, 10];
  const minutes = readings.map((_, minute) => minute * MINUTE);
  expect(exposureOf(minutes, readings).hours * 60).toBeCloseTo(9);
});
