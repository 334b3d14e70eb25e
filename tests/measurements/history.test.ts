import { expect, test } from 'vitest';
import type { Edit } from '../../src/core/measurements';
import { isOverruled, withEdit, withEditsBack, withoutEdits } from '../../src/measurements';

const lag = (seconds: number, sensor = 'a'): Edit => ({ kind: 'lag', sensor, seconds });
const trim = (trace?: string): Edit => ({ kind: 'trim', trace, head: 60, tail: 0 });

test("an edit is undone by its content, as another tab's copy of it is", () => {
  expect(withoutEdits([lag(5), lag(10)], [lag(5)])).toEqual([lag(10)]);
});

test('an edit that is made twice holds, and one undo takes it away', () => {
  const edits = withEdit([lag(5), lag(10)], lag(5));
  expect([edits, withoutEdits(edits, [lag(5)])]).toEqual([[lag(10), lag(5)], [lag(10)]]);
});

test('a redone edit goes back to its place, once, among those made since', () => {
  const before = [lag(5), lag(10), lag(15)];
  const redone = withEditsBack([lag(5), lag(15), lag(20)], [lag(10)], before);
  expect(redone).toEqual([...before, lag(20)]);
  expect(withEditsBack(redone, [lag(10)], before)).toBe(redone);
});

test('an edit is overruled only by a later one that sets all that it does', () => {
  const edits = [lag(5), lag(5, 'b'), lag(10), trim('x'), trim(), trim('y')];
  expect(edits.map((_, at) => isOverruled(edits, at))).toEqual([true, false, false, true, false, false]);
});
