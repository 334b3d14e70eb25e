import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { isSameLine } from '../../src/app/route/link/line';
import { courseParam, SENT, viaParam } from '../../src/app/state/selection';
import { withoutPrivate, withStamps } from '../../src/app/state/shared-link';
import type { LonLat } from '../../src/core/geo';
import { outlineOf } from '../../src/routing';

vi.hoisted(() => vi.stubGlobal('addEventListener', () => {}));

const HOME = { name: 'Home', at: { lat: 35.7, lon: 139.7 } };
const WORK = { name: 'Work', at: { lat: 35.68, lon: 139.76 } };
const shared = (texts, saved = {}) =>
  JSON.parse(JSON.stringify(withoutPrivate(texts, { places: [HOME], ...saved })));

test('a start near a saved place leaves the link, with all that would show it', () => {
  const trip = {
    from: '35.7005,139.7',
    'from-name': 'Home',
    to: '35.6,139.8',
    line: 'abc',
    map: '35.7,139.7,16',
  };
  expect(shared(trip)).toEqual({ to: '35.6,139.8', withheld: 'from' });
  expect(shared({ ...trip, from: '35.71,139.7' })).toEqual({ ...trip, from: '35.71,139.7' });
});

test('so do the usual trip, a via point and a course from the door', () => {
  expect(shared({ to: '35.68,139.76' }, { usual: { from: HOME, to: WORK } })).toEqual({ withheld: 'to' });
  const line: LonLat[] = [
    [139.7, 35.7],
    [139.72, 35.7],
  ];
  expect(shared({ via: viaParam.write(line), 'via-names': 'Home' })).toEqual({ withheld: 'via' });
  expect(shared({ course: courseParam.write(line), 'course-name': 'Run' })).toEqual({ withheld: 'course' });
});

test('the sender’s location is not the recipient’s', () => {
  for (const name of ['現在地', 'My location'])
    expect(shared({ from: '35.6,139.8', 'from-name': name })).toEqual({ from: '35.6,139.8' });
});

test('a link that is passed on keeps what it came with', () => {
  expect(withStamps({ on: 'online', time: undefined }, { on: 'study', time: 'T' })).toEqual({
    on: 'online',
    time: 'T',
  });
});

test('a line is known again after going through a link, and the next street is not taken for it', () => {
  const step = fc.tuple(fc.integer({ min: 1, max: 90 }), fc.integer({ min: -90, max: 90 }));
  fc.assert(
    fc.property(fc.array(step, { minLength: 1, maxLength: 60 }), (steps) => {
      const line: LonLat[] = [[139.7, 35.7]];
      for (const [east, north] of steps)
        line.push([line.at(-1)[0] + east / 1e5, line.at(-1)[1] + north / 1e5]);
      const sent = SENT.line.read(SENT.line.write(outlineOf(line)));
      expect(isSameLine(line, sent)).toBe(true);
      const beside = line.map(([lon, lat]): LonLat => [lon, lat + 0.0004]);
      expect(isSameLine(beside, sent)).toBe(false);
    }),
    { seed: 1 },
  );
});
