import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seededRandom } from '../../src/core/random';
import { progressAlong } from '../../src/routing';
import { at, street } from './town';

/** Corners as x, y, x, y… with a direction for each side. */
function routeOf(...xy: number[]) {
  const corners = xy.flatMap((x, i) => (i % 2 ? [] : [[x, xy[i + 1]]]));
  const directions = corners
    .slice(1)
    .map(([x, y], i) => ({ metres: Math.hypot(x - corners[i][0], y - corners[i][1]) }));
  return { corners, line: street('', corners).points, directions };
}

function follow(route, ...xy: number[]) {
  let progress;
  for (let i = 0; i < xy.length; i += 2) progress = progressAlong(route, at(xy[i], xy[i + 1]), progress);
  return progress;
}

const CORNER = routeOf(0, 0, 300, 0, 300, 200);
const SQUARE = routeOf(0, 0, 500, 0, 500, 500, 0, 500, 0, 0);
const THERE_AND_BACK = routeOf(0, 0, 600, 0, 0, 0);
const EIGHT = routeOf(0, 0, 400, 0, 400, 200, 200, 200, 200, -200, 0, -200, 0, 0);

it('gives the next turn, the way to it and the arrival', () => {
  const early = follow(CORNER, 100, 8);
  expect(early).toMatchObject({ next: 1, offRoute: false, arrived: false });
  expect([early.metresToNext, early.metresLeft, early.metresOff, early.bearing].map(Math.round)).toEqual([
    200, 400, 8, 90,
  ]);
  const later = follow(CORNER, 100, 8, 305, 50);
  expect([later.next, Math.round(later.metresToNext)]).toEqual([undefined, 150]);
  expect(follow(CORNER, 100, 8, 300, 190).arrived).toBe(true);
});

it('takes one wide fix for an error, and two or a far one for straying', () => {
  expect(follow(CORNER, 100, 0, 110, 45).offRoute).toBe(false);
  expect(follow(CORNER, 100, 0, 110, 45, 110, 50).offRoute).toBe(true);
  expect(follow(CORNER, 100, 0, 110, 100).offRoute).toBe(true);
  expect(follow(CORNER, 100, 0, 110, 100, 150, 0).offRoute).toBe(false);
  expect(progressAlong(CORNER, { ...at(110, 100), accuracy: 90 }).offRoute).toBe(false);
});

it('does not take the start of a loop for its end, even after a false start', () => {
  for (const fixes of [
    [0, 3],
    [0, 80, 0, 0],
    [0, 0, 0, 60, 0, 120, 0, 60, 0, 0],
  ]) {
    expect(follow(SQUARE, ...fixes)).toMatchObject({ arrived: false, next: 1 });
  }
});

it('picks her up after the phone slept for most of a loop', () => {
  const asleep = progressAlong(SQUARE, { ...at(20, 0), time: 0 });
  expect(progressAlong(SQUARE, { ...at(0, 70), time: 900_000 }, asleep).metresLeft).toBeCloseTo(70, 0);
});

it('keeps up with a noisy walk on routes that pass a place twice', () => {
  const property = fc.property(fc.constantFrom(SQUARE, THERE_AND_BACK, EIGHT), fc.nat(), (route, seed) => {
    const { uniform } = seededRandom(seed);
    let [progress, walked] = [undefined, 0];
    route.directions.forEach(({ metres }, side) => {
      const [[x, y], [toX, toY]] = route.corners.slice(side);
      for (let along = 10; along <= metres; along += 10) {
        const [east, north] = [toX - x, toY - y].map((step) => (step * along) / metres + 16 * uniform() - 8);
        progress = progressAlong(route, at(x + east, y + north), progress);
        expect(Math.abs(progress.metres - walked - along)).toBeLessThan(45);
        expect(progress.offRoute).toBe(false);
      }
      walked += metres;
    });
    expect(progress.arrived).toBe(true);
  });
  fc.assert(property, { seed: 3, numRuns: 40 });
});
