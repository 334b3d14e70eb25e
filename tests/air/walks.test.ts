import { mean } from 'd3';
import { expect, test } from 'vitest';
import { CAUTIONS } from '../../src/air/estimate';
import { fillGaps } from '../../src/air/gaps/fill';
import { fitAirModel, INPUT_GROUPS, predictAir, withSpots } from '../../src/air';
import { streetAir } from '../../src/air/street/street-air';
import { airSurface } from '../../src/air/surface';
import { DETAIL_TEXT } from '../../src/air/text';
import type { Bounds } from '../../src/core/geo';
import { NO_STATIONS } from '../../src/core/readings';
import { DAY, HOUR, MINUTE } from '../../src/core/time';
import { errorMetrics } from '../../src/learn/metrics';
import { BAKERY, city, position, queriesAt, START, streetContext, trueAir, walks } from './city';

const data = { ...city({ days: 14 }), traces: walks({ days: 12 }), streetContext };
const model = fitAirModel(data);
const sensorModel = fitAirModel(data, { asSensor: true });
const stationsOnly = fitAirModel(city());
const TIME = START + 3 * DAY + 9.25 * HOUR;

function onStreets(places: { lat: number; lon: number }[], time = TIME) {
  const queries = queriesAt(places.map((place) => ({ ...place, time })));
  return { ...queries, streets: streetContext(queries.lat, queries.lon) };
}

test('walks teach a sensor model their sensor’s bias and a place’s own pollution', () => {
  const [bakery, beyond] = [position(BAKERY.eastKm, BAKERY.northKm), position(10.5, BAKERY.northKm)];
  const excessOver = (own) =>
    Array.from(predictAir(own, onStreets([bakery, beyond])).pm25.value, (value: number, row) => {
      const { lat, lon } = [bakery, beyond][row];
      return value - trueAir('pm25', TIME, lat, lon);
    });
  const [atBakery, elsewhere] = excessOver(sensorModel);
  expect(model.detail).toBe(DETAIL_TEXT.traces);
  expect(Math.abs(elsewhere - 3)).toBeLessThan(2);
  expect(Math.abs(atBakery - 3 - BAKERY.pm25)).toBeLessThan(3.5);
  const forgetful = fitAirModel(data, {
    asSensor: true,
    kind: 'ridge',
    inputs: INPUT_GROUPS.filter((group) => group !== 'place'),
  });
  expect(excessOver(forgetful)[0]).toBeLessThan(atBakery - 4);
});

test('a time of day when nobody walked widens the interval and is named', () => {
  const [day, night] = [TIME, TIME + 12 * HOUR].map(
    (time) => predictAir(sensorModel, onStreets([position(10.5, 10)], time)).o3,
  );
  expect([day.cautions[0], night.cautions[0]]).toEqual([0, CAUTIONS.unwalkedTime]);
  expect(night.high[0] - night.low[0]).toBeGreaterThan(1.15 * (day.high[0] - day.low[0]));
});

test.each([
  ['no stations', NO_STATIONS],
  [
    'stations of another month',
    { ...data.stations, time: data.stations.time.map((time) => time - 40 * DAY) },
  ],
])('with %s, the walks set the level of their own hours', (_, stations) => {
  const { time, lat, lon, values } = data.traces;
  const { no2 } = predictAir(fitAirModel({ ...data, stations }), {
    time,
    lat,
    lon,
    streets: streetContext(lat, lon),
  });
  expect(errorMetrics(values.no2, no2.value).rmse).toBeLessThan(2.5);
});

test('a gap in a walk is filled from its own readings, inside honest intervals', () => {
  const { time, lat, lon, values } = data.traces;
  const deleted = (row) => row % 100 >= 40 && row % 100 < 60;
  const truth = values.no2.map((value, row) => (deleted(row) ? value : NaN));
  const traces = {
    ...data.traces,
    values: { no2: values.no2.map((value, row) => (deleted(row) ? NaN : value)) },
  };
  const [own, streets] = [fitAirModel({ ...data, traces }, { asSensor: true }), streetContext(lat, lon)];
  const filled = fillGaps(own, { ...data, traces }, time.keys()).no2;
  const plain = predictAir(own, { time, lat, lon, streets }).no2;
  expect(errorMetrics(truth, filled.value).rmse).toBeLessThan(0.75 * errorMetrics(truth, plain.value).rmse);
  const share = mean(truth, (value, row) =>
    deleted(row) ? +(value >= filled.low[row] && value <= filled.high[row]) : NaN,
  );
  expect(Math.abs(share - 0.9)).toBeLessThan(0.06);
});

test.each([
  ['walks', model],
  ['stations', stationsOnly],
])('from %s, an unwalked side street cuts NO₂, barely changes PM2.5 and has more O₃', (_, own) => {
  const queries = onStreets([position(5, 14), position(5.3, 14), position(5.3, 14)]);
  queries.streets.roadClass[2] = NaN;
  const {
    estimates: { pm25, no2, o3 },
    roadsideExcess,
  } = streetAir(own, { ...queries, time: TIME });
  expect(Math.abs(no2.increment[0] - no2.increment[1] - 9)).toBeLessThan(2.5);
  expect(Math.abs(pm25.increment[0] - pm25.increment[1])).toBeLessThan(2);
  expect(o3.value[1]).toBeGreaterThan(o3.value[0] + 2);
  expect(Math.abs(roadsideExcess - 10)).toBeLessThan(2);
  // A street without data never looks clean, nor certain.
  expect(no2.value[2]).toBeGreaterThan(no2.value[1] + 2);
  expect(no2.incrementSpread[2]).toBeGreaterThan(no2.incrementSpread[0]);
  expect(Math.abs(no2.value[0] - predictAir(own, queries).no2.value[0])).toBeLessThan(1.5);
});

test('the surface runs from the north-west, follows the air and fades far from stations', () => {
  const [from, to] = [position(0, 0), position(80, 20)];
  const bounds: Bounds = [from.lon, from.lat, to.lon, to.lat];
  const { values, certainty } = airSurface(stationsOnly, { time: TIME, bounds, width: 40, height: 10 });
  for (const [column, row] of [
    [3, 2],
    [6, 7],
  ]) {
    const { lat, lon } = position(2 * column + 1, 19 - 2 * row);
    expect(Math.abs(values.no2[row * 40 + column] - trueAir('no2', TIME, lat, lon))).toBeLessThan(1.5);
  }
  expect(certainty[5 * 40 + 5]).toBeGreaterThan(0.7);
  expect(certainty[5 * 40 + 39]).toBeLessThan(0.05);
});

test('a spot moves PM2.5 near it in place and time, by more when it is surer', () => {
  const here = position(12.4, 6);
  const queries = queriesAt([
    { ...here, time: TIME + 5 * MINUTE },
    { ...position(15, 6), time: TIME },
    { ...here, time: TIME + DAY },
  ]);
  const spotted = (logSpread) => withSpots(stationsOnly, [{ ...here, time: TIME, pm25: 80, logSpread }]);
  const [before, rough, sure] = [stationsOnly, spotted(0.5), spotted(0.01)].map((own) =>
    predictAir(own, queries),
  );
  expect(rough.pm25.value[0]).toBeGreaterThan(before.pm25.value[0]);
  expect(rough.pm25.value[0]).toBeLessThan(1.5 * before.pm25.value[0]);
  expect(Math.abs(sure.pm25.value[0] - 80)).toBeLessThan(5);
  expect(sure.pm25.value.slice(1)).toEqual(before.pm25.value.slice(1));
  expect(sure.no2).toEqual(before.no2);
  expect(
    streetAir(spotted(0.01), { ...onStreets([here]), time: TIME }).estimates.pm25.value[0],
  ).toBeGreaterThan(70);
});
