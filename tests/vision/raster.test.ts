import { polygonArea, sum } from 'd3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outlinesOf } from '../../src/vision/raster/outline';
import { blankCanvas, paintPolygon } from '../../src/vision/raster/paint';
import { projectionOf } from '../../src/vision/raster/projection';
import { regionsOf } from '../../src/vision/raster/regions';
import { extentOf, floodedAreasOf } from '../../src/flood/water/areas';
import { maskOf, UTM } from '../flood/scenes';

const SEVEN = { width: 7, height: 7 };

test('outlines paint back into the mask that they came from', () => {
  const pixels = fc.uint8Array({ minLength: 49, maxLength: 49, max: 1 });
  const property = fc.property(pixels, (mask) => {
    const canvas = blankCanvas(SEVEN);
    const outlines = outlinesOf(mask, SEVEN, 1);
    for (const { rings } of outlines) paintPolygon(canvas, rings, 1);
    expect(canvas.values).toEqual(mask);
    expect(sum(outlines, (outline) => outline.pixels)).toBe(sum(mask));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('regions join along edges and not at corners or round the side', () => {
  const mask = Uint8Array.from('101' + '101' + '111' + '000' + '011' + '100', Number);
  expect([...regionsOf(mask, { width: 3, height: 6 }, 1).pixels].filter(Boolean)).toEqual([7, 2, 1]);
});

test.each([
  ['UTM on its central meridian', { epsg: 32654, transform: [500_000, 10, 0, 0, 0, -10] }, [141, 0]],
  // A meridian is 4,984,944 m long from the equator to 45°, and UTM scales it by 0.9996.
  ['UTM south', { epsg: 32730, transform: [500_000, 10, 0, 10_000_000 - 4_982_950.4, 0, -10] }, [-3, -45]],
  ['web Mercator', { epsg: 3857, transform: [10_018_754.171, 10, 0, 5_621_521.486, 0, -10] }, [90, 45]],
  ['degrees', { epsg: 4326, transform: [-0.78, 0.001, 0, 38.13, 0, -0.001] }, [-0.78, 38.13]],
])('%s lands where it should', (_, placement, [lon, lat]) => {
  const { toLonLat, toPixel } = projectionOf(placement);
  expect(toLonLat([0, 0])).toEqual([expect.closeTo(lon, 5), expect.closeTo(lat, 5)]);
  expect(toPixel(toLonLat([30, 70]))).toEqual([expect.closeTo(30, 3), expect.closeTo(70, 3)]);
});

test('a lake with an island is one polygon, wound as GeoJSON asks', () => {
  const mask = maskOf(
    40,
    (x, y) => x >= 5 && x < 25 && y >= 5 && y < 25 && !(x >= 10 && x < 20 && y >= 10 && y < 20),
  );
  const [lake, ...others] = floodedAreasOf(mask, { width: 40, height: 40, placement: UTM });
  expect(others).toEqual([]);
  expect(lake.squareMetres / 30_000).toBeCloseTo(1, 2);
  // d3 counts y downwards, so anticlockwise on a map is negative.
  expect(lake.rings.map((ring) => Math.sign(polygonArea(ring)))).toEqual([-1, 1]);
});

test('a Mercator pixel at 60° covers a quarter of its nominal area', () => {
  const placement = { epsg: 3857, transform: [0, 10, 0, 8_399_738, 0, -10] };
  const { squareMetres } = extentOf(new Uint8Array(100).fill(1), { width: 10, height: 10, placement });
  expect(squareMetres / 2500).toBeCloseTo(1, 2);
});
