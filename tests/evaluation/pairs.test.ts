import { expect, test } from 'vitest';
import { measuredValues, measuresOf } from '../../src/evaluation/pairs';

const truthOf = (measured: Record<string, number[]>) => ({
  measured: Object.fromEntries(
    Object.entries(measured).map(([name, values]) => [name, Float32Array.from(values)]),
  ),
  group: new Uint32Array(2),
});

test('the index is scored only where something measured has one', () => {
  expect(measuresOf(truthOf({ bc: [1, 2], ufp: [9000, 8000] }))).toEqual(['bc', 'ufp']);
  expect(measuresOf(truthOf({ bc: [1, 2], pm25: [9, 12] }))).toEqual(['pm25', 'bc', 'aqi']);
});

test('a pollutant without an index leaves the index of the others as it is', () => {
  const truth = truthOf({ pm25: [12, NaN], bc: [1, 2] });
  expect([...measuredValues(truth, { measure: 'aqi', scale: 'us' })]).toEqual([56, NaN]);
});
