import { mean } from 'd3';
import { expect, test } from 'vitest';
import { fitAirModel, predictAir, sensorNotes } from '../../src/air';
import { say } from '../../src/core/messages';
import { mapValues } from '../../src/core/records';
import { DAY, HOUR } from '../../src/core/time';
import { errorMetrics } from '../../src/learn/metrics';
import { BAKERY, city, position, queriesAt, queriesOf, START, streetContext, trueAir, walks } from './city';

const stations = city({ days: 8 });
const unseen = city({ days: 8, seed: 9 }).stations;
const TIME = START + 3 * DAY + 9.25 * HOUR;

/** The walks as sensors of these gains would read them, taking turns. */
function readBy(gains: number[], calibrated?: ['pm25']) {
  const table = walks({ days: 8 });
  const sensorOf = (row: number) => Math.floor(row / 400) % gains.length;
  return {
    ...table,
    traces: table.traces.map((trace) => ({
      ...trace,
      sensor: `×${gains[sensorOf(trace.start)]}`,
      calibrated,
    })),
    values: mapValues(table.values, (column) =>
      column.map((value, row) => (value - 3) * gains[sensorOf(row)]),
    ),
  };
}

const overTruth = (model, places, more = {}) =>
  Array.from(
    predictAir(model, { ...queriesAt(places.map((place) => ({ ...place, time: TIME }))), ...more }).pm25
      .value,
    (value: number, row) => value - trueAir('pm25', TIME, places[row].lat, places[row].lon),
  );

test.each([[[1.6]], [[0.5]], [[2, 0.8]]])(
  'sensors of gain %j leave the air at unseen stations as it was',
  (gains) => {
    const errorOf = (data) =>
      errorMetrics(unseen.values.pm25, predictAir(fitAirModel(data), queriesOf(unseen)).pm25.value).rmse;
    expect(errorOf({ ...stations, traces: readBy(gains), streetContext }) / errorOf(stations)).toBeCloseTo(
      1,
      2,
    );
  },
);

test('a biased sensor still finds a smoky place at its true strength, and its gain is named', () => {
  const data = { ...stations, traces: readBy([1.6]) };
  const model = fitAirModel(data);
  const [atBakery, beyond] = overTruth(model, [
    position(BAKERY.eastKm, BAKERY.northKm),
    position(10.5, BAKERY.northKm),
  ]);
  expect(Math.abs(beyond)).toBeLessThan(2.5);
  expect(Math.abs(atBakery - beyond - BAKERY.pm25)).toBeLessThan(2);
  expect(say(sensorNotes(model, data)[0], 'en')).toMatch(/×1\.6 reads 1\.[67]\d times/);
});

test('a calibrated sensor’s level is the air’s, where it went and nowhere else', () => {
  const places = [position(10.5, 11), position(10.5, 14)];
  const [plain, walked] = [stations, { ...stations, traces: readBy([1.5], ['pm25']) }].map((data) =>
    overTruth(fitAirModel(data), places),
  );
  expect(walked[0] - plain[0]).toBeGreaterThan(7);
  expect(walked[1]).toBeCloseTo(plain[1], 2);
});

test('as a sensor, each reads by its own gain, and an unknown one gets a wider interval', () => {
  const model = fitAirModel({ ...stations, traces: readBy([2, 1, 1, 2]) }, { asSensor: true });
  const place = { ...position(10.5, 11), time: TIME };
  const sensors = { words: ['', '×2', '×1'], index: Uint32Array.of(1, 2, 0) };
  const { value, low, high } = predictAir(model, { ...queriesAt([place, place, place]), sensors }).no2;
  const air = trueAir('no2', TIME, place.lat, place.lon);
  expect(Math.abs(value[0] / air - 2)).toBeLessThan(0.2);
  expect(Math.abs(value[1] / air - 1)).toBeLessThan(0.2);
  expect([low[2] < air, high[2] > 2 * air, high[0] - low[0] < air]).toEqual([true, true, true]);
});

test('walks that outlast the stations stand in for them at the stations’ scale', () => {
  const early = city({ days: 3 });
  const model = fitAirModel({ ...early, traces: readBy([1.6]) });
  const places = [5, 6, 7].map((day) => ({ ...position(10.5, 11), time: TIME + (day - 3) * DAY }));
  const ratios = predictAir(model, queriesAt(places)).pm25.value.map(
    (value, row) => value / trueAir('pm25', places[row].time, places[row].lat, places[row].lon),
  );
  expect(Math.abs(mean(ratios) - 1)).toBeLessThan(0.12);
  expect(
    errorMetrics(early.stations.values.pm25, predictAir(model, queriesOf(early.stations)).pm25.value).rmse,
  ).toBeLessThan(1.3);
});
