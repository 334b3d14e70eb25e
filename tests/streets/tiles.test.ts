import { sum } from 'd3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { metresApart } from '../../src/core/geo';
import { buildGraph } from '../../src/streets/build-graph';
import { tileLonLat, tilesNear } from '../../src/streets/tiles/address';
import { tilesAround } from '../../src/streets/tiles/needed';
import { drawTile } from '../../src/streets/tiles/draw';
import { encodeTile } from '../../src/streets/tiles/encode';
import { NO_TILE, tileGraph, type TileSource } from '../../src/streets/tiles/source';
import { linked, street, at as townAt } from './town';

const TILE = { z: 14, x: 14552, y: 6451 };

function at(x: number, y: number) {
  const [lon, lat] = tileLonLat(TILE, x, y);
  return { lat, lon };
}

const road = (xy: number[], properties = {}) => ({
  parts: [xy],
  properties: { class: 'minor', ...properties },
});
const sourceOf = (read: (tile) => Uint8Array): TileSource => ({
  bounds: [139, 35, 140, 36],
  limit: 20,
  read: async (tile) => read(tile),
});

/** Layers for the tile and for its neighbour to the east. */
const graphOf = (...layers) =>
  tileGraph(
    sourceOf(({ x, y }) => (y === TILE.y ? encodeTile(layers[x - TILE.x] ?? {}) : NO_TILE)),
    tilesNear(at(9, 9), 14, 1),
  );

const ACROSS = road([100, 500, 900, 500]);

test.each([
  ['a crossing', road([500, 100, 500, 900]), true],
  ['a street that stops one unit short', road([500, 100, 500, 499]), true],
  ['a street that stops four units short', road([500, 100, 500, 496]), false],
  ['a bridge over it', road([500, 100, 500, 900], { brunnel: 'bridge' }), false],
  ['a tunnel with a bend right under it', road([500, 100, 500, 501, 600, 900], { brunnel: 'tunnel' }), false],
  ['a street on another layer', road([500, 100, 500, 900], { layer: 1 }), false],
  ['a bridge that lands on it', road([500, 100, 500, 500], { brunnel: 'bridge' }), true],
  ['a private street', road([500, 100, 500, 900], { access: 'no' }), false],
])('%s meets a street: %j', async (_, other, meets) => {
  const graph = await graphOf({ transportation: [ACROSS, other] });
  expect(linked(graph, at(500, 100), at(100, 500))).toBe(meets);
});

test.each([
  [{ oneway: 1 }, [true, true, false]],
  [{ oneway: -1 }, [true, false, true]],
  [{ class: 'path', subclass: 'steps', bicycle: 'yes' }, [true, false, false]],
  [{ class: 'path', subclass: 'footway' }, [true, false, false]],
  [{ class: 'path', subclass: 'footway', bicycle: 'yes' }, [true, true, true]],
  [{ class: 'primary', foot: 'no' }, [false, true, true]],
  [{ class: 'motorway' }, [false, false, false]],
])('%j may be walked back, cycled along and cycled back: %j', async (properties, allowed) => {
  const graph = await graphOf({ transportation: [road([100, 500, 900, 500], properties)] });
  const [start, end] = [at(100, 500), at(900, 500)];
  const ways = [
    linked(graph, end, start),
    linked(graph, start, end, 'bicycle'),
    linked(graph, end, start, 'bicycle'),
  ];
  expect(ways).toEqual(allowed);
});

test('a street crosses the border of two tiles once, at any angle', async () => {
  const [west, east, row] = [
    fc.integer({ min: 3000, max: 4090 }),
    fc.integer({ min: 4100, max: 5000 }),
    fc.integer({ min: 10, max: 4000 }),
  ];
  const check = fc.asyncProperty(west, row, east, row, async (fromX, fromY, toX, toY) => {
    // Each tile holds the street as far as its margin, rounded to its own grid.
    const cut = (x: number) => [x, Math.round(fromY + ((toY - fromY) * (x - fromX)) / (toX - fromX))];
    const [endX, endY] = cut(Math.min(toX, 4160));
    const [startX, startY] = cut(Math.max(fromX, 4032));
    const graph = await graphOf(
      { transportation: [road([fromX, fromY, endX, endY], { oneway: 1 })] },
      { transportation: [road([startX - 4096, startY, toX - 4096, toY], { oneway: 1 })] },
    );
    expect(linked(graph, at(fromX, fromY), at(toX, toY), 'bicycle')).toBe(true);
    expect(Math.abs(sum(graph.edges.metres) - metresApart(at(fromX, fromY), at(toX, toY)))).toBeLessThan(2);
  });
  await fc.assert(check, { seed: 1 });
});

test('a name goes to its street and the pavement beside it, not to a street across it', async () => {
  const { edges, names } = await graphOf({
    transportation: [
      ACROSS,
      road([100, 520, 900, 520], { class: 'path' }),
      road([500, 400, 500, 600], { brunnel: 'bridge' }),
    ],
    transportation_name: [road([100, 501, 900, 499], { name: '桜通り', 'name:en': 'Sakura-dori' })],
  });
  expect(
    new Set(Array.from(edges.name, (name, edge) => `${edges.flags[edge] & 8} ${names[name].en}`)),
  ).toEqual(new Set(['0 Sakura-dori', '8 ']));
});

test('streets drawn as tiles are read back the same', async () => {
  const name = { en: 'Long Street', ja: '長通り' };
  const drawn = buildGraph([
    street(
      [
        [-1500, 0],
        [1500, 300],
      ],
      { name, roadClass: 'primary' },
    ),
  ]);
  const graph = await tileGraph(
    sourceOf((tile) => drawTile(drawn, tile)),
    tilesNear(townAt(0, 0), 14, 1),
  );
  expect(linked(graph, townAt(-1500, 0), townAt(1500, 300))).toBe(true);
  expect(sum(graph.edges.metres) / Math.hypot(3000, 300)).toBeCloseTo(1, 2);
  expect(graph.names.slice(1)).toEqual([name]);
});

test('a trip takes only the tiles around it, and too many are refused unread', async () => {
  const read = [];
  const source = sourceOf((tile) => (read.push(tile) ? encodeTile({ transportation: [ACROSS] }) : NO_TILE));
  await expect(tileGraph(source)).rejects.toThrow('the limit is 20');
  const [from, to] = [at(1200, 1500), at(1500, 1200)];
  await tileGraph(source, tilesAround([from.lon, from.lat, to.lon, to.lat]));
  expect(read).toHaveLength(4);
  await expect(tileGraph(source, tilesAround([7, 43, 7.1, 43.1]))).rejects.toThrow('outside the street map');
});

test('a tile that is cut short is named', async () => {
  const source = sourceOf(() => encodeTile({ transportation: [ACROSS] }).slice(0, -9));
  await expect(tileGraph(source, tilesNear(at(9, 9), 14, 0))).rejects.toThrow('14/14552/6451');
});
