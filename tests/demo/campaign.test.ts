import { deviation, mean, median, pairs, quantile, range } from 'd3';
import { describe, expect, test } from 'vitest';
import { metresBetween } from '../../src/core/geo';
import { mixAir } from '../../src/demo/campaign/chemistry';
import { exhaustAt, roadExposures } from '../../src/demo/campaign/roads';
import { demoStudy } from '../../src/demo/study';
import { calibrationOffers } from '../../src/measurements';

const study = demoStudy();
const simulated = ({ imports }) => imports[0].files[0];
const { stations, traces } = simulated(study);
const HOURS = 61 * 24;
const tokyoClock = (time) => new Date(time + 9 * 3_600_000);
expect.extend({
  toBeNear: (value, target, tolerance) => ({
    pass: Math.abs(value - target) <= tolerance,
    message: () => `expected ${value} to be within ${tolerance} of ${target}`,
  }),
});

/** The mean over the stations of one kind, for each hour. */
function hourly(measure, kind, table = stations) {
  const sites = range(table.sites.length).filter((site) => table.sites[site].kind === kind);
  return range(HOURS).map((hour) => mean(sites, (site) => table.values[measure][site * HOURS + hour]));
}
const daily = (series) => range(61).map((day) => mean(series.slice(24 * day, 24 * day + 24)));
const onWeekdaysAt = (series, hours) =>
  mean(
    series.filter(
      (_, hour) => hours.includes(hour % 24) && tokyoClock(stations.time[hour]).getUTCDay() % 6 !== 0,
    ),
  );

function correlation(couples) {
  const known = couples.filter(([a, b]) => !Number.isNaN(a + b));
  const [left, right] = [0, 1].map((side) => known.map((couple) => couple[side]));
  const [leftMean, rightMean] = [mean(left), mean(right)];
  return mean(known, ([a, b]) => (a - leftMean) * (b - rightMean)) / deviation(left) / deviation(right);
}

test('the study says that it is simulated, and a seed decides it', () => {
  expect(study).toMatchObject({ id: 'demo', origin: 'simulated', zone: 'Asia/Tokyo' });
  const bytes = (column) => Buffer.from(column.buffer);
  expect(bytes(simulated(demoStudy()).traces.values.no2).equals(bytes(traces.values.no2))).toBe(true);
  expect(bytes(simulated(demoStudy(1)).stations.values.no2).equals(bytes(stations.values.no2))).toBe(false);
});

describe('the stations', () => {
  test('report every hour of March and April 2019, each with its own instruments', () => {
    expect(stations.sites).toHaveLength(19);
    expect(stations.time).toHaveLength(19 * HOURS);
    expect(stations.time[0]).toBe(Date.parse('2019-03-01T00:00+09:00'));
    expect(stations.time.at(-1)).toBe(Date.parse('2019-04-30T23:00+09:00'));
    const measuring = (measure) =>
      new Set(stations.site.filter((_, row) => stations.values[measure][row] >= 0)).size;
    expect(['pm25', 'no2', 'o3', 'wind_speed'].map(measuring)).toEqual([19, 19, 12, 10]);
  });

  // Daily means in Tokyo's wards, March and April of 2016 to 2018.
  test.each([
    { measure: 'no2', general: 17, roadside: 25, low: 9, high: 33, dayToDay: 0.3 },
    { measure: 'pm25', general: 15.3, roadside: 16, low: 7, high: 32, dayToDay: 0.5 },
  ])(
    'match the levels of $measure observed in spring',
    ({ measure, general, roadside, low, high, dayToDay }) => {
      const days = daily(hourly(measure, 'general'));
      expect(mean(days)).toBeNear(general, 0.05 * general);
      expect(mean(hourly(measure, 'roadside'))).toBeNear(roadside, 0.05 * roadside);
      expect(quantile(days, 0.05)).toBeNear(low, 0.2 * low);
      expect(quantile(days, 0.95)).toBeNear(high, 0.2 * high);
      expect(correlation(pairs(days))).toBeNear(dayToDay, 0.15);
    },
  );

  // Osaka's weekdays, April 2025.
  test('follow the observed daily cycle, with less ozone beside roads', () => {
    const excess = (measure, hours) =>
      onWeekdaysAt(hourly(measure, 'roadside'), hours) - onWeekdaysAt(hourly(measure, 'general'), hours);
    const daytime = range(10, 17);
    expect(excess('no2', range(0, 4))).toBeNear(3, 1.5);
    expect(excess('no2', [6])).toBeNear(8, 1.5);
    expect(excess('no2', daytime)).toBeNear(6, 1.5);
    expect(excess('o3', daytime)).toBeNear(-3, 1);
    expect(excess('pm25', range(24))).toBeNear(0.6, 0.5);
    expect(onWeekdaysAt(hourly('o3', 'general'), [6])).toBeNear(31, 3);
    expect(onWeekdaysAt(hourly('o3', 'general'), [15])).toBeNear(55, 3);
  });

  test('see episodes together, and less NO2 in a wind', () => {
    const days = (site) => daily(stations.values.pm25.subarray(site * HOURS));
    expect(Math.max(...days(0))).toBeGreaterThan(2 * median(days(0)));
    const [east, west] = [days(14), days(17)];
    expect(correlation(east.map((value, day) => [value, west[day]]))).toBeGreaterThan(0.9);
    const wind = hourly('wind_speed', 'general');
    expect(correlation(hourly('no2', 'general').map((no2, hour) => [no2, wind[hour]]))).toBeLessThan(-0.3);
  });

  test('keep their climate under another seed', () => {
    const other = simulated(demoStudy(7)).stations;
    expect(mean(hourly('no2', 'general', other))).toBeNear(17, 1);
    expect(mean(hourly('pm25', 'general', other))).toBeNear(15.3, 1);
  });
});

describe('the walks', () => {
  test('are five each weekday from 09:00, about an hour long, with a reading every 5 s', () => {
    expect(traces.traces).toHaveLength(5 * 43);
    expect(new Set(traces.traces.map(({ id }) => id)).size).toBe(5 * 43);
    expect(new Set(traces.traces.map(({ person, route }) => `${person} ${route}`)).size).toBe(5);
    for (const { start, end } of traces.traces) {
      const clock = tokyoClock(traces.time[start]);
      expect(clock.toISOString().slice(11, 19)).toBe('09:00:00');
      expect([0, 6]).not.toContain(clock.getUTCDay());
      expect(new Set(pairs(traces.time.subarray(start, end), (a, b) => b - a))).toEqual(new Set([5000]));
      expect(((end - start) * 5) / 60).toBeNear(63, 20);
    }
  });

  test('start at their route, give or take the pavement and GPS jitter', () => {
    const metres = traces.traces.map(({ start, route }) => {
      const [lon, lat] = study.routes.find(({ id }) => id === route).points[0];
      return metresBetween(lat, lon, traces.lat[start], traces.lon[start]);
    });
    expect(quantile(metres, 1)).toBeLessThan(30);
    expect(deviation(metres)).toBeNear(4, 1.5);
  });

  test('lose a few readings and fixes, and show none below zero', () => {
    for (const column of [traces.lat, traces.values.pm25, traces.values.no2, traces.values.o3]) {
      expect(mean(column, (value) => Number(Number.isNaN(value)))).toBeNear(0.015, 0.012);
      expect(column.some((value) => value < 0)).toBe(false);
    }
  });

  test('meet roadside air, with plumes of NO2 that cut ozone', () => {
    expect(mean(traces.values.no2)).toBeNear(onWeekdaysAt(hourly('no2', 'roadside'), [9]), 3);
    const walks = traces.traces.slice(0, 20).map(({ start, end }) => range(start, end));
    const { no2, o3 } = traces.values;
    expect(
      median(walks, (rows) => quantile(rows, 1, (row) => no2[row]) / median(rows, (row) => no2[row])),
    ).toBeGreaterThan(1.8);
    expect(median(walks, (rows) => correlation(rows.map((row) => [no2[row], o3[row]])))).toBeLessThan(-0.3);
  });
});

describe('the physics', () => {
  const air = { nox: 20, oxidant: 50, pm25: 15, sunshine: 0.5, windEast: 0, windNorth: 3, exhaust: 20 };

  test('exhaust adds NO2, takes ozone and barely moves PM2.5', () => {
    const [away, beside] = [mixAir(air, 0), mixAir(air, 25)];
    expect(beside.no2 / away.no2).toBeGreaterThan(1.3);
    expect(beside.o3).toBeLessThan(away.o3 - 2);
    expect(beside.pm25 / away.pm25).toBeNear(1.05, 0.04);
  });

  test('a road matters most downwind, and hardly at all 200 m away', () => {
    const road = { points: [139.74, 139.8].map((lon) => [lon, 35.6812]), roadClass: 'primary' };
    const exposureAt = roadExposures([road]);
    expect(exposureAt(0, 0).total).toBeNear(1, 0.02);
    expect(exposureAt(0, 200).total).toBeLessThan(0.12);
    expect(exhaustAt(exposureAt(0, 15), air)).toBeGreaterThan(1.5 * exhaustAt(exposureAt(0, -15), air));
  });
});

test('the co-location week calibrates a sensor, with no station to be named', () => {
  const [{ calibration }] = calibrationOffers(study, { sensor: 'S1', pollutant: 'pm25' });
  expect(calibration).toMatchObject({ method: 'colocation', fit: { hours: 168, days: 7, heldOut: true } });
  expect(calibration.fit!.rmseAfter).toBeLessThan(calibration.fit!.rmseBefore);
});
