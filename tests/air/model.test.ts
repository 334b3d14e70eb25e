import { mean, range } from 'd3';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CAUTIONS } from '../../src/air/estimate';
import {
  dataUntil,
  DEFAULT_SETTINGS,
  fitAirModel,
  fitAirModels,
  MODEL_KINDS,
  predictAir,
  predictEach,
  withStations,
} from '../../src/air';
import { cautionNotes, DETAIL_TEXT } from '../../src/air/text';
import { NO_STATIONS } from '../../src/core/readings';
import { DAY, HOUR } from '../../src/core/time';
import { errorMetrics } from '../../src/learn/metrics';
import { city, position, queriesAt, queriesOf, START, trueAir, walks, POLLUTANTS } from './city';

const ALL_KINDS = MODEL_KINDS.map((kind) => ({ ...DEFAULT_SETTINGS, kind }));
const NOON = START + 2 * DAY + 12 * HOUR;
const data = city();
const model = fitAirModel(data);
const elsewhere = city({ seed: 9, stations: 24 }).stations;
const widthOf = ({ low, high }, row) => high[row] - low[row];
const covered = ({ low, high }, measured) =>
  mean(measured, (value: number, row) => +(value >= low[row] && value <= high[row]));

function rmseByKind(trained, pollutant) {
  const estimates = predictEach(fitAirModels(trained, ALL_KINDS), queriesOf(elsewhere));
  return Object.fromEntries(
    MODEL_KINDS.map((kind, i) => [
      kind,
      errorMetrics(elsewhere.values[pollutant], estimates[i][pollutant].value).rmse,
    ]),
  );
}

describe('from stations alone', () => {
  test('nearest station and inverse distance give what a hand calculation gives', () => {
    const two = city({ stations: 2, days: 1 });
    two.stations.sites = two.stations.sites.map((site, i) => ({ ...site, ...position(3 * i, 0) }));
    two.stations.values = { pm25: Float32Array.from(two.stations.site, (site) => (site ? 40 : 10)) };
    const at = queriesAt([{ time: START + HOUR, ...position(1, 0) }]);
    const estimate = (settings) => predictAir(fitAirModel(two, settings), at).pm25.value[0];
    expect(estimate({ kind: 'nearest' })).toBe(10);
    expect(estimate({ kind: 'idw' })).toBeCloseTo((10 + 40 / 4) / (1 + 1 / 4), 3);
    expect(estimate({ kind: 'idw', distancePower: 1 })).toBeCloseTo(20, 3);
  });

  test('the default halves the error of inverse distance at unseen stations', () => {
    const rmse = rmseByKind(data, 'no2');
    expect(rmse.blend).toBeLessThan(rmse.idw / 2);
  });

  test('on a sparse network with spikes it still beats the plain methods', () => {
    const rmse = rmseByKind(city({ stations: 7, spikes: 0.02, days: 10 }), 'pm25');
    expect(rmse.blend).toBeLessThan(0.9 * Math.min(rmse.idw, rmse.nearest));
  });

  test.each(POLLUTANTS)('about nine in ten unseen %s readings fall in their interval', (pollutant) => {
    const share = covered(predictAir(model, queriesOf(elsewhere))[pollutant], elsewhere.values[pollutant]);
    expect(share).toBeGreaterThan(0.85);
    expect(share).toBeLessThan(0.97);
  });

  test('a network too big for one matrix is as accurate as a small one of the same density', () => {
    const wide = fitAirModel(city({ stations: 144, km: 60, days: 2 }), { kind: 'kriging' });
    const unseen = city({ seed: 9, stations: 30, km: 60, days: 2 }).stations;
    const { rmse } = errorMetrics(unseen.values.no2, predictAir(wide, queriesOf(unseen)).no2.value);
    expect(rmse).toBeLessThan(1.6);
  });

  test('an answer depends neither on the other queries nor on the thread', () => {
    const queries = queriesOf(elsewhere);
    const one = queriesAt([{ ...elsewhere.sites[1], time: queries.time[130], roadside: 0 }]);
    expect(predictAir(structuredClone(model), one).o3.value[0]).toBe(
      predictAir(model, queries).o3.value[130],
    );
  });

  test.each([
    ['measured', 3, DETAIL_TEXT.stations, 10, -5],
    // Their shares of the city's 26 ppb of NO₂ and 45 of O₃.
    ['typical', Infinity, DETAIL_TEXT.typical, 9.2, -3.4],
  ])('the roadside gets the %s excess, and the model says so', (_, roadsideEvery, detail, excess, ozone) => {
    const own = fitAirModel(city({ roadsideEvery }));
    const { no2, o3 } = predictAir(
      own,
      queriesAt([0, 1].map((roadside) => ({ time: NOON, ...position(10, 10), roadside }))),
    );
    expect(own.detail).toBe(detail);
    expect(Math.abs(no2.value[1] - no2.value[0] - excess)).toBeLessThan(1.5);
    expect(Math.abs(o3.value[1] - o3.value[0] - ozone)).toBeLessThan(1.5);
  });

  test('the points of a coarse model do not vouch for each other', () => {
    const coarse = fitAirModel({ ...data, stations: { ...data.stations, modelled: true } });
    const { pm25 } = predictAir(coarse, queriesAt([{ time: NOON, ...position(10, 10) }]));
    expect(widthOf(pm25, 0)).toBeGreaterThan(pm25.value[0]);
  });
});

describe('beyond the data', () => {
  test('distance, an empty hour and a forecast each widen the interval and are named', () => {
    const pm25 = data.stations.values.pm25.map((value, row) =>
      Math.abs(data.stations.time[row] - NOON) < 4 * HOUR ? NaN : value,
    );
    const gappy = fitAirModel({ ...data, stations: { ...data.stations, values: { pm25 } } });
    const middle = position(10, 10);
    const estimate = predictAir(
      gappy,
      queriesAt([
        { time: NOON + DAY, ...middle },
        { time: NOON + DAY, ...position(90, 10) },
        { time: NOON, ...middle },
        { time: START + 5 * DAY + 6 * HOUR, ...middle },
      ]),
    ).pm25;
    expect([...estimate.cautions]).toEqual([0, CAUTIONS.far, CAUTIONS.noReadings, CAUTIONS.forecast]);
    for (const row of [1, 2, 3]) expect(widthOf(estimate, row)).toBeGreaterThan(1.3 * widthOf(estimate, 0));
    expect(cautionNotes(estimate.cautions)).toHaveLength(3);
    expect(Math.abs(estimate.value[2] - trueAir('pm25', NOON, middle.lat, middle.lon))).toBeLessThan(4);
  });

  test('a forecast beats persistence over twelve hours', () => {
    const long = city({ days: 14, stations: 8 });
    const fitted = fitAirModel(dataUntil(long, START + 10 * DAY), { kind: 'kriging' });
    const { sites, values } = long.stations;
    const errors = range(10 * 24, 13 * 24, 7).flatMap((hour) => {
      const known = withStations(fitted, dataUntil(long, START + hour * HOUR).stations);
      const { value } = predictAir(
        known,
        queriesAt(range(12).map((lead) => ({ ...sites[0], time: START + (hour + lead) * HOUR }))),
      ).no2;
      return range(12).map((lead) =>
        [value[lead], values.no2[hour - 1]].map((guess) => (guess - values.no2[hour + lead]) ** 2),
      );
    });
    expect(mean(errors, ([ours]) => ours)).toBeLessThan(0.6 * mean(errors, ([, persistence]) => persistence));
  });

  test('"now" ignores the hour that has not ended, and every later walk', () => {
    const now = START + 3 * DAY + 0.5 * HOUR;
    const spoil = (table, from) => ({
      ...table,
      values: { pm25: table.values.pm25.map((value, row) => (table.time[row] >= from ? 500 : value)) },
    });
    const estimate = (from) => {
      const study = { ...data, stations: spoil(data.stations, from), traces: spoil(walks(), from) };
      return predictAir(fitAirModel(dataUntil(study, now)), queriesAt([{ time: now, ...position(9, 10) }]));
    };
    expect(estimate(START + 3 * DAY)).toEqual(estimate(Infinity));
  });
});

describe('awkward studies', () => {
  const withValues = (study, change) => ({
    ...study,
    stations: { ...study.stations, values: { pm25: study.stations.values.pm25.map(change) } },
  });
  const small = city({ stations: 5, days: 2 });
  const moved = (place) => ({
    ...small,
    stations: { ...small.stations, sites: small.stations.sites.map((site, i) => ({ ...site, ...place(i) })) },
  });
  const studies = {
    'one station': city({ stations: 1, days: 2 }),
    'two stations': city({ stations: 2, days: 2 }),
    'three stations': city({ stations: 3, days: 2 }),
    'only roadside stations': city({ stations: 3, days: 2, roadsideEvery: 1 }),
    'one hour': city({ days: 1 / 24 }),
    'one reading': city({ stations: 1, days: 1 / 24 }),
    'a constant column': withValues(small, () => 12),
    'only zeros': withValues(small, () => 0),
    'negative readings': withValues(small, (value) => value - 25),
    'stations that never overlap': withValues(small, (value, row) => (row % 5 ? NaN : value)),
    'stations at one position': moved(() => position(1, 1)),
    'a station without a position': moved((i) => (i ? {} : { lat: NaN, lon: NaN })),
    'only walks': { ...small, stations: NO_STATIONS, traces: walks({ days: 2 }) },
    'one short walk': { ...small, stations: NO_STATIONS, traces: walks({ days: 1, routes: 1, readings: 3 }) },
    'one walk and stations': { ...small, traces: walks({ days: 1, routes: 1, readings: 600 }) },
  };
  const query = fc.record({
    time: fc
      .oneof(fc.integer({ min: -48, max: 96 }), fc.integer({ min: -1e5, max: 1e5 }))
      .map((hours) => START + hours * 0.9 * HOUR),
    place: fc.oneof(
      fc
        .tuple(fc.integer({ min: -5, max: 25 }), fc.integer({ min: -5, max: 25 }))
        .map(([east, north]) => position(east, north)),
      fc.record({ lat: fc.integer({ min: -90, max: 90 }), lon: fc.integer({ min: -180, max: 180 }) }),
    ),
    roadside: fc.constantFrom(0, 1, NaN),
  });
  const queries = queriesAt(
    fc.sample(query, { seed: 1, numRuns: 150 }).map(({ place, ...rest }) => ({ ...place, ...rest })),
  );

  test.each(Object.entries(studies))('%s: any time and place gets a sensible answer', (_, study) => {
    const estimates = predictEach(fitAirModels(study, ALL_KINDS), queries).flatMap(Object.values);
    expect(estimates.length).toBeGreaterThanOrEqual(ALL_KINDS.length);
    for (const { value, low, high } of estimates) {
      const sensible = (own, row) =>
        0 <= low[row] && low[row] <= own && own < high[row] && own < 100 && high[row] < 250;
      expect(value.findIndex((own, row) => !sensible(own, row))).toBe(-1);
    }
  });

  test('a constant column is estimated as that constant', () => {
    const { pm25 } = predictAir(
      fitAirModel(studies['a constant column']),
      queriesAt([{ time: START, ...position(9, 9) }]),
    );
    expect(pm25.value[0]).toBeCloseTo(12, 2);
  });

  test('a study without pollution readings is refused with the reason', () => {
    expect(() => fitAirModel(withValues(small, () => NaN))).toThrow('nothing to learn from');
  });
});
