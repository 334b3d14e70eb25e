import { expect, test } from 'vitest';
import { walksIn, withWalk } from '../../src/app/route/follow/diary';
import { withFix, type Walk } from '../../src/app/route/follow/walk';
import { HOUR, MINUTE } from '../../src/core/time';

/** A street 1,112 m long, due north. */
const START = {
  guide: {
    line: [
      [139.7, 35.7],
      [139.7, 35.71],
    ],
    directions: [{ metres: 1112 }],
  },
  track: [],
  started: 0,
} as Walk;

test('the track keeps to the street, and takes nothing from a vague fix', () => {
  const near = withFix(START, { lat: 35.7005, lon: 139.7002, accuracy: 10, time: MINUTE });
  expect(near.track.map(({ lon }) => lon)).toEqual([139.7]);
  const vague = withFix(near, { lat: 35.71, lon: 139.7, accuracy: 900, time: 30 * MINUTE });
  expect([vague.track, vague.progress, vague.ended]).toEqual([near.track, near.progress, undefined]);
});

test('a walk left open overnight ends where it was left', () => {
  const left = withFix(START, { lat: 35.7005, lon: 139.7, time: MINUTE });
  const next = withFix(left, { lat: 35.6, lon: 139.6, time: 14 * HOUR });
  expect([next.ended, next.track]).toEqual(['stopped', left.track]);
});

const kept = (id: string, start: number, values = {}) => ({
  id,
  time: Float64Array.of(start, start + MINUTE),
  lat: Float64Array.of(35.7, 35.701),
  lon: Float64Array.of(139.7, 139.7),
  values,
});

test('walks keep their own estimates as others come and go, and none is kept twice', () => {
  const [first, second] = [kept('a', 0, { no2: Float32Array.of(10, 20) }), kept('b', HOUR)];
  const diary = [second, first, second].reduce((held, walk) => withWalk(held, walk.id, walk), undefined);
  expect([diary.traces.map(({ id }) => id), [...diary.values.no2], diary.modelled]).toEqual([
    ['a', 'b'],
    [10, 20, NaN, NaN],
    true,
  ]);
  expect(walksIn(withWalk(diary, 'b'))).toEqual([first]);
  expect(withWalk(withWalk(diary, 'b'), 'a')).toBeUndefined();
});
