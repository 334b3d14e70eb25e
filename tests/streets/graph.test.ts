import { sum } from 'd3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { metresAlong } from '../../src/core/geo';
import { ROAD_CLASSES } from '../../src/core/streets';
import { buildGraph } from '../../src/streets/build-graph';
import { edgeContext, streetContextAt } from '../../src/streets/context/context';
import { edgeLine, mayTravel } from '../../src/streets/graph';
import { snap } from '../../src/streets/snap';
import { at, street } from './town';

// prettier-ignore
const square = [[0, 0], [100, 0], [100, 100], [0, 100], [0, 0]];

test('lines that agree become one edge, and a change of kind keeps a node', () => {
  // prettier-ignore
  const graph = buildGraph([
    street([[0, 0], [30, 0]]),
    street([[60, 0], [30, 0]]),
    street([[60, 0], [90, 0]], { structure: 'bridge' }),
  ]);
  expect([...graph.edges.metres].map(Math.round)).toEqual([60, 30]);
  expect(structuredClone(graph).edges).toEqual(graph.edges);
});

test('any lines keep their length, in short edges that are no loops and keep their one-way direction', () => {
  const point = fc.tuple(fc.nat(4), fc.nat(4)).map(([x, y]) => [x * 90, y * 40]);
  const line = fc.tuple(fc.array(point, { minLength: 2, maxLength: 6 }), fc.boolean());
  const check = fc.property(fc.array(line, { maxLength: 8 }), (drawn) => {
    const lines = [street(square), ...drawn.map(([points, oneWay]) => street(points, { oneWay }))];
    const graph = buildGraph(lines);
    const { from, to, metres } = graph.edges;
    expect(sum(metres)).toBeCloseTo(
      sum(lines, ({ points }) => metresAlong(points).at(-1)),
      1,
    );
    expect(Math.max(...metres)).toBeLessThanOrEqual(150);
    expect(from.some((node, edge) => node === to[edge])).toBe(false);
    const oneWayEastward = sum(from, (node, edge) =>
      mayTravel(graph.edges, 2 * edge + 1, 'bicycle') ? 0 : graph.nodes.x[to[edge]] - graph.nodes.x[node],
    );
    expect(oneWayEastward).toBeCloseTo(
      sum(drawn, ([points, oneWay]) => (oneWay ? points.at(-1)[0] - points[0][0] : 0)),
      0,
    );
  });
  fc.assert(check, { seed: 1 });
});

test('snaps to the nearest point of the network, past a fragment and a tunnel', () => {
  // prettier-ignore
  const graph = buildGraph([
    street(square),
    street([[35, -12], [45, -12]]),
    street([[0, 0], [40, -9]], { structure: 'tunnel' }),
  ]);
  const snapped = snap(graph, at(40, -10), 'foot');
  expect(snapped.metresAway).toBeCloseTo(10, 1);
  expect(snapped.lon).toBeCloseTo(at(40, 0).lon, 6);
  expect(metresAlong(edgeLine(graph, snapped.edge, snapped.share, 0)).at(-1)).toBeCloseTo(40, 1);
  expect(snap(graph, at(2000, 0), 'foot')).toBeUndefined();
});

test('a cyclist is not put on a one-way street with no way back', () => {
  // prettier-ignore
  const graph = buildGraph([street(square), street([[100, 0], [200, 0]], { oneWay: true })]);
  expect(snap(graph, at(190, 0), 'foot').metresAway).toBeCloseTo(0, 1);
  expect(snap(graph, at(190, 0), 'bicycle').metresAway).toBeCloseTo(90, 1);
});

test('two banks without a bridge are two networks', () => {
  const graph = buildGraph([street(square), street(square.map(([x, y]) => [x + 200, y]))]);
  expect(snap(graph, at(0, 0), 'foot').component).not.toBe(snap(graph, at(300, 0), 'foot').component);
});

test('the context measures to open main roads and their junctions', () => {
  // prettier-ignore
  const graph = buildGraph([
    street([[-400, 0], [0, 0], [400, 0]], { roadClass: 'primary' }),
    street([[0, 0], [0, -400]], { roadClass: 'secondary' }),
    street([[-400, 45], [400, 45]], { roadClass: 'motorway', structure: 'tunnel' }),
    street([[20, 40], [40, 40]], { roadClass: 'path' }),
  ]);
  const places = [at(30, 40), at(5000, 0), at(NaN, NaN)];
  const context = streetContextAt(
    graph,
    places.map(({ lat }) => lat),
    places.map(({ lon }) => lon),
  );
  expect([...context.roadClass]).toEqual([ROAD_CLASSES.indexOf('path'), NaN, NaN]);
  expect([...context.mainRoadClass]).toEqual([ROAD_CLASSES.indexOf('primary'), NaN, NaN]);
  expect([...context.mainRoadMetres].map(Math.round)).toEqual([40, NaN, NaN]);
  expect([...context.junctionMetres].map(Math.round)).toEqual([50, NaN, NaN]);
  expect(edgeContext(graph).streets.junctionMetres.at(-1)).toBeCloseTo(50, 1);
});

test('the nearest main road is the one that trying them all finds', () => {
  const metres = fc.integer({ min: -400, max: 400 });
  const point = fc.tuple(metres, metres);
  const roads = fc.array(fc.tuple(point, fc.integer({ min: 1, max: 400 })), { minLength: 1, maxLength: 30 });
  const check = fc.property(roads, fc.array(point, { maxLength: 40 }), (eastward, places) => {
    const graph = buildGraph(
      eastward.map(([[x, y], length]) =>
        street(
          [
            [x, y],
            [x + length, y],
          ],
          { roadClass: 'primary' },
        ),
      ),
    );
    const { mainRoadMetres } = streetContextAt(
      graph,
      places.map(([x, y]) => at(x, y).lat),
      places.map(([x, y]) => at(x, y).lon),
    );
    places.forEach(([x, y], row) => {
      const least = Math.min(
        ...eastward.map(([[west, north], length]) =>
          Math.hypot(Math.max(0, west - x, x - west - length), y - north),
        ),
      );
      expect(least > 299 || Math.abs(mainRoadMetres[row] - least) < 0.1).toBe(true);
    });
  });
  fc.assert(check, { seed: 1 });
});
