import { expect, test } from 'vitest';
import type { Edit } from '../../src/core/measurements';
import { excludableColumns, rawTrace, readingsOf, rowsTaken } from '../../src/measurements';
import { read } from '../formats/read';

const START = 1712966400;

const walk = (id: string, length: number) =>
  Array.from(
    { length },
    (_, row) =>
      `${START + 60 * row},${id},${35 + row / 2000},139,${10 + (row % 7)},${row < 3 ? 'indoors' : 'outdoors'}`,
  );
const study = (...walks: string[][]) => read(['time,trace,lat,lon,pm25,place', ...walks.flat()].join('\n'));

test.each<[Edit, number, number]>([
  [{ kind: 'exclude', table: 'traces', column: 'place', test: 'is', value: 'indoors' }, 5, 1],
  [{ kind: 'exclude', table: 'traces', column: 'pm25', test: 'above', value: 15 }, 1, 0],
  [{ kind: 'trim', head: 120, tail: 60 }, 5, 1],
  [{ kind: 'trim', trace: 'long', head: 120, tail: 0 }, 2, 0],
])('%j takes the rows that were foretold', async (edit, rows, emptied) => {
  const raw = await study(walk('long', 10), walk('short', 2));
  expect(rowsTaken(raw, edit)).toEqual({ rows, of: 12, emptied });
  expect(readingsOf({ ...raw, edits: [edit] }).traces.time).toHaveLength(12 - rows);
});

test('columns are offered as they are in the rows that are left', async () => {
  const raw = await study(walk('long', 10), walk('short', 2));
  const edits: Edit[] = [{ kind: 'remove', what: 'trace', ids: ['short'] }];
  expect(excludableColumns({ ...raw, edits })).toMatchObject({
    stations: [],
    traces: [
      {
        name: 'place',
        words: [
          ['outdoors', 7],
          ['indoors', 3],
        ],
      },
      { name: 'pm25', least: 10, most: 16 },
    ],
  });
});

test('a long trace is drawn from end to end with its peaks, whatever has been trimmed or shifted', async () => {
  const raw = await study(walk('long', 4000).with(1001, `${START + 60 * 1001},long,35.5005,139,99,outdoors`));
  const edits: Edit[] = [
    { kind: 'trim', head: 600, tail: 600 },
    { kind: 'lag', sensor: 'sensor', seconds: 30 },
  ];
  const { points } = rawTrace({ ...raw, edits }, 'long')!;
  expect([points[0].time, points.at(-1)!.time]).toEqual([START * 1000, (START + 60 * 3999) * 1000]);
  expect(points.length).toBeLessThan(1502);
  expect(points.map(({ value }) => value)).toContain(99);
});
