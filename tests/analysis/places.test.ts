import { range } from 'd3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createAnalyst } from '../../src/analysis';
import { cellAt, cellCentre, hexGrid, neighbours } from '../../src/analysis/hexagons';
import { findHotSpots } from '../../src/analysis/hot-spots';
import { metresApart, METRES_PER_DEGREE } from '../../src/core/geo';
import { seededRandom } from '../../src/core/random';
import { DAY } from '../../src/core/time';
import { questionOf, selectionOf, START, tracesOf } from './tables';

test('a position belongs to the hexagon whose centre is nearest', () => {
  const grid = hexGrid({ lat: -34, lon: 151 }, 100);
  const offset = fc.double({ min: -0.02, max: 0.02, noNaN: true });
  const nearest = fc.property(offset, offset, (north, east) => {
    const at = { lat: -34 + north, lon: 151 + east };
    const cell = cellAt(grid, at.lat, at.lon);
    const [own, ...others] = [cell, ...neighbours(cell)].map((each) =>
      metresApart(at, cellCentre(grid, each)),
    );
    expect(own).toBeLessThan(Math.min(...others) + 0.1);
  });
  fc.assert(nearest, { seed: 2, numRuns: 300 });
});

test('hexagons hold the mean of the readings in sight', () => {
  const traces = tracesOf([
    {
      fixes: [
        [START, 35, 139, 10],
        [START + 1, 35.0001, 139, 30],
        [START + 2, 36, 139, 99],
      ],
    },
  ]);
  const { cells } = createAnalyst().hexagons({
    ...questionOf({ traces }),
    grid: hexGrid({ lat: 35, lon: 139 }, 100),
    bounds: [138.9, 34.9, 139.1, 35.1],
  });
  expect(cells).toEqual([{ lat: 35, lon: 139, mean: 20, count: 2 }]);
});

/** Eight days' walks due north for 2 km, each day with its own level, and noise. */
function walks(extra: (metres: number, day: number) => number) {
  const { normal } = seededRandom(5);
  const fix = (day: number) => (metres: number) => [
    START + day * DAY + metres * 1000,
    35 + metres / METRES_PER_DEGREE,
    139,
    15 + 3 * day + normal() + extra(metres, day),
  ];
  return selectionOf(tracesOf(range(8).map((day) => ({ fixes: range(0, 2000, 5).map(fix(day)) }))));
}

test('hot spots are found where they were put, the worst first, with their passes', () => {
  const near = (metres: number, place: number) => Math.abs(metres - place) < 100;
  const { spots } = findHotSpots(
    walks((metres) => (near(metres, 500) ? 6 : near(metres, 1500) ? 12 : 0)),
    () => NaN,
  );
  expect(spots.map(({ lat }) => 500 * Math.round(((lat - 35) * METRES_PER_DEGREE) / 500))).toEqual([
    1500, 500,
  ]);
  expect(spots[0]).toMatchObject({ passes: 8, worsePasses: 8 });
});

test('one bad pass, or one sensor that reads high, is no hot spot', () => {
  expect(
    findHotSpots(
      walks((metres, day) => (day === 2 && metres < 200 ? 80 : day === 4 ? 30 : 0)),
      () => NaN,
    ).spots,
  ).toEqual([]);
});

test('a rise in the background during every walk is no hot spot', () => {
  const rise = (seconds: number) => (seconds > 1600 ? 12 : 0);
  expect(findHotSpots(walks(rise), (time) => rise(((time - START) % DAY) / 1000)).spots).toEqual([]);
});
