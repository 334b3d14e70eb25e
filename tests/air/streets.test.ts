import { mean, range } from 'd3';
import { expect, test } from 'vitest';
import {
  airDataOf,
  CAUTIONS,
  fitAirModel,
  longTermAir,
  predictAir,
  reasonNote,
  streetAir,
  streetReasons,
} from '../../src/air';
import { createRiskMapper } from '../../src/analysis';
import type { LonLat } from '../../src/core/geo';
import { say } from '../../src/core/messages';
import { seededRandom } from '../../src/core/random';
import { NO_STATIONS, NO_TRACES } from '../../src/core/readings';
import type { RoadClass, StreetLine } from '../../src/core/streets';
import { surveyOf } from '../../src/core/survey';
import { DAY, HOUR } from '../../src/core/time';
import { holdOutSurveys, surveyScores } from '../../src/evaluation';
import { buildGraph, edgeContext, streetContextAt } from '../../src/streets';
import { city, position, START, trueAir } from './city';

const TIME = START + 2 * DAY + 9 * HOUR;
const lonLat = ([east, north]: number[]): LonLat => [position(east, north).lon, position(east, north).lat];

/** A square 4 km across, of streets 200 m apart. Every fifth that runs north is a main road. */
function town(west = 8, south = 8): StreetLine[] {
  const line = (points: number[][], roadClass: RoadClass, name: string) => ({
    points: points.map(lonLat),
    roadClass,
    name: { en: name, ja: name },
    foot: true,
    bicycle: true,
  });
  return range(21).flatMap((i) => [
    line(
      range(21).map((j) => [west + i / 5, south + j / 5]),
      i % 5 ? 'minor' : 'primary',
      `North ${i}`,
    ),
    line(
      range(21).map((j) => [west + j / 5, south + i / 5]),
      'minor',
      `East ${i}`,
    ),
  ]);
}

const graph = buildGraph(town());
const stations = city({ stations: 9, days: 3 });

function pointsAt(...places: number[][]) {
  const [lon, lat] = [0, 1].map((axis) => Float64Array.from(places, (place) => lonLat(place)[axis]));
  return { lat, lon, streets: streetContextAt(graph, lat, lon) };
}

/** Simulated tubes: 20 on side streets and 30 on main roads, but 36 along one side street that the map hides. */
const truthAt = ([east]: number[]) =>
  Math.abs(east - 9.4) < 0.01 ? 36 : Math.abs(east - Math.round(east)) < 0.01 ? 30 : 20;
function tubes(scale = 1) {
  const { normal, uniform } = seededRandom(3);
  const places = range(250).map(() => [
    8 + Math.floor(21 * uniform()) / 5,
    8.1 + Math.floor(20 * uniform()) / 5,
  ]);
  const no2 = Float32Array.from(places, (place) => scale * (truthAt(place) + normal()));
  return {
    id: 's',
    name: 's',
    ...surveyOf(
      places.map((place) => [lonLat(place)]),
      { no2 },
    ),
  };
}

const onlyTubes = airDataOf({
  stations: NO_STATIONS,
  traces: NO_TRACES,
  zone: 'UTC',
  surveys: [tubes()],
  graph,
});
const PROBES = [
  [9.4, 10.05],
  [10, 10.05],
  [10.6, 10.05],
];

test('a distant city in the same street file changes no street’s air', () => {
  const meanOf = (own) => {
    const { value } = streetAir(fitAirModel(airDataOf({ ...stations, graph: own })), {
      ...edgeContext(own),
      time: TIME,
    }).estimates.no2;
    return mean(value, (level, edge) => (edgeContext(own).lon[edge] > 134 ? level : NaN));
  };
  expect(meanOf(buildGraph([...town(), ...town(-400, -100)])) / meanOf(graph)).toBeCloseTo(1, 2);
});

test('without a time, the answer is the mean over the stations’ hours', () => {
  const { lat, lon } = position(10, 10);
  const { no2 } = longTermAir(fitAirModel(stations), {
    lat: Float64Array.of(lat),
    lon: Float64Array.of(lon),
  });
  const truth = mean(range(72), (hour) => trueAir('no2', START + hour * HOUR, lat, lon));
  expect(Math.abs(no2.value[0] - truth)).toBeLessThan(1.5);
  expect(no2.low[0] < truth && truth < no2.high[0]).toBe(true);
});

test('with a survey alone, every hour gets the same air, and is said to be a long-term mean', () => {
  const model = fitAirModel(onlyTubes);
  const [first, later] = [START, START + 5 * HOUR].map((time) =>
    streetAir(model, { ...edgeContext(graph), time }),
  );
  expect(later.estimates.no2.value).toEqual(first.estimates.no2.value);
  expect([first.cautions, later.cautions]).toEqual([CAUTIONS.longTerm, CAUTIONS.longTerm]);

  const asked = { model, graph, time: START, measure: 'no2', aqiScale: 'us' } as const;
  const [{ properties }] = createRiskMapper().streetFeatures(asked);
  const { value, high } = longTermAir(model, edgeContext(graph)).no2;
  expect(properties).toMatchObject({ time: null, no2_high: expect.closeTo(high[0], 2) });
  // Routes are weighed by the same air.
  expect(value[0] / first.estimates.no2.value[0]).toBeCloseTo(1, 1);
});

test('a survey alone finds a dirty street that the map hides, and says why', () => {
  const [model, points] = [fitAirModel(onlyTubes), pointsAt(...PROBES, [10.03, 10])];
  const { value } = longTermAir(model, points).no2;
  // Between its tubes, which are some 300 m apart, over half of the hidden excess is found.
  expect(value[0]).toBeGreaterThan(28);
  for (const row of [1, 2]) expect(Math.abs(value[row] - truthAt(PROBES[row]))).toBeLessThan(3);
  const said = (row: number) =>
    streetReasons(model, points, row, 'no2')
      .map((reason) => say(reasonNote(reason), 'en'))
      .join('. ');
  expect(said(0)).toMatch(/quiet street.*\d\d% above what the map suggests/);
  expect(said(3)).toContain('A main road 30 m away');
});

test('a survey of a dirtier year gives the hour its pattern and not its level, and ozone falls where NO₂ rises', () => {
  const points = pointsAt(...PROBES);
  const [plain, surveyed] = [[], [tubes(1.6)]].map((surveys) =>
    fitAirModel(airDataOf({ ...stations, surveys, graph })),
  );
  const [before, after] = [plain, surveyed].map(
    (model) => streetAir(model, { ...points, time: TIME }).estimates,
  );
  expect(after.no2.value[0] / after.no2.value[2]).toBeGreaterThan(1.4);
  expect(Math.abs(after.no2.value[2] / before.no2.value[2] - 1)).toBeLessThan(0.2);
  expect((after.o3.value[0] - before.o3.value[0]) / (after.no2.value[0] - before.no2.value[0])).toBeLessThan(
    -0.25,
  );
  expect(after.pm25).toEqual(before.pm25);
  const asked = predictAir(surveyed, { ...points, time: points.lat.map(() => TIME) });
  expect(asked.no2.value[0] / after.no2.value[0]).toBeCloseTo(1, 1);
  expect(longTermAir(surveyed, points).no2.value[2] / 32).toBeCloseTo(1, 0.7);
});

test('a measured line corrects its whole length', () => {
  const lines = range(21).map((i) => [
    [8 + i / 5, 9],
    [8 + i / 5, 11],
  ]);
  const survey = surveyOf(
    lines.map((line) => line.map(lonLat)),
    { no2: Float32Array.from(lines, ([start]) => truthAt(start)) },
  );
  const model = fitAirModel({ ...onlyTubes, surveys: [{ id: 's', name: 's', ...survey }] });
  const { value } = longTermAir(model, pointsAt([9.4, 9.1], [9.4, 10.9], [10.6, 10.1])).no2;
  expect(Math.min(value[0], value[1]) - value[2]).toBeGreaterThan(9);
});

test('on held-out blocks the street model beats what uses only the map or only distance, and its interval holds', () => {
  const scores = surveyScores(holdOutSurveys(onlyTubes, 'no2'));
  expect(scores.map(({ method }) => method).at(0)).toBe('street-model');
  expect(scores.map(({ count }) => count)).toEqual([250, 250, 250, 250]);
  expect(scores[0].coverage).toBeGreaterThan(0.85);
});

test.each([0, 8])(
  'a plume goes downwind only if stations in the lee of roads read more (by %d ppb)',
  (lee) => {
    const { uniform, normal } = seededRandom(5);
    const sides = [1, -1, 1, -1];
    const sites = [
      ...sides.map((side, i) => ({
        id: `R${i}`,
        name: '',
        kind: 'roadside' as const,
        ...position(8 + i + 0.03 * side, 9 + i / 2 + 0.1),
      })),
      { id: 'G', name: '', kind: 'general' as const, ...position(10.5, 10.1) },
    ];
    const westerly = range(96).map((hour) => (hour === 57 || uniform() < 0.5 ? 1 : -1));
    const site = new Uint32Array(5 * 96).map((_, row) => row / 96);
    const column = (at: (row: number) => number) => Float32Array.from(site, (_, row) => at(row));
    const values = {
      no2: column(
        (row) => 20 + normal() + (site[row] < 4 ? 8 + (lee / 2) * sides[site[row]] * westerly[row % 96] : 0),
      ),
      wind_speed: column(() => 3),
      wind_direction: column((row) => (westerly[row % 96] > 0 ? 270 : 90)),
    };
    const table = {
      sites,
      site,
      time: Float64Array.from(site, (_, row) => START + (row % 96) * HOUR),
      values,
    };
    const model = fitAirModel(airDataOf({ ...stations, stations: table, graph }), { kind: 'kriging' });
    const [east, west] = streetAir(model, { ...pointsAt([12.04, 11], [11.96, 11]), time: TIME }).estimates.no2
      .value;
    expect([model.street.drift > 0, east - west > 3]).toEqual([lee > 0, lee > 0]);
  },
);
