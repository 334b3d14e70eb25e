import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createAnalyst } from '../../src/analysis';
import { cellAt, cellCentre, hexGrid, neighbours } from '../../src/analysis/hexagons';
import { metresApart } from '../../src/core/geo';
import { questionOf, START, tracesOf } from './tables';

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
