import { expect, test } from 'vitest';
import { parseRun } from '../../src/evaluation/runs';

test('a run has one id, however its changes are ordered', () => {
  const run = parseRun('trees/treeCount=200/no-place/no-time');
  expect(run.id).toBe('trees/no-time/no-place/treeCount=200');
  expect(run.settings).toMatchObject({ kind: 'trees', treeCount: 200 });
  expect(run.settings.inputs).toEqual(['weather', 'upwind', 'pollutants', 'streets']);
});

test.each(['forest', 'idw/no-time', 'idw/treeCount=20', 'trees/treeCount=', 'trees/treeCount=20.5'])(
  '%s is refused',
  (id) => expect(parseRun(id)).toBeUndefined(),
);
