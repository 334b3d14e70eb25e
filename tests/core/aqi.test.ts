import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AQI_SCALES, aqiColumn, INDEXED, pollutantAqi } from '../../src/core/aqi';

test.each([
  [9.05, 50],
  [12, 56],
  [35.49, 100],
  [35.5, 101],
  [325.4, 500],
])('PM2.5 of %d is %d on the US 2024 scale', (pm25, aqi) => {
  expect(pollutantAqi('pm25', pm25)).toBe(aqi);
});

test("Taiwan's bands differ from the US ones", () => {
  expect([15.4, 54.4, 54.5].map((pm25) => pollutantAqi('pm25', pm25, 'taiwan'))).toEqual([50, 150, 151]);
});

test('the worst known pollutant sets the index', () => {
  expect([...aqiColumn({ pm25: [9], no2: [NaN], o3: [70] })]).toEqual([100]);
  const columns = { pm25: Float32Array.of(9, NaN, NaN), no2: Float32Array.of(NaN, 100, NaN) };
  expect([...aqiColumn(columns)]).toEqual([50, 100, NaN]);
});

test('dirtier air never has a lower index', () => {
  const level = fc.double({ min: 0, max: 2500, noNaN: true });
  const rises = fc.property(
    fc.constantFrom(...INDEXED),
    fc.constantFrom(...AQI_SCALES),
    level,
    level,
    (p, scale, a, b) => {
      expect(pollutantAqi(p, Math.min(a, b), scale)).toBeLessThanOrEqual(
        pollutantAqi(p, Math.max(a, b), scale),
      );
    },
  );
  fc.assert(rises, { seed: 1, numRuns: 500 });
});
