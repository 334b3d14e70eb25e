import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { results } from '../data/results.json';
import { RESULT_ROWS } from '../scripts/results-table';

const tableRows = (path: string) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );

test('the manual gives every recorded result as it was recorded', () => {
  expect(tableRows('docs/results.md')).toEqual(expect.arrayContaining(RESULT_ROWS));
});

test("the README's headline figures are the recorded ones", () => {
  const headlines = RESULT_ROWS.filter((_, index) => results[index].headline).map((row) => row.slice(0, 5));
  expect(tableRows('README.md')).toEqual(expect.arrayContaining(headlines));
});
