import { range } from 'd3';
import { describe, expect, test } from 'vitest';
import { fitAirModel } from '../../src/air';
import { createAnalyst, createRiskMapper, nearestStroke, streetStrokes } from '../../src/analysis';
import type { ReadingLook } from '../../src/analysis/map/reading-map';
import { walksBetween } from '../../src/analysis/walks';
import { boundsOfPositions, type Bounds } from '../../src/core/geo';
import { geoJsonFile } from '../../src/core/geojson';
import { say } from '../../src/core/messages';
import type { StreetLine } from '../../src/core/streets';
import { DAY, HOUR, SECOND } from '../../src/core/time';
import { buildGraph } from '../../src/streets';
import { city, position, START as CITY_START } from '../air/city';
import { questionOf, START, tracesOf } from './tables';

const box = (west: number, south: number, east: number, north: number): Bounds =>
  boundsOfPositions([position(west, south), position(east, north)])!;

describe('the risk map', () => {
  const eastward = (name: string, northKm: number, more: Partial<StreetLine>): StreetLine => ({
    points: [position(9, northKm), position(10, northKm)].map(({ lon, lat }) => [lon, lat]),
    roadClass: 'path',
    name: { en: name, ja: name },
    foot: true,
    bicycle: true,
    ...more,
  });
  const graph = buildGraph([
    eastward('Main', 10, { roadClass: 'primary' }),
    eastward('Deck', 10.005, { roadClass: 'motorway', foot: false, bicycle: false }),
    eastward('Park', 10.6, {}),
  ]);
  const sight = { bounds: box(8, 9, 11, 11), metresPerPixel: 5 };
  const namesOf = ({ edge }: { edge: Uint32Array }) => [
    ...new Set(Array.from(edge, (own) => graph.names[graph.edges.name[own]].en)),
  ];

  test('draws the open streets in sight, main roads last, and drops the small ones first', () => {
    const all = streetStrokes(graph, sight);
    expect([namesOf(all), all.complete]).toEqual([['Park', 'Main'], true]);
    expect(namesOf(streetStrokes(graph, { ...sight, bounds: box(8, 10.5, 11, 11) }))).toEqual(['Park']);
    const few = streetStrokes(graph, sight, 1);
    expect([namesOf(few), few.complete]).toEqual([['Main'], false]);
  });

  test('a tap finds the street within its reach', () => {
    const strokes = streetStrokes(graph, sight);
    const stroke = nearestStroke(strokes, position(9.5, 10.58), 25);
    expect(namesOf({ edge: strokes.edge.slice(stroke, stroke + 1) })).toEqual(['Park']);
    expect(nearestStroke(strokes, position(9.5, 10.58), 15)).toBe(-1);
  });

  test('a main road reads worse than a park, and the file says the same', async () => {
    const model = fitAirModel(city({ stations: 9, days: 2 }));
    const asked = { model, graph, time: CITY_START + 33.5 * HOUR, measure: 'no2', aqiScale: 'us' } as const;
    const mapper = createRiskMapper();
    const [main, park, nowhere] = [10.004, 10.6, 10.3].map((north) =>
      mapper.streetReading({ ...asked, at: position(9.5, north) }),
    );
    expect([main!.name!.en, park!.name!.en, nowhere]).toEqual(['Main', 'Park', null]);
    expect(main!.value).toBeGreaterThan(park!.value + 2);
    expect(main!.reasons.map((reason) => say(reason, 'en')).join()).toMatch(/main road/i);
    expect(main!.low).toBeLessThan(main!.value);
    expect(main!.high).toBeGreaterThan(main!.value);

    const { features } = JSON.parse(await geoJsonFile(mapper.streetFeatures(asked), false).text());
    const streets = features.map(({ properties }) => properties);
    expect(streets.map(({ name }) => name)).not.toContain('Deck');
    expect(streets).toContainEqual(
      expect.objectContaining({
        name: 'Main',
        time: '2024-05-02T00:30:00Z',
        no2: expect.closeTo(main!.value),
        no2_high: expect.closeTo(main!.high),
        pm25: expect.any(Number),
      }),
    );
  });
});

/** A walk east at a metre a second. */
const walk = (seconds: number, pm25: (second: number) => number, start = START) => ({
  fixes: range(seconds).map((second): [number, number, number, number] => {
    const { lat, lon } = position(second / 1000, 0);
    return [start + second * SECOND, lat, lon, pm25(second)];
  }),
});

describe('the map of readings', () => {
  const traces = tracesOf([walk(6000, (second) => second), walk(100, () => 7, START + DAY)]);
  const map = (look: ReadingLook, metresPerPixel: number, bounds = box(-1, -1, 7, 1), filter = {}) =>
    createAnalyst().readingMap({
      ...questionOf({ traces, filter }),
      look,
      sight: { bounds, metresPerPixel },
    });

  test('pools many from afar, and gives every one from close or when asked', () => {
    expect(map('dots', 10).kind).toBe('cells');
    for (const drawn of [map('dots', 0.9), map('every', 10)])
      expect(drawn).toMatchObject({ kind: 'readings', value: traces.values.pm25 });
    expect(map('dots', 0.9, box(0.9995, -1, 1.0025, 1))).toMatchObject({
      row: Uint32Array.of(1000, 1001, 1002),
      position: new Float64Array([1000, 1001, 1002].flatMap((row) => [traces.lon[row], traces.lat[row], 0])),
    });
  });

  test('a wall holds the means along one walk, and crosses nothing that is filtered out', () => {
    // Only the first and the last 30 m of the first 100 lie in this U.
    const area = [
      [-0.5, 9],
      [29.5, 9],
      [29.5, -5],
      [69.5, -5],
      [69.5, 9],
      [99.5, 9],
      [99.5, -9],
      [-0.5, -9],
    ].map(([east, north]) => {
      const { lon, lat } = position(east / 1000, north / 1000);
      return [lon, lat];
    });
    const walls = map('walls', 100, undefined, { area });
    expect(walls).toMatchObject({
      value: Float32Array.of(14.5, 84.5, 7, 7),
      count: Uint32Array.of(30, 30, 30, 30),
    });
  });
});

test("a walk's plotted points reach its peak, even one without a position", () => {
  const traces = tracesOf([walk(4000, (second) => (second === 1234 ? 69 : 10))]);
  traces.lat[1234] = traces.lon[1234] = NaN;
  const [{ points, exposure }] = walksBetween(traces, traces.values.pm25!, [START, START + DAY]);
  expect(exposure.peak).toBe(69);
  expect(points.filter(({ peak }) => peak !== 10)).toMatchObject([{ peak: 69, lowest: 10, value: 10 }]);
});
