import { range, sum } from 'd3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { metresAlong } from '../../src/core/geo';
import { seededRandom } from '../../src/core/random';
import { matchTraces } from '../../src/segments';
import { buildGraph, type StreetGraph } from '../../src/streets';
import { pointOf, stepsAlong, street, TOWN, walked, type Point } from './town';

function matched(graph: StreetGraph | undefined, points: Point[], seconds = 1) {
  const { segments, segmentOfRow } = matchTraces(walked([{ start: 0, points, seconds }]), graph);
  return { segments, at: [...segmentOfRow].map((segment) => segments[segment]) };
}

const namesAlong = (...args: Parameters<typeof matched>) =>
  matched(...args)
    .at.map(({ name, kind }) => name?.en ?? kind)
    .filter((name, i, all) => name !== all[i - 1]);

const east = (y: number, metres = 1.4) =>
  stepsAlong(
    [
      [0, y],
      [600, y],
    ],
    metres,
  );

test('a street is cut into 30 to 50 m without gaps, wherever its junctions are', () => {
  const cuts = fc.property(
    fc.array(fc.integer({ min: 5, max: 140 }), { minLength: 12, maxLength: 20 }),
    (blocks) => {
      const junctions = range(blocks.length + 1).map((i): Point => [sum(blocks.slice(0, i)), 0]);
      const sides = junctions.slice(1, -1).map(([x]) =>
        street(
          '',
          [
            [x, 0],
            [x, 90],
          ],
          { roadClass: 'service' },
        ),
      );
      const { segments } = matched(
        buildGraph([street('High', junctions), ...sides]),
        stepsAlong(junctions, 2),
      );
      for (const { metres, line } of segments) {
        expect(metres).toBeGreaterThan(29.9);
        expect(metres).toBeLessThan(50.1);
        expect(metresAlong(line).at(-1)).toBeCloseTo(metres, 0);
      }
      expect(sum(segments, ({ metres }) => metres)).toBeCloseTo(sum(blocks), 0);
    },
  );
  fc.assert(cuts, { seed: 1, numRuns: 40 });
});

test('a walk that drifts nearer to the next street stays on its own', () => {
  const graph = buildGraph([
    street('Own', [
      [0, 0],
      [600, 0],
    ]),
    street('Next', [
      [0, 40],
      [600, 40],
    ]),
  ]);
  const drifting = east(0).map(([x]): Point => [x, Math.abs(x - 300) < 30 ? 26 : 5]);
  expect(namesAlong(graph, drifting)).toEqual(['Own']);
});

test('noisy fixes follow the streets that were walked, and not those that were crossed', () => {
  const { normal } = seededRandom(1);
  const route = stepsAlong(
    [
      [60, 200],
      [600, 200],
      [600, 740],
    ],
    1.4,
  );
  const { at } = matched(
    TOWN,
    route.map(([x, y]) => [x + 5 * normal(), y + 8 + 5 * normal()]),
  );
  expect(new Set(at.map(({ name }) => name?.en))).toEqual(new Set(['Row 1', 'Column 3']));
});

test('a long stop beside a junction stays on the street', () => {
  const stop = range(900).map((i): Point => [200 + 3 * Math.sin(i), 212 + 3 * Math.cos(i)]);
  const route = [
    ...stepsAlong(
      [
        [60, 200],
        [200, 200],
      ],
      1.4,
    ),
    ...stop,
    ...stepsAlong(
      [
        [200, 200],
        [340, 200],
      ],
      1.4,
    ),
  ];
  expect(namesAlong(TOWN, route)).toEqual(['Row 1']);
});

test('a way across a park is kept as unmapped, where it was walked', () => {
  const across = stepsAlong(
    [
      [40, 200],
      [300, 200],
      [300, 400],
      [560, 400],
    ],
    1.4,
  );
  expect(namesAlong(TOWN, across)).toEqual(['Row 1', 'unmapped', 'Row 2']);
  const ways = matched(TOWN, across).segments.filter(({ kind }) => kind === 'unmapped');
  for (const [lon, lat] of ways.flatMap(({ line }) => line))
    expect(pointOf({ lat, lon })[0]).toBeCloseTo(300, 0);
});

test('a pavement counts for its road, and only a vehicle is put on a motorway', () => {
  const graph = buildGraph([
    street('Road', [
      [0, 0],
      [600, 0],
    ]),
    street(
      '',
      [
        [0, 10],
        [600, 10],
      ],
      { roadClass: 'path' },
    ),
    street(
      'Motorway',
      [
        [0, 16],
        [600, 16],
      ],
      { roadClass: 'motorway', foot: false, bicycle: false },
    ),
  ]);
  expect(namesAlong(graph, east(13))).toEqual(['Road']);
  expect(namesAlong(graph, east(13, 25))).toEqual(['Motorway']);
});

test('without streets, or with those of another town, fixes fall in squares', () => {
  const far = east(9000).map(([x, y], i): Point => [i === 3 ? NaN : x, y]);
  for (const graph of [undefined, TOWN]) {
    const { segments, at } = matched(graph, far);
    expect(segments.map(({ kind }) => kind)).toEqual(Array(13).fill('cell'));
    expect(at[3]).toBeUndefined();
  }
});
