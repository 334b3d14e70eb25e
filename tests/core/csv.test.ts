import { expect, test } from 'vitest';
import { csvLines } from '../../src/core/csv';

test('text that a spreadsheet would run stays text, and a negative number stays a number', () => {
  expect(csvLines([['=1+1', '@home', -3, 'a,b', NaN, undefined]])).toBe(`'=1+1,'@home,-3,"a,b",,\n`);
});
